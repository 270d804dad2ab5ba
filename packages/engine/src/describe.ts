import { citations } from "./citations.ts";
import { messageOf } from "./errors.ts";
import {
  type Command,
  type CommonEvent,
  type Game,
  type GameEvent,
  type Move,
  type Refusal,
  refusal,
  type Setup,
  type State,
} from "./game.ts";
import { listed, quote } from "./wording.ts";

/** A command or an event as its type and fields: `Moved player=0 from=3 to=7`. */
export function spelledOut({ type, rule: _rule, ...fields }: GameEvent): string {
  return [type, ...Object.entries(fields).map(([key, value]) => `${key}=${JSON.stringify(value)}`)].join(" ");
}

/** A command in a few words: the game's `label`, else its type and fields. It never throws, as failures are told with it. */
export function describeCommand(game: Game, command: Command, state: State, setup: Setup): string {
  try {
    return String(game.label?.(command, state, setup) || spelledOut(command));
  } catch (error) {
    return `${spelledOut(command)} (its label threw: ${messageOf(error)})`;
  }
}

const PREPOSITIONS = ["from", "to", "at", "on", "in", "by", "with", "for"];

/** An event with its player's name, as the viewer tells it: `Ann: moved from 3 to 7`. */
export function withPlayerNamed(event: GameEvent, { players }: Setup): string {
  const { type, rule: _rule, player, ...fields } = event as GameEvent & { player?: unknown };
  const name = typeof player === "number" ? players[player] : undefined;
  if (name === undefined) return spelledOut(event);
  const words = type.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();
  const details = Object.entries(fields).map(
    ([key, value]) => `${key}${PREPOSITIONS.includes(key) ? " " : "="}${JSON.stringify(value)}`,
  );
  return [`${name}:`, words, ...details].join(" ");
}

/** Tells an event for which neither the game nor the engine has a sentence. */
type Fallback = (event: GameEvent, setup: Setup) => string;

function commonSentence(event: CommonEvent, { players }: Setup): string | undefined {
  switch (event.type) {
    case "Rolled":
      return `${players[event.player]} rolled ${event.dice.join(" ")}`;
    case "TurnPassed":
      return `${players[event.player]} is next`;
    case "Won": {
      const names = listed(event.players.map((player) => players[player]!));
      return `${names || "Nobody"} ${event.players.length > 1 ? "win" : "wins"} the game`;
    }
    default:
      return undefined;
  }
}

export function describeEvent(
  game: Game,
  event: GameEvent,
  setup: Setup,
  fallback: Fallback = spelledOut,
): string {
  return (
    game.describe?.(event, setup) ?? commonSentence(event as CommonEvent, setup) ?? fallback(event, setup)
  );
}

/** The lines that tell a move. */
export function moveLines(game: Game, move: Move, setup: Setup, after: State, fallback?: Fallback): string[] {
  if (game.lines) return game.lines(move, setup, after);
  const told = move.events.filter((event) => event.type !== "TurnPassed");
  return (told.length > 0 ? told : move.events).map((event) => describeEvent(game, event, setup, fallback));
}

/** A command as it is typed where the game has no `parse`: its type, then its values. */
const typed = (command: Command): string => Object.values(command).flat().join(" ").toLowerCase();

export function promptLines(game: Game, state: State, setup: Setup): string[] {
  if (game.prompt) return game.prompt(state, setup);
  return [`${setup.players[state.player]}: ${listed(game.commands(state, setup).map(typed), "or")}?`];
}

export function parseCommand(game: Game, line: string, state: State, setup: Setup): Command | Refusal {
  if (game.parse) return game.parse(line, state, setup);
  const commands = game.commands(state, setup);
  const text = line.trim().toLowerCase().replace(/\s+/g, " ");
  const starts = commands.filter((command) => typed(command).startsWith(text));
  const command = starts.length === 1 ? starts[0] : starts.find((each) => typed(each) === text);
  const hint = `Type ${listed(commands.map(typed), "or")}.`;
  return command ?? refusal(citations(game).turn, `${quote(line)} is not a command now. ${hint}`);
}
