// Every way that dice can fall, with its chance. Searches and odds know dice through this alone.
import type { DiceNeed } from "./game.ts";

export interface Throw {
  /** Shared between searches: never change it. */
  faces: number[];
  chance: number;
}

/** Each distinct list of faces once: the shortest first, and among those the lowest. */
export interface Throws extends Iterable<Throw> {
  /** Whether no throw was left out. Read it after the last throw. */
  readonly complete: boolean;
  /** The chance of all the throws that were left out. Read it after the last throw. */
  readonly omitted: number;
}

/** A `next` is not followed from faces that are less likely than this. */
const NEGLIGIBLE = 1e-14;
/** Ends a `next` that branches for ever, whose rare throws are too many to become negligible together. */
const MOST_STEPS_FOLLOWED = 1_000_000;

/** Dice with up to this many throws are listed once, so that a search's paths share their faces. */
const LONGEST_LIST_KEPT = 10_000;
const MOST_THROWS_KEPT = 200_000;

/** The distinct faces of one die, rising. A plain die's are not listed, since it may have billions. */
interface Die {
  kinds: number;
  face(kind: number): number;
  chance(kind: number): number;
}

export function dieOf({ sides, values }: DiceNeed): Die {
  if (!values) return { kinds: sides, face: (kind) => kind + 1, chance: () => 1 / sides };
  const repeats = new Map<number, number>();
  for (const value of values) repeats.set(value, (repeats.get(value) ?? 0) + 1);
  const faces = [...repeats.keys()].sort((a, b) => a - b);
  return {
    kinds: faces.length,
    face: (kind) => faces[kind]!,
    chance: (kind) => repeats.get(faces[kind]!)! / sides,
  };
}

/** In how many distinct ways some dice fall, before any `next`. */
export function throwCount(dice: DiceNeed): number {
  if (dice.count === 0) return 1;
  const { kinds } = dieOf(dice);
  if (!dice.sorted) return kinds ** dice.count;
  let ways = 1;
  for (let die = 1; die <= dice.count; die++) ways = (ways * (kinds - 1 + die)) / die;
  return ways;
}

function chanceOf(kinds: readonly number[], die: Die, sorted: boolean): number {
  let chance = 1;
  let alike = 0;
  for (const [place, kind] of kinds.entries()) {
    alike = kind === kinds[place - 1] ? alike + 1 : 1;
    // Sorted faces stand for all their orders. This builds up that multinomial coefficient.
    chance *= die.chance(kind) * (sorted ? (place + 1) / alike : 1);
  }
  return chance;
}

function* countUp(dice: DiceNeed): Generator<Throw> {
  const { count, sorted = false } = dice;
  const die = dieOf(dice);
  const kinds = new Array<number>(count).fill(0);
  for (;;) {
    yield { faces: kinds.map(die.face), chance: chanceOf(kinds, die, sorted) };
    const place = kinds.findLastIndex((kind) => kind < die.kinds - 1);
    if (place < 0) return;
    kinds[place]!++;
    kinds.fill(sorted ? kinds[place]! : 0, place + 1);
  }
}

const ALL = { complete: true, omitted: 0 };
const kept = new Map<string, Throws>();
let throwsKept = 0;

/** The throws of some dice, without their `next`. */
function ownThrows(dice: DiceNeed): Throws {
  const name = `${dice.count}${dice.sorted ? "s" : "d"}${dice.sides} ${dice.values ?? ""}`;
  const known = kept.get(name);
  if (known) return known;
  if (throwCount(dice) > LONGEST_LIST_KEPT) return { ...ALL, [Symbol.iterator]: () => countUp(dice) };

  const throws = Object.assign([...countUp(dice)], ALL);
  throwsKept += throws.length;
  // A deck of cards is another die after each draw, so there may be no end of kinds.
  if (throwsKept > MOST_THROWS_KEPT) {
    kept.clear();
    throwsKept = throws.length;
  }
  kept.set(name, throws);
  return throws;
}

/** Follows each `next` breadth first, and only as far as the throws are asked for. */
class ChainedThrows implements Throws {
  complete = false;
  omitted = 1;
  readonly #first: DiceNeed;
  readonly #mostSteps: number;

  constructor(first: DiceNeed, mostSteps: number) {
    this.#first = first;
    this.#mostSteps = mostSteps;
  }

  *[Symbol.iterator](): Generator<Throw> {
    const begun = [{ dice: this.#first, faces: [] as number[], chance: 1 }];
    let steps = 0;
    let complete = true;
    let omitted = 0;
    for (const { dice, ...before } of begun) {
      let unseen = 1;
      for (const more of ownThrows(dice)) {
        if (++steps > this.#mostSteps) {
          complete = false;
          omitted += before.chance * Math.max(unseen, 0);
          break;
        }
        unseen -= more.chance;
        const faces = before.faces.concat(more.faces);
        const chance = before.chance * more.chance;
        const next = dice.next?.(faces);
        if (!next) yield { faces, chance };
        else if (chance >= NEGLIGIBLE) begun.push({ dice: next, faces, chance });
        else {
          complete = false;
          omitted += chance;
        }
      }
    }
    this.complete = complete;
    this.omitted = omitted;
  }
}

/** Every throw of a command's dice. No dice fall in one way. `mostSteps` bounds how often a `next` is asked. */
export const throwsOf = (need: DiceNeed, mostSteps = MOST_STEPS_FOLLOWED): Throws =>
  need.next ? new ChainedThrows(need, mostSteps) : ownThrows(need);
