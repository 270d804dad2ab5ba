// One run of a program, read as a game.
import { InputError, initialState, type SetupInput } from "@dicetrace/engine";
import { type Line, linesOf } from "@dicetrace/log";
import type { Ending, Run } from "@dicetrace/parts";
import type { ToldMove, TranscriptFault } from "@dicetrace/transcripts";
import { draftFrom } from "../board.ts";
import { type CheckOptions, type SnakesTranscript, snakesChecker } from "../read/transcripts/check.ts";
import { contradictionOf, type FaultCause } from "../read/transcripts/faults.ts";
import type { SnakesMove, SnakesSetup, SnakesState } from "../types.ts";
import type { Given } from "./template.ts";

export interface RawRun {
  given: Given;
  input: string;
  lines: Line[];
  ending: Ending;
}

/** A game as far as it keeps the rules. */
export interface GameRun extends RawRun {
  checked: SnakesTranscript;
  setup: SnakesSetup;
  moves: ToldMove<SnakesMove>[];
  state: SnakesState;
  fault?: Omit<TranscriptFault, "seq">;
  cause?: FaultCause;
  /** The same run with the players in the order given, if the program took them in another. */
  asGiven?: GameRun;
}

export interface UnreadRun extends RawRun {
  why: string;
}

export type AnyRun = GameRun | UnreadRun;

export const isRead = (game: AnyRun): game is GameRun => "checked" in game;

/** With the faulty move. */
export const lengthOf = (game: GameRun): number => game.moves.length + (game.fault ? 1 : 0);

export const isCutOff = ({ ending }: RawRun): boolean =>
  ending.kind === "timeout" || ending.kind === "endless output";

/** Endless output mostly has its fault near the top, so its first lines are read first. */
const FIRST_LINES = [300, 2000];
const OFFERS_ANOTHER_GAME = /\b(play again|another (game|round)|new game|rematch)\b.*(\?|y\/n)/i;
const A_PAIR_OF_SQUARES = /^\d+[ ,]\d+$/;
/** House rules under which a game goes wrong before it can show anything. */
const EARLY_RULES: SetupInput["rules"][] = [
  { start: 1 },
  { dice: 2 },
  { entry: "6" },
  { entry: "1,6" },
  { six: "again" },
];

/** Reads what programs print, under the options of one audit. */
export class RunReader {
  readonly #options: CheckOptions;

  constructor(options: CheckOptions) {
    this.#options = options;
  }

  /** `changes` are house rules to try in place of the audit's. */
  read({ given, input, lines, ending }: RawRun, changes: SetupInput["rules"] = {}): AnyRun {
    const run = { given, input, lines, ending };
    const { game, sources: common } = this.#options;
    const rules = { ...common.rules, ...changes };
    const sources = { ...common, ...draftFrom(given.board), players: given.players, rules };
    try {
      const checked = snakesChecker({ ...this.#options, sources })(lines);
      const setup = checked.header.setup as SnakesSetup;
      const square = setup.players.find((name) => A_PAIR_OF_SQUARES.test(name));
      if (square) throw new InputError(`it takes the jump "${square}" for a player's name.`);
      const moves = [...checked.toldMoves()];
      const state = moves.at(-1)?.move.after ?? (initialState(game, setup) as SnakesState);
      const { cause } = checked;
      // A verdict also tries every house rule, which is too slow to do for each faulty game.
      const fault = cause ? contradictionOf(cause, setup, moves.length).fault : checked.verdict().fault;
      return { ...run, checked, setup, moves, state, cause, fault: fault ?? undefined };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...run, why: error.message };
    }
  }

  readRun(given: Given, input: string, { output, ending }: Run): AnyRun {
    const run = { given, input, lines: [...linesOf(output)], ending };
    const game = this.#firstOfSeveral(run) ?? this.#earlyFault(run) ?? this.read(run);
    return isRead(game) ? this.#inOwnOrder(game) : game;
  }

  /** The game as far as it can be followed, under any house rules that take it further. */
  readUnderItsRules(game: GameRun): GameRun {
    let furthest = { game, rules: {} };
    for (const rule of EARLY_RULES) {
      if (!furthest.game.fault) break;
      const rules = { ...furthest.rules, ...rule };
      const again = this.read(game, rules);
      if (isRead(again) && again.moves.length > furthest.game.moves.length) furthest = { game: again, rules };
    }
    return furthest.game;
  }

  /** What a program does after it has offered another game is no part of this one. */
  #firstOfSeveral(run: RawRun): GameRun | undefined {
    const offer = run.lines.findIndex(({ text }) => OFFERS_ANOTHER_GAME.test(text));
    if (offer < 0) return undefined;
    const game = this.read({
      ...run,
      lines: run.lines.slice(0, offer),
      ending: { kind: "exit", code: 0 },
    });
    return isRead(game) && game.state.over ? game : undefined;
  }

  #earlyFault(run: RawRun): GameRun | undefined {
    if (run.lines.length <= FIRST_LINES.at(-1)!) return undefined;
    for (const count of FIRST_LINES) {
      const game = this.read({ ...run, lines: run.lines.slice(0, count) });
      if (isRead(game) && game.fault && game.fault.line! < count / 2) return game;
    }
    return undefined;
  }

  /** A wrong order of players would hide every other bug, so the game is read again in the program's order. */
  #inOwnOrder(game: GameRun): GameRun {
    if (game.cause?.about !== "turn" || game.moves.length >= game.setup.players.length) return game;
    const again = this.read({ ...game, given: { board: game.given.board } });
    const isReordered =
      isRead(again) && (again.cause?.about !== "turn" || again.moves.length > game.moves.length);
    return isReordered ? { ...again, asGiven: game } : game;
  }
}
