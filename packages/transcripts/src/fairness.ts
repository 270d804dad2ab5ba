// Three tests of whether dice are fair. How many rolls a game has depends on what was rolled, which spoils a
// test for a fixed number of them. These hold wherever the rolls stop: two by Ville's inequality, one by a sum.
import { type DiceNeed, grouped, listed, percent, throwsOf } from "@dicetrace/engine";

/** The lopsidedness test learns the dice as it goes, beginning as if it had seen this many fair rolls. */
const FAIR_ROLLS_PRESUMED = 60;
const TESTS = 3;

/** The chance of each total that can be thrown, the lowest first. */
function chancesOf({ count, sides, values }: DiceNeed): Map<number, number> {
  const die = [...throwsOf({ count: 1, sides, values })];
  let chances = new Map([[0, 1]]);
  for (let thrown = 0; thrown < count; thrown++) {
    const next = new Map<number, number>();
    for (const [before, chanceBefore] of chances) {
      for (const { faces, chance } of die) {
        const total = before + faces[0]!;
        next.set(total, (next.get(total) ?? 0) + chanceBefore * chance);
      }
    }
    chances = next;
  }
  return chances;
}

/** Tests the totals of one kind of throw. */
export class FairnessTest {
  readonly #dice: DiceNeed;
  readonly #chances: Map<number, number>;
  readonly #counts: Map<number, number>;
  #rolls = 0;
  /** The logarithm of how much better the rolls so far foretold each next one than fair dice do. */
  #lopsidedness = 0;
  #run = { total: 0, length: 0 };
  #oddestRun = { total: 0, length: 0, chance: 1 };

  constructor(dice: DiceNeed) {
    this.#dice = dice;
    this.#chances = chancesOf(dice);
    this.#counts = new Map(this.#totals.map((total) => [total, 0]));
  }

  add(total: number): void {
    const chance = this.#chances.get(total)!;
    const learnt =
      (this.#counts.get(total)! + FAIR_ROLLS_PRESUMED * chance) / (this.#rolls + FAIR_ROLLS_PRESUMED);
    this.#lopsidedness += Math.log(learnt / chance);
    this.#counts.set(total, this.#counts.get(total)! + 1);
    this.#rolls++;

    // Sorting makes runs. The other two tests do not depend on the order.
    if (this.#dice.sorted) return;
    if (this.#run.total !== total) this.#run = { total, length: 0 };
    const length = ++this.#run.length;
    // A run that starts at roll n gets 1 / (n (n + 1)) of the false alarm, and those shares add up to 1.
    const start = this.#rolls - length + 1;
    const runChance = chance ** (length - 1) * start * (start + 1);
    if (runChance <= this.#oddestRun.chance) this.#oddestRun = { total, length, chance: runChance };
  }

  /** A run does not go on from one game into the next. */
  endRun(): void {
    this.#run = { total: 0, length: 0 };
  }

  /** The plainest thing that is wrong. Fair dice give one with a chance of at most `falseAlarm`. */
  complaint(falseAlarm: number): string | undefined {
    const share = falseAlarm / TESTS;
    return this.#longRun(share) ?? this.#missingTotals(share) ?? this.#lopsided(share);
  }

  get #subject(): string {
    return this.#dice.count === 1 ? "the die" : `the total of ${this.#dice.count} dice`;
  }

  get #totals(): number[] {
    return [...this.#chances.keys()];
  }

  #longRun(falseAlarm: number): string | undefined {
    const { total, length, chance } = this.#oddestRun;
    if (chance > falseAlarm) return undefined;
    return `${this.#subject} repeats itself: ${grouped(length)} rolls in a row show ${total}.`;
  }

  #missingTotals(falseAlarm: number): string | undefined {
    const totals = this.#totals;
    const isOverdue = (total: number) =>
      (1 - this.#chances.get(total)!) ** this.#rolls <= falseAlarm / totals.length;
    const missing = totals.filter((total) => this.#counts.get(total) === 0 && isOverdue(total));
    if (missing.length === 0) return undefined;
    return `${this.#subject} never shows ${listed(missing, "or")} in ${grouped(this.#rolls)} rolls.`;
  }

  #lopsided(falseAlarm: number): string | undefined {
    if (this.#lopsidedness < -Math.log(falseAlarm)) return undefined;
    const share = (total: number) => this.#counts.get(total)! / this.#rolls;
    const surprise = (total: number) =>
      (share(total) - this.#chances.get(total)!) ** 2 / this.#chances.get(total)!;
    const oddest = this.#totals.reduce((worst, total) => (surprise(total) > surprise(worst) ? total : worst));
    const seen = `it shows ${oddest} in ${percent(share(oddest))} of ${grouped(this.#rolls)} rolls`;
    return `${this.#subject} is lopsided: ${seen}, where ${percent(this.#chances.get(oddest)!)} is fair.`;
  }
}
