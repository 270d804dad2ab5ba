// Asks a game for a command's dice, and holds every answer to the rules for dice.
import type { Command, DiceNeed, Game, Setup, State } from "./game.ts";
import { GameError, inGame } from "./game-errors.ts";
import { isRecord, wholeNumber } from "./shapes.ts";
import { grouped, quote } from "./wording.ts";

export const WORDS = 2 ** 32;
const MOST_DICE = 1_000_000;
export const MOST_NEXTS = 1_000;

const isCount = wholeNumber(0, MOST_DICE);
export const isSides = wholeNumber(1, WORDS);

/** What a description of dice ought to be, if it is not. */
export function needProblem(need: unknown): string | undefined {
  if (!isRecord(need) || !isCount(need.count) || (need.count > 0 && !isSides(need.sides)))
    return "It must give { count, sides }: a whole number of dice, with 1 side or more.";
  const { count, sides, values, sorted, next } = need;
  if (values !== undefined && count > 0) {
    const fits = Array.isArray(values) && values.length === sides && [...values].every(Number.isSafeInteger);
    if (!fits) return `Its values must be a list of ${sides} integers, one for each side.`;
  }
  if (sorted !== undefined && typeof sorted !== "boolean") return "Its sorted must be true or false.";
  if (next !== undefined && typeof next !== "function") return "Its next must be a function.";
  return undefined;
}

/** The dice that a command throws. Each `next` in them is checked as it is called, and `count` is 0 only if there are none at all. */
export function diceFor(game: Game, command: Command, setup: Setup, state: State): DiceNeed {
  const need = inGame(game, "dice", () => game.dice(command, setup, state));
  return checked(game, command, need, [], 0);
}

function checked(game: Game, command: Command, need: DiceNeed, before: number[], nexts: number): DiceNeed {
  const problem = needProblem(need);
  if (problem) {
    const when = nexts > 0 ? `, as the next after ${quote(before)}` : "";
    throw new GameError(
      `the dice function of ${game.title} gives ${quote(need)} for ${command.type}${when}. ${problem}`,
    );
  }
  if (!need.next && !need.values) return need;

  const { count, sides, sorted } = need;
  // A log cannot hold −0.
  const values = count > 0 ? need.values?.map((value) => value + 0) : undefined;
  if (!need.next) return { count, sides, values, sorted };

  const next = (faces: number[]) => {
    const more = inGame(game, "dice", () => need.next?.([...faces]));
    if (!more) return undefined;
    if (nexts < MOST_NEXTS) return checked(game, command, more, faces, nexts + 1);
    throw new GameError(
      `the dice of ${game.title} for ${command.type} do not stop: one move has at most ${grouped(MOST_NEXTS)} nexts.`,
    );
  };
  return count > 0 ? { count, sides, values, sorted, next } : (next(before) ?? { count, sides });
}
