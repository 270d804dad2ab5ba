import { type DiceNeed, grouped, sum } from "@dicetrace/engine";
import { FairnessTest } from "./fairness.ts";

/** What a roll is worth to the tests of dice. It must follow from what came before the roll, never from its faces. */
export type Evidence =
  /** Each face is as it fell. */
  | "faces"
  /** Only their total is. */
  | "total"
  /** It was told, but another roll in its place might not have been. It is counted, and not tested. */
  | "biased"
  /** No line tells it. */
  | "untold";

export interface Roll {
  faces: readonly number[];
  sides: number;
  evidence: Evidence;
}

export interface DiceReport {
  rolls: number;
  /** By total. */
  counts: Record<number, number>;
  warnings: string[];
}

/** Two games that open with this many like rolls are taken to have the same seed. */
const OPENING = 16;
const UNTOLD = 0;

/** The rolls of any number of games, and whether their dice can be fair. */
export class DiceTally {
  readonly #counts: Record<number, number> = {};
  readonly #tests = new Map<string, FairnessTest>();
  readonly #openings: number[][] = [];
  #opening: number[] = [];
  /** The earlier games that the one in hand may be repeating, as programs that are seeded from the clock do. */
  #twins: number[][] = [];

  /** How many rolls have reached the tests. */
  tested = 0;

  /** Call it before each game's first roll. */
  startGame(): void {
    if (this.#opening.length > 0 && this.#twins.length === 0) this.#openings.push(this.#opening);
    this.#opening = [];
    this.#twins = this.#openings;
    for (const test of this.#tests.values()) test.endRun();
  }

  add({ faces, sides, evidence }: Roll): void {
    if (faces.length === 0) return;
    const total = sum(faces);
    if (evidence !== "untold") this.#counts[total] = (this.#counts[total] ?? 0) + 1;
    if (evidence === "faces") for (const face of faces) this.#next(face, { count: 1, sides });
    else if (evidence === "total") this.#next(total, { count: faces.length, sides });
    else this.#next(evidence === "untold" ? UNTOLD : total);
  }

  /** Fair dice give a warning with a chance of at most `falseAlarm`, however many games there are. */
  report(falseAlarm: number): DiceReport {
    const tests = [...this.#tests.values()];
    const odds = ` Fair dice are accused less than once in ${grouped(Math.floor(1 / falseAlarm))} times.`;
    return {
      rolls: sum(Object.values(this.#counts)),
      counts: { ...this.#counts },
      warnings: tests.flatMap((test) => test.complaint(falseAlarm / tests.length)?.concat(odds) ?? []),
    };
  }

  /** A roll is tested only if the rolls before it have set its game apart, so its own value plays no part in that. */
  #next(total: number, dice?: DiceNeed): void {
    const place = this.#opening.length;
    if (place < OPENING) this.#twins = this.#twins.filter((twin) => twin.length > place);
    if (dice && this.#twins.length === 0) {
      this.#testOf(dice).add(total);
      this.tested++;
    }
    if (place === OPENING) return;
    this.#opening.push(total);
    if (total === UNTOLD) return;
    this.#twins = this.#twins.filter((twin) => twin[place] === total || twin[place] === UNTOLD);
  }

  #testOf(dice: DiceNeed): FairnessTest {
    const kind = `${dice.count}d${dice.sides}`;
    if (!this.#tests.has(kind)) this.#tests.set(kind, new FairnessTest(dice));
    return this.#tests.get(kind)!;
  }
}
