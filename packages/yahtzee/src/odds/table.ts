import { DICE, type Sheet, UPPER_BOXES, UPPER_TARGET } from "../scoring.ts";
import type { Box, JokerRule } from "../types.ts";
import { HANDS } from "./hands.ts";

/** For every card, what best play will still add to it. */
export interface Solution {
  layout: Layout;
  rule: JokerRule;
  table: Float64Array;
}

export interface Sums {
  /** The upper sums to work out. The first stands for all of `settled`. */
  distinct: number[];
  /** The sums at which the bonus is already won or lost, so that the rest of the game is the same. */
  settled: number[];
}

function sumsFor(filledUpper: number, target: number): Sums {
  let reachable = new Set([0]);
  let mostToCome = 0;
  for (const [index] of UPPER_BOXES.entries()) {
    const scores = Array.from({ length: DICE + 1 }, (_, count) => count * (index + 1));
    if (!((filledUpper >> index) & 1)) mostToCome += DICE * (index + 1);
    else
      reachable = new Set(
        [...reachable].flatMap((sum) => scores.map((points) => Math.min(target, sum + points))),
      );
  }
  const sums = [...reachable].sort((a, b) => a - b);
  const settled = sums.filter((sum) => sum === target || sum + mostToCome < target);
  return { distinct: [...settled.slice(0, 1), ...sums.filter((sum) => !settled.includes(sum))], settled };
}

/**
 * Where each card stands in a sheet's table. All that matters about a card between turns is its set of filled boxes
 * (a bit for each), whether a further five of a kind would earn 100 ("fifty"), and its upper sum, up to `target`.
 */
export class Layout {
  readonly sheet: Sheet;
  readonly sets: number;
  /** Without a bonus it is 0, so that all upper sums are one. */
  readonly target: number;
  readonly length: number;
  /** At `hand * boxes + box`: what that hand scores there. */
  readonly points: Int32Array;
  readonly #sums: Sums[] = [];

  constructor(sheet: Sheet) {
    this.sheet = sheet;
    this.sets = 2 ** sheet.boxes.length;
    this.target = sheet.upperBonus > 0 ? UPPER_TARGET : 0;
    this.length = this.slotOf(this.sets, false, 0);
    this.points = Int32Array.from(
      HANDS.flatMap((hand) => sheet.boxes.map((box) => sheet.pointsFor(box, hand))),
    );
  }

  bitOf(box: Box): number {
    return 1 << this.sheet.boxes.indexOf(box);
  }

  openIn(filled: number): Box[] {
    return this.sheet.boxes.filter((_, index) => !((filled >> index) & 1));
  }

  /** Where a card's mean stands. The mean of the square follows it. */
  slotOf(filled: number, fifty: boolean, upper: number): number {
    const row = this.sheet.hasJokers ? filled * 2 + Number(fifty) : filled;
    return (row * (this.target + 1) + upper) * 2;
  }

  /** The upper sums that a card with these filled boxes can have. */
  sumsIn(filled: number): Sums {
    const filledUpper = filled % 2 ** UPPER_BOXES.length;
    this.#sums[filledUpper] ??= sumsFor(filledUpper, this.target);
    return this.#sums[filledUpper];
  }
}
