import { type DiceNeed, grouped, readThrow, sum, throwCount } from "@dicetrace/engine";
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

/** The faces of one move, with their dice. Without a `count` those are one die for each face. */
export interface Roll extends Partial<DiceNeed> {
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
const UNTOLD = Infinity;
/** Games' openings as a tree: each roll leads to the rolls that have come after it. */
interface Openings extends Map<number, Openings> {}

/** A deck of cards is another die after each draw, and a die may have billions of sides. Only so many are tested. */
const MOST_KINDS = 100;
const MOST_FACES = 100_000;

/** The rolls of any number of games, and whether their dice can be fair. */
export class DiceTally {
  readonly #counts: Record<number, number> = {};
  readonly #tests = new Map<string, FairnessTest>();
  readonly #openings: Openings = new Map();
  #opening: number[] = [];
  /** How the earlier games go on that the one in hand may be repeating, as programs that are seeded from the clock do. */
  #twins: Openings[] = [];

  /** How many rolls have reached the tests. */
  tested = 0;

  /** Call it before each game's first roll. */
  startGame(): void {
    if (this.#twins.length === 0) this.#keepOpening();
    this.#opening = [];
    this.#twins = this.#openings.size > 0 ? [this.#openings] : [];
    for (const test of this.#tests.values()) test.endRun();
  }

  add({ faces, evidence, ...need }: Roll): void {
    if (faces.length === 0) return;
    const total = sum(faces);
    if (evidence !== "untold") this.#counts[total] = (this.#counts[total] ?? 0) + 1;
    if (evidence === "faces") this.#addFaces(faces, { count: faces.length, ...need });
    else if (evidence === "total") this.#next(total, { count: faces.length, sides: need.sides });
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

  #addFaces(faces: readonly number[], need: DiceNeed): void {
    const wasApart = this.#twins.length === 0;
    const dice = need.next && readThrow(faces, need).dice;
    for (const [place, face] of faces.entries()) {
      const { sides, values, sorted } = dice?.[place] ?? need;
      // The last faces of sorted dice are their highest, so those are tested all or not at all.
      this.#next(face, sorted && !wasApart ? undefined : { count: 1, sides, values, sorted });
    }
  }

  /** A roll is tested only if the rolls before it have set its game apart, so its own value plays no part in that. */
  #next(total: number, dice?: DiceNeed): void {
    const place = this.#opening.length;
    if (place < OPENING) this.#twins = this.#twins.filter((twin) => twin.size > 0);
    const test = dice && this.#twins.length === 0 && this.#testOf(dice);
    if (test) {
      test.add(total);
      this.tested++;
    }
    if (place === OPENING) return;
    this.#opening.push(total);
    const mayBeAlike = (roll: number) => roll === total || roll === UNTOLD || total === UNTOLD;
    this.#twins = this.#twins.flatMap((twin) =>
      [...twin].flatMap(([roll, rest]) => (mayBeAlike(roll) ? [rest] : [])),
    );
  }

  #keepOpening(): void {
    let rest = this.#openings;
    for (const roll of this.#opening) {
      if (!rest.has(roll)) rest.set(roll, new Map());
      rest = rest.get(roll)!;
    }
  }

  #testOf(dice: DiceNeed): FairnessTest | undefined {
    const kind = `${dice.count}${dice.sorted ? "s" : "d"}${dice.sides} ${dice.values ?? ""}`;
    const isNew = !this.#tests.has(kind) && this.#tests.size < MOST_KINDS;
    if (isNew && throwCount({ ...dice, count: 1 }) <= MOST_FACES)
      this.#tests.set(kind, new FairnessTest(dice));
    return this.#tests.get(kind);
  }
}
