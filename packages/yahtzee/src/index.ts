import type { Command, Game, GameEvent, NarrowingInput, OpenMachine, Setup, State } from "@dicetrace/engine";
import { withParts } from "@dicetrace/parts";
import { scoreSheetOf } from "./audit/score-sheet.ts";
import { cardLines } from "./describe.ts";
import { gameOf } from "./game.ts";
import type { Sheet } from "./scoring.ts";
import { YACHT, YAHTZEE, YATZY } from "./sheets.ts";
import { samplingOf, search } from "./testing/index.ts";
import type * as types from "./types.ts";

export type {
  YachtCommand,
  YachtEvent,
  YachtState,
  YahtzeeCommand,
  YahtzeeEvent,
  YahtzeeSetup,
  YahtzeeState,
  YatzyCommand,
  YatzyEvent,
  YatzyState,
} from "./types.ts";

/** A game as its users see it: with its own boxes alone, and a machine that is open to variants. */
type Published<S extends State, C extends Command, E extends GameEvent, U extends Setup = Setup> = Omit<
  Game<S, C, E, U>,
  "machine"
> & { machine: OpenMachine<{ points: number; rule: string }, NarrowingInput<S, C, U>, { adjust: "Score" }> };

function published<G>(sheet: Sheet): G {
  const game = gameOf(sheet);
  return withParts(game, {
    underAnyRules: {
      epilogue: (state, setup) => cardLines(sheet, state, setup),
      transcripts: async () => (await import("./read/parts.ts")).transcriptsOf(sheet),
      sampling: samplingOf(sheet),
      scoreSheet: scoreSheetOf(sheet),
      view: async () => (await import("./view/index.tsx")).viewOf(sheet),
    },
    underOwnRules: {
      odds: async () => (await import("./odds/index.ts")).oddsOf(sheet, game),
      search,
    },
  }) as G;
}

type Yahtzee = Published<types.YahtzeeState, types.YahtzeeCommand, types.YahtzeeEvent, types.YahtzeeSetup>;
type Yatzy = Published<types.YatzyState, types.YatzyCommand, types.YatzyEvent>;
type Yacht = Published<types.YachtState, types.YachtCommand, types.YachtEvent>;

export const yahtzee: Yahtzee = /* @__PURE__ */ published(YAHTZEE);
export const yatzy: Yatzy = /* @__PURE__ */ published(YATZY);
export const yacht: Yacht = /* @__PURE__ */ published(YACHT);
