// Works one turn out backwards, for one set of filled boxes and many upper sums at once.
//
// `values` has a row for each hand, and then one for each outcome (a box with its points). A row holds, for each
// upper sum, the mean of the points still to come and the mean of their square. The loops along a row are the
// solver's whole cost. That is why they are spelled out, why `| 0` spares them overflow checks, and why their
// arrays are the module's own: the compiler can then treat addresses and lengths as constants.
import {
  isFiveOfAKind,
  ruling,
  SIDES,
  UPPER_BOXES,
  UPPER_TARGET,
  YAHTZEE_BONUS,
  YAHTZEE_POINTS,
} from "../scoring.ts";
import { FIRST_FULL, HANDS, WITH_DIE, WITHOUT_DIE } from "./hands.ts";
import type { Solution } from "./table.ts";

const FIVE_ALIKE = HANDS.map(isFiveOfAKind);
// These leave room for any of the sheets.
const MOST_BOXES = 15;
const MOST_OUTCOMES = 256;
const MOST_SUMS = UPPER_TARGET + 1;

/** Means closer than this are equal, and the earlier choice stands. Which one does shows in the spread of totals. */
export const EQUAL = 1e-9;

/** Each of the three steps below overwrites it, so copy what must last. */
export const values = new Float64Array((HANDS.length + MOST_OUTCOMES) * MOST_SUMS * 2);
/** Where the row of each box and points starts, once it is made. */
const outcomeRows = new Int32Array(MOST_BOXES * (YAHTZEE_POINTS + 1));
const rivals = new Int32Array(MOST_BOXES + 1);

function bestOfTwo(row: number, width: number, first: number, second: number): void {
  for (let at = 0; at < width; at = (at + 2) | 0) {
    const one = values[(first + at) | 0]!;
    const two = values[(second + at) | 0]!;
    if (two > one + EQUAL) {
      values[(row + at) | 0] = two;
      values[(row + at + 1) | 0] = values[(second + at + 1) | 0]!;
    } else if (row !== first) {
      values[(row + at) | 0] = one;
      values[(row + at + 1) | 0] = values[(first + at + 1) | 0]!;
    }
  }
}

function bestOfFour(
  row: number,
  width: number,
  first: number,
  second: number,
  third: number,
  fourth: number,
): void {
  for (let at = 0; at < width; at = (at + 2) | 0) {
    let best = first;
    let mean = values[(first + at) | 0]!;
    if (values[(second + at) | 0]! > mean + EQUAL) {
      best = second;
      mean = values[(second + at) | 0]!;
    }
    if (values[(third + at) | 0]! > mean + EQUAL) {
      best = third;
      mean = values[(third + at) | 0]!;
    }
    if (values[(fourth + at) | 0]! > mean + EQUAL) {
      best = fourth;
      mean = values[(fourth + at) | 0]!;
    }
    values[(row + at) | 0] = mean;
    values[(row + at + 1) | 0] = values[(best + at + 1) | 0]!;
  }
}

/** Fills a row with the best of the first `count` rival rows, sum by sum. */
function takeBest(row: number, width: number, count: number): void {
  const last = count - 1;
  for (let next = 1, first = rivals[0]!; next === 1 || next <= last; next += 3, first = row) {
    if (next >= last) bestOfTwo(row, width, first, rivals[last]!);
    else bestOfFour(row, width, first, rivals[next]!, rivals[next + 1]!, rivals[Math.min(next + 2, last)]!);
  }
}

/** Cards between turns that differ only in their upper sums. */
export interface Cards {
  filled: number;
  fifty: boolean;
  sums: readonly number[];
}

