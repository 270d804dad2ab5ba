import { BOXES, DICE, UPPER_BOXES, UPPER_TARGET } from "../scoring.ts";
import type { Box, JokerRule } from "../types.ts";

/**
 * All that matters about a card between turns is its set of filled boxes (a bit for each), whether a further
 * five of a kind would earn 100 ("fifty"), and its upper sum, up to 63.
 */
export const SETS = 2 ** BOXES.length;
export const SUMS = UPPER_TARGET + 1;

export const bitOf = (box: Box): number => 1 << BOXES.indexOf(box);

export const openIn = (filled: number): Box[] => BOXES.filter((_, index) => !((filled >> index) & 1));

/** Where a card's mean stands in the table. The mean of the square follows it. */
export const slotOf = (filled: number, fifty: boolean, upper: number): number =>
  ((filled * 2 + Number(fifty)) * SUMS + upper) * 2;

export const TABLE_LENGTH = slotOf(SETS, false, 0);

/** For every card, what best play will still add to it. */
export interface Solution {
  rule: JokerRule;
  table: Float64Array;
}

export interface Sums {
  /** The upper sums to work out. The first stands for all of `settled`. */
  distinct: number[];
  /** The sums at which the bonus is already won or lost, so that the rest of the game is the same. */
  settled: number[];
}

function sumsFor(filledUpper: number): Sums {
  let reachable = new Set([0]);
  let mostToCome = 0;
  for (const [index] of UPPER_BOXES.entries()) {
    const scores = Array.from({ length: DICE + 1 }, (_, count) => count * (index + 1));
    if (!((filledUpper >> index) & 1)) mostToCome += DICE * (index + 1);
    else
      reachable = new Set(
        [...reachable].flatMap((sum) => scores.map((points) => Math.min(UPPER_TARGET, sum + points))),
      );
  }
  const sums = [...reachable].sort((a, b) => a - b);
  const settled = sums.filter((sum) => sum === UPPER_TARGET || sum + mostToCome < UPPER_TARGET);
  return { distinct: [...settled.slice(0, 1), ...sums.filter((sum) => !settled.includes(sum))], settled };
}

const UPPER_SETS = 2 ** UPPER_BOXES.length;
const knownSums: Sums[] = [];

/** The upper sums that a card with these filled boxes can have. */
export function sumsIn(filled: number): Sums {
  knownSums[filled % UPPER_SETS] ??= sumsFor(filled % UPPER_SETS);
  return knownSums[filled % UPPER_SETS]!;
}
