import {
  BOXES,
  isFiveOfAKind,
  pointsFor,
  ruling,
  SIDES,
  UPPER_BONUS,
  UPPER_BOXES,
  UPPER_TARGET,
  YAHTZEE_BONUS,
  YAHTZEE_POINTS,
} from "../scoring.ts";
import { FIRST_FULL, HANDS, WITH_DIE, WITHOUT_DIE } from "./hands.ts";
import { openIn, type Solution, SUMS, slotOf } from "./table.ts";

const POINTS = Int32Array.from(HANDS.flatMap((hand) => BOXES.map((box) => pointsFor(box, hand))));
const FIVE_ALIKE = HANDS.map(isFiveOfAKind);
const YAHTZEE = BOXES.indexOf("yahtzee");
const MOST_OUTCOMES = 256;

/**
 * Works one turn out backwards, for one set of filled boxes and many upper sums at once.
 * `values` has a row for each hand, and then one for each outcome (a box with its points). A row holds, for each
 * upper sum, the mean of the points still to come and the mean of their square. The loops along a row are the
 * solver's whole cost, which is why they are spelled out.
 */
export class Turn {
  readonly values = new Float64Array((HANDS.length + MOST_OUTCOMES) * SUMS * 2);
  /** The length of a row. */
  width = 0;
  readonly #solution: Solution;
  readonly #outcomeRows = new Int32Array(BOXES.length * (YAHTZEE_POINTS + 1));
  readonly #rivals = new Int32Array(BOXES.length);
  #rows = 0;
  #card = { filled: 0, fifty: false, sums: [0] as readonly number[] };

  constructor(solution: Solution) {
    this.#solution = solution;
  }

  /** Gives each hand of five the value of its best box. */
  score(filled: number, fifty: boolean, sums: readonly number[]): void {
    this.#card = { filled, fifty, sums };
    this.width = 2 * sums.length;
    this.#rows = HANDS.length;
    this.#outcomeRows.fill(0);
    const open = openIn(filled);
    const indices = open.map((box) => BOXES.indexOf(box));
    const [rivals, outcomeRows] = [this.#rivals, this.#outcomeRows];
    for (let hand = FIRST_FULL; hand < HANDS.length; hand++) {
      let count = 0;
      if (FIVE_ALIKE[hand]) {
        const { boxes, extra, joker } = ruling(this.#solution.rule, open, HANDS[hand]!);
        for (const box of boxes) {
          rivals[count++] = this.#outcome(
            BOXES.indexOf(box),
            pointsFor(box, HANDS[hand]!, joker),
            extra && fifty ? YAHTZEE_BONUS : 0,
          );
        }
      } else {
        for (const box of indices) {
          const points = POINTS[hand * BOXES.length + box]!;
          const key = box * (YAHTZEE_POINTS + 1) + points;
          outcomeRows[key] ||= this.#outcome(box, points, 0);
          rivals[count++] = outcomeRows[key]!;
        }
      }
      this.#takeBest(hand, count);
    }
  }

  /** Gives each smaller hand the value of keeping it and rolling the rest, by adding one die at a time. */
  roll(): void {
    const { values, width } = this;
    for (let hand = FIRST_FULL - 1; hand >= 0; hand--) {
      const row = hand * width;
      const one = WITH_DIE[hand * SIDES]! * width;
      const two = WITH_DIE[hand * SIDES + 1]! * width;
      const three = WITH_DIE[hand * SIDES + 2]! * width;
      const four = WITH_DIE[hand * SIDES + 3]! * width;
      const five = WITH_DIE[hand * SIDES + 4]! * width;
      const six = WITH_DIE[hand * SIDES + 5]! * width;
      for (let at = 0; at < width; at++) {
        const low = values[one + at]! + values[two + at]! + values[three + at]!;
        values[row + at] =
          (low + (values[four + at]! + values[five + at]! + values[six + at]!)) * (1 / SIDES);
      }
    }
  }

  /** Gives each hand the value of the best part of it to keep, by taking away one die at a time. */
  keep(): void {
    const rivals = this.#rivals;
    for (let hand = 1; hand < HANDS.length; hand++) {
      const smaller = WITHOUT_DIE[hand]!;
      rivals[0] = hand * this.width;
      for (let index = 0; index < smaller.length; index++) rivals[index + 1] = smaller[index]! * this.width;
      this.#takeBest(hand, smaller.length + 1);
    }
  }

  /** Fills a hand's row with the best of the first `count` rival rows, sum by sum. */
  #takeBest(hand: number, count: number): void {
    const { values, width } = this;
    const rivals = this.#rivals;
    const row = hand * width;
    for (let at = 0; at < width; at += 2) {
      let best = rivals[0]! + at;
      let mean = values[best]!;
      for (let index = 1; index < count; index++) {
        const rival = rivals[index]! + at;
        if (values[rival]! > mean) {
          best = rival;
          mean = values[rival]!;
        }
      }
      values[row + at] = mean;
      values[row + at + 1] = values[best + 1]!;
    }
  }

  /** Adds the row for scoring so many points in a box, and gives where it starts. */
  #outcome(box: number, points: number, extra: number): number {
    const { rule, table } = this.#solution;
    const { filled, fifty, sums } = this.#card;
    const row = this.#rows++ * this.width;
    const next = slotOf(filled | (1 << box), fifty || (rule !== "none" && box === YAHTZEE && points > 0), 0);
    const upperPoints = box < UPPER_BOXES.length ? points : 0;
    for (let lane = 0; lane < sums.length; lane++) {
      const upper = Math.min(UPPER_TARGET, sums[lane]! + upperPoints);
      const gain = points + extra + (upper === UPPER_TARGET && sums[lane]! < UPPER_TARGET ? UPPER_BONUS : 0);
      const mean = table[next + 2 * upper]!;
      this.values[row + 2 * lane] = gain + mean;
      this.values[row + 2 * lane + 1] = gain * (gain + 2 * mean) + table[next + 2 * upper + 1]!;
    }
    return row;
  }
}
