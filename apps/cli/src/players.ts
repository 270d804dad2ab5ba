import {
  type Command,
  citations,
  type Dice,
  isRefusal,
  listedDice,
  type Match,
  type PlayedMove,
  parseCommand,
  promptLines,
  refusal,
  seededDice,
} from "@dicetrace/engine";
import { oddsOf } from "@dicetrace/parts";
import { strategyOf } from "@dicetrace/replay";
import { askFaces, listedFaces, withAnswer } from "./faces.ts";
import type { PlayFlags } from "./flags.ts";
import { moduleOf } from "./games.ts";
import { citation } from "./hints.ts";
import { hostFor } from "./host.ts";
import { note } from "./output.ts";
import type { Prompter } from "./prompter.ts";
import { strategiesOf } from "./strategies.ts";

export type Pause = "the input ended" | "the faces ran out";

/** Where a game's commands and dice come from. */
export interface Player {
  /** Whether a person takes part in each move. */
  personal: boolean;
  move(): PlayedMove | Pause | Promise<PlayedMove | Pause>;
}

interface Table {
  match: Match;
  prompter: Prompter;
  flags: PlayFlags;
  /** Absent where real dice are asked for. */
  dice: Dice | undefined;
}

/** `typed` are the first faces of real dice, if they were given unasked. */
async function playWith(
  { match, prompter, dice }: Table,
  command: Command,
  typed?: number[],
): Promise<PlayedMove | Pause> {
  if (dice) return match.advance(command, dice) ?? "the faces ran out";
  const faces = await askFaces(
    prompter,
    match.setup.players[match.state.player]!,
    match.diceFor(command),
    typed,
  );
  return match.advance(command, () => faces) ?? "the input ended";
}

/** With real dice, typing the faces is enough where rolling is the only choice. Gives why wrong faces are wrong. */
function playTypedFaces(table: Table, line: string): Promise<PlayedMove | Pause> | string | undefined {
  const [only, other] = table.match.commands;
  if (table.dice || !only || other || !/^[-−]?\d/.test(line)) return undefined;
  const faces = withAnswer([], line, table.match.diceFor(only));
  return typeof faces === "string" ? faces : playWith(table, only, faces);
}

async function typedMove(table: Table): Promise<PlayedMove | Pause> {
  const { match, prompter, flags } = table;
  const { game, setup, state } = match;
  // After a refusal or a hint only the question comes again, so that they stay in view.
  for (let prompt = promptLines(game, state, setup); ; prompt = prompt.slice(-1)) {
    const line = await prompter.ask(...prompt);
    if (line === undefined) return "the input ended";
    const hint = line.toLowerCase() === "hint" ? (await oddsOf(game)).hint : undefined;
    if (hint) {
      note(hint(state, setup, hostFor(game, flags)));
      continue;
    }
    const rolled = playTypedFaces(table, line);
    if (typeof rolled === "object") return rolled;
    const command = rolled
      ? refusal(citations(game).dice, `${rolled}.`)
      : parseCommand(game, line, state, setup);
    const refused = isRefusal(command) ? command : match.decider.whyRefused(state, command);
    if (!refused) return playWith(table, command);
    note([`refused: ${refused.message}`, `  ${citation(game, refused.rule)}`], "yellow");
  }
}

/** Everything here that can fail does so before a log is touched. */
export async function preparePlayer(
  match: Match,
  flags: PlayFlags,
  seed: number,
  prompter: Prompter,
): Promise<Player> {
  const { game, setup, state } = match;
  // The built-in games have one kind of die. Another game's faces are checked as they are used.
  const [first] = moduleOf(game) ? [] : game.commands(state, setup);
  const sides = first ? game.dice(first, setup, state).sides : Infinity;
  const listed =
    flags.faces === undefined || flags.faces === "ask"
      ? undefined
      : listedDice(listedFaces(flags.faces, sides));
  const dice = flags.faces === "ask" ? undefined : (listed ?? seededDice(seed));
  const table = { match, prompter, flags, dice };
  const strategy = strategyOf(game, setup, await strategiesOf(game, setup, flags));

  if (!flags.auto) return { personal: true, move: () => typedMove(table) };
  if (!dice) return { personal: true, move: () => playWith(table, strategy(match.state, setup)) };
  return {
    personal: false,
    move: () => match.advance(strategy(match.state, setup), dice) ?? "the faces ran out",
  };
}
