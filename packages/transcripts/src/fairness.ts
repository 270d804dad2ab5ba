// Three tests of whether dice are fair. How many rolls a game has depends on what was rolled, which spoils a
// test for a fixed number of them. These hold wherever the rolls stop: two by Ville's inequality, one by a sum.
import { type DiceNeed, grouped, listed, percent } from "@dicetrace/engine";

/** The lopsidedness test learns the dice as it goes, beginning as if it had seen this many fair rolls. */
const FAIR_ROLLS_PRESUMED = 60;
const TESTS = 3;

/** The chance of each total, by that total. */
function chancesOf({ count, sides }: DiceNeed): number[] {
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(chances.length + sides).fill(0);
    for (const [total, chance] of chances.entries()) {
      for (let face = 1; face <= sides; face++) next[total + face]! += chance / sides;
    }
    chances = next;
  }
  return chances;
}

/** Tests the totals of one kind of throw. */
export class FairnessTest {
  readonly #dice: DiceNeed;
  readonly #chances: number[];
  readonly #counts: number[];
  #rolls = 0;
  /** The logarithm of how much better the rolls so far foretold each next one than fair dice do. */
  #lopsidedness = 0;
  #run = { total: 0, length: 0 };
  #oddestRun = { total: 0, length: 0, chance: 1 };

  constructor(dice: DiceNeed) {
    this.#dice = dice;
    this.#chances = chancesOf(dice);
    this.#counts = this.#chances.map(() => 0);
  }

  add(total: number): void {
    const chance = this.#chances[total]!;
    const learnt =
      (this.#counts[total]! + FAIR_ROLLS_PRESUMED * chance) / (this.#rolls + FAIR_ROLLS_PRESUMED);
    this.#lopsidedness += Math.log(learnt / chance);
    this.#counts[total]!++;
    this.#rolls++;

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
    return [...this.#chances.keys()].slice(this.#dice.count);
  }

  #longRun(falseAlarm: number): string | undefined {
    const { total, length, chance } = this.#oddestRun;
    if (chance > falseAlarm) return undefined;
    return `${this.#subject} repeats itself: ${grouped(length)} rolls in a row show ${total}.`;
  }

  #missingTotals(falseAlarm: number): string | undefined {
    const totals = this.#totals;
    const isOverdue = (total: number) =>
      (1 - this.#chances[total]!) ** this.#rolls <= falseAlarm / totals.length;
    const missing = totals.filter((total) => this.#counts[total] === 0 && isOverdue(total));
    if (missing.length === 0) return undefined;
    return `${this.#subject} never shows ${listed(missing, "or")} in ${grouped(this.#rolls)} rolls.`;
  }

  #lopsided(falseAlarm: number): string | undefined {
    if (this.#lopsidedness < -Math.log(falseAlarm)) return undefined;
    const share = (total: number) => this.#counts[total]! / this.#rolls;
    const surprise = (total: number) => (share(total) - this.#chances[total]!) ** 2 / this.#chances[total]!;
    const oddest = this.#totals.reduce((worst, total) => (surprise(total) > surprise(worst) ? total : worst));
    const seen = `it shows ${oddest} in ${percent(share(oddest))} of ${grouped(this.#rolls)} rolls`;
    return `${this.#subject} is lopsided: ${seen}, where ${percent(this.#chances[oddest]!)} is fair.`;
  }
}
