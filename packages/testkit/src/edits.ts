// Small changes that make a game simpler. Each gives fewer moves, fewer players, a plainer setup or lower dice,
// so making one after another comes to an end.
import {
  type Attempt,
  type CommonEvent,
  type DiceNeed,
  diceFor,
  type Game,
  GameError,
  type GameEvent,
  type PlayedMove,
  type Setup,
} from "@dicetrace/engine";
import type { Setups } from "./setups.ts";
import { lowerThrows } from "./throws.ts";
import type { Trial, Walker } from "./walker.ts";

/** A move of the game to be edited. */
export interface ScriptedMove extends Attempt {
  player: number;
  dice(): DiceNeed;
  events: readonly GameEvent[];
}

export function scripted(game: Game, move: Omit<PlayedMove, "seq" | "after">): ScriptedMove {
  const { command, faces, events, before, setup } = move;
  return { command, faces, events, player: before.player, dice: () => diceFor(game, command, setup, before) };
}

/** A game to try. Its moves are worked out only when it is tried. */
export interface Edit {
  setup: Setup;
  script(): readonly Attempt[];
}

/** The whole, then halves, quarters and so on, down to 1. */
export function* halvings(whole: number): Generator<number> {
  for (let size = whole; size >= 1; size = Math.floor(size / 2)) yield size;
}

function turnsOf(moves: readonly ScriptedMove[]): ScriptedMove[][] {
  const turns: ScriptedMove[][] = [[]];
  for (const move of moves) {
    turns.at(-1)!.push(move);
    if (move.events.some((event) => event.type === "TurnPassed")) turns.push([]);
  }
  return turns;
}

export function* simplerSetups(
  setups: Setups,
  setup: Setup,
  moves: readonly ScriptedMove[],
): Generator<Edit> {
  const smaller = setups.withOneSeatLess(setup);
  if (smaller) {
    for (const seat of setup.players.keys()) {
      yield { setup: smaller, script: () => moves.filter(({ player }) => player !== seat) };
    }
  }
  for (const simpler of setups.simpler(setup)) yield { setup: simpler, script: () => moves };
}

export function* fewerMoves(setup: Setup, moves: readonly ScriptedMove[]): Generator<Edit> {
  const turns = turnsOf(moves);
  const round = setup.players.length;
  // Whole rounds first: taking one out leaves every later turn with its player.
  const sizes = [...halvings(Math.floor(turns.length / round))].map((rounds) => rounds * round);
  for (const size of new Set([...sizes, 1])) {
    for (let at = 0; at + size < turns.length; at += size) {
      yield { setup, script: () => turns.toSpliced(at, size).flat() };
    }
  }
  const attempts: readonly Attempt[] = moves;
  for (const [index, move] of moves.entries()) {
    yield { setup, script: () => attempts.toSpliced(index, 1) };
    // What took two rolls might have been thrown at once.
    const rolled = (move.events as CommonEvent[]).find((event) => event.type === "Rolled");
    const earlier = moves[index - 1];
    if (rolled && earlier?.faces.length === rolled.dice.length) {
      const atOnce = { command: earlier.command, faces: rolled.dice };
      yield { setup, script: () => attempts.toSpliced(index - 1, 2, atOnce) };
    }
  }
}

/** Where the game's dice function throws, that fault is not the one being shortened. */
function lowerThrowsOf({ dice, faces }: ScriptedMove): number[][] {
  try {
    return lowerThrows(dice(), faces);
  } catch (error) {
    if (error instanceof GameError) return [];
    throw error;
  }
}

export function* lowerDice(setup: Setup, moves: readonly ScriptedMove[]): Generator<Edit> {
  for (const [index, move] of moves.entries()) {
    for (const faces of lowerThrowsOf(move)) {
      yield { setup, script: () => moves.with(index, { ...move, faces }) };
    }
  }
}

export const everyEdit = (setups: Setups, setup: Setup, moves: readonly ScriptedMove[]): Edit[] => [
  ...simplerSetups(setups, setup, moves),
  ...fewerMoves(setup, moves),
  ...lowerDice(setup, moves),
];

/** Plays each edit once, going round from the one at `from`. To go on from an edit that worked saves trying the earlier ones again. */
export function* editedGames(
  setups: Setups,
  usual: Walker,
  edits: readonly Edit[],
  from: number,
): Generator<{ index: number; setup: Setup; trials: Iterable<Trial> }> {
  for (let tried = 0; tried < edits.length; tried++) {
    const index = (from + tried) % edits.length;
    const { setup, script } = edits[index]!;
    const walker = setup === usual.setup ? usual : setups.walker(setup);
    yield { index, setup, trials: walker.play(script()) };
  }
}