function fillOutcome(
  row: number,
  { layout, rule, table }: Solution,
  { filled, fifty, sums }: Cards,
  box: number,
  points: number,
  extra: number,
): void {
  const { sheet, target } = layout;
  const scoresFifty = rule !== "none" && points > 0 && sheet.boxes[box] === "yahtzee";
  const next = layout.slotOf(filled | (1 << box), fifty || scoresFifty, 0);
  const upperPoints = box < UPPER_BOXES.length ? points : 0;
  for (let lane = 0; lane < sums.length; lane++) {
    const upper = Math.min(target, sums[lane]! + upperPoints);
    const gain = points + extra + (upper === target && sums[lane]! < target ? sheet.upperBonus : 0);
    const mean = table[next + 2 * upper]!;
    values[row + 2 * lane] = gain + mean;
    values[row + 2 * lane + 1] = gain * (gain + 2 * mean) + table[next + 2 * upper + 1]!;
  }
}

/** Gives each hand of five the value of its best box. Gives the width of a row. */
export function score(solution: Solution, cards: Cards): number {
  const width = 2 * cards.sums.length;
  const { layout } = solution;
  const { sheet } = layout;
  const open = layout.openIn(cards.filled);
  const indices = open.map((box) => sheet.boxes.indexOf(box));
  // A box is never worth less with points than with none, so one row can stand for a 0 in any box.
  const bestZero = HANDS.length * width;
  let lastRow = bestZero;
  const outcome = (box: number, points: number, extra: number) => {
    lastRow += width;
    fillOutcome(lastRow, solution, cards, box, points, extra);
    return lastRow;
  };
  for (const [index, box] of indices.entries()) rivals[index] = outcome(box, 0, 0);
  takeBest(bestZero, width, indices.length);
  outcomeRows.fill(0);

  for (let hand = FIRST_FULL; hand < HANDS.length; hand++) {
    let count = 0;
    if (FIVE_ALIKE[hand]) {
      const { boxes, extra, joker } = ruling(solution.rule, open, HANDS[hand]!);
      for (const box of boxes) {
        rivals[count++] = outcome(
          sheet.boxes.indexOf(box),
          sheet.pointsFor(box, HANDS[hand]!, joker),
          extra && cards.fifty ? YAHTZEE_BONUS : 0,
        );
      }
    } else {
      for (const box of indices) {
        const points = layout.points[hand * sheet.boxes.length + box]!;
        if (points === 0) continue;
        const key = box * (YAHTZEE_POINTS + 1) + points;
        outcomeRows[key] ||= outcome(box, points, 0);
        rivals[count++] = outcomeRows[key]!;
      }
      rivals[count++] = bestZero;
    }
    takeBest(hand * width, width, count);
  }
  return width;
}

/** Gives each smaller hand the value of keeping it and rolling the rest, by adding one die at a time. */
export function roll(width: number): void {
  for (let hand = FIRST_FULL - 1; hand >= 0; hand--) {
    const row = hand * width;
    const one = WITH_DIE[hand * SIDES]! * width;
    const two = WITH_DIE[hand * SIDES + 1]! * width;
    const three = WITH_DIE[hand * SIDES + 2]! * width;
    const four = WITH_DIE[hand * SIDES + 3]! * width;
    const five = WITH_DIE[hand * SIDES + 4]! * width;
    const six = WITH_DIE[hand * SIDES + 5]! * width;
    for (let at = 0; at < width; at++) {
      const low = values[(one + at) | 0]! + values[(two + at) | 0]! + values[(three + at) | 0]!;
      const high = values[(four + at) | 0]! + values[(five + at) | 0]! + values[(six + at) | 0]!;
      values[(row + at) | 0] = (low + high) * (1 / SIDES);
    }
  }
}

/** Gives each hand the value of the best part of it to keep, by taking away one die at a time. */
export function keep(width: number): void {
  for (let hand = 1; hand < HANDS.length; hand++) {
    const smaller = WITHOUT_DIE[hand]!;
    rivals[0] = hand * width;
    for (let index = 0; index < smaller.length; index++) rivals[index + 1] = smaller[index]! * width;
    takeBest(hand * width, width, smaller.length + 1);
  }
}
