// Where a move's faces come from: a seed, a list or a person.
import { isSides, WORDS } from "./dice-need.ts";
import { InputError } from "./errors.ts";
import type { DiceNeed } from "./game.ts";
import { wholeNumber } from "./shapes.ts";
import { counted, listed, quote } from "./wording.ts";

export { diceFor } from "./dice-need.ts";
export * from "./dice-throws.ts";

export const LARGEST_SEED = WORDS - 1;

/** All the faces of one move. `undefined` means that there are not enough left. */
export type Dice = (need: DiceNeed, seq: number) => number[] | undefined;

/** MurmurHash3's finaliser: a one-to-one scramble of 32 bits. */
export function mix(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/**
 * One die of one move. It depends on nothing but its arguments, so resuming needs no generator state.
 * Recorded seeds rely on every bit of this; `docs/log-format.md` specifies it.
 */
export function seededFace(seed: number, seq: number, place: number, sides: number): number {
  if (!isSides(sides)) throw new InputError(`a die cannot have ${quote(sides)} sides.`);
  const move = mix(mix(seed + 0x9e3779b9) + seq) ^ mix(seed + 0x7f4a7c15);
  const fair = WORDS - (WORDS % sides);
  for (let attempt = 0; ; attempt++) {
    const word = mix(mix(move + place) + attempt);
    if (word < fair) return (word % sides) + 1;
  }
}

export function checkSeed(seed: unknown): number {
  if (wholeNumber(0, LARGEST_SEED)(seed)) return seed;
  throw new InputError(`a seed is a whole number from 0 to ${LARGEST_SEED}, not ${quote(seed)}.`);
}

export const freshSeed = (): number => Math.floor(Math.random() * WORDS);

const rising = (a: number, b: number) => a - b;

/** Throws a move's dice, with every `next`. `sideOf` says on which side each die lands, from 1. */
export function throwDice(need: DiceNeed, sideOf: (dice: DiceNeed, place: number) => number): number[] {
  const faces: number[] = [];
  for (let dice: DiceNeed | undefined = need; dice; dice = dice.next?.(faces)) {
    const first = faces.length;
    for (let die = 0; die < dice.count; die++) {
      const side = sideOf(dice, faces.length);
      faces.push(dice.values ? dice.values[side - 1]! : side);
    }
    if (dice.sorted) for (const face of faces.splice(first).sort(rising)) faces.push(face);
  }
  return faces;
}

export const seededDice =
  (seed: number) =>
  (need: DiceNeed, seq: number): number[] =>
    throwDice(need, ({ sides }, place) => seededFace(seed, seq, place, sides));

/** One way that these dice can fall, always the same. The first side alone would not do: it may roll on for ever. */
export const anyThrow = (need: DiceNeed): number[] =>
  need.next ? seededDice(0)(need, 0) : throwDice(need, () => 1);

export const canShow = ({ sides, values }: DiceNeed, face: number): boolean =>
  values ? values.includes(face) : Number.isInteger(face) && face >= 1 && face <= sides;

function cannotShow({ sides, values }: DiceNeed, face: unknown): string {
  const die = values
    ? `a die that shows ${listed([...new Set(values)].sort(rising), "or")}`
    : `a die with ${sides} sides`;
  return `${die} cannot show ${quote(face)}`;
}

/** The throw with which a list of faces begins. */
export interface Reading {
  /** The faces that were read, put in order where their dice are `sorted`. */
  faces: number[];
  /** The dice of each of those faces. */
  dice: DiceNeed[];
  /** The dice for which the list had too few faces left. */
  lacking?: DiceNeed;
  /** Why the reading stopped at a face that its die cannot show. */
  problem?: string;
}

/** Reads one move's faces from a list, beginning at `from`. No `next` is asked about faces that cannot be. */
export function readThrow(list: readonly number[], need: DiceNeed, from = 0): Reading {
  const reading: Reading = { faces: [], dice: [] };
  const { faces } = reading;
  for (let dice: DiceNeed | undefined = need; dice; dice = dice.next?.(faces)) {
    const more = list.slice(from + faces.length, from + faces.length + dice.count);
    if (more.length < dice.count) return { ...reading, lacking: dice };
    const wrong = more.findIndex((face) => !canShow(dice, face));
    for (const face of dice.sorted && wrong < 0 ? more.sort(rising) : more) {
      faces.push(face);
      reading.dice.push(dice);
    }
    if (wrong >= 0) return { ...reading, problem: cannotShow(dice, more[wrong]) };
  }
  return reading;
}

/** A face that its die cannot show is handed on, for the move to be refused. */
export function listedDice(list: readonly number[]): Dice {
  let used = 0;
  return (need) => {
    const { faces, lacking } = readThrow(list, need, used);
    if (lacking) return undefined;
    used += faces.length;
    return faces;
  };
}

const takes = (count: number) => `this takes ${counted(count, "die", "dice")}`;

/** The faces that a person gave for one move, as its machine and its log must have them. Or why they are no throw of these dice. */
export function givenFaces(given: readonly number[], need: DiceNeed): number[] | string {
  if (!need.next && given.length !== need.count) return `${takes(need.count)}, not ${given.length}`;
  const { faces, lacking, problem } = readThrow(given, need);
  if (problem) return problem;
  if (lacking && faces.length === 0) return `${takes(lacking.count)} to begin with, not ${given.length}`;
  if (lacking) return `after ${faces.join(" ")}, ${takes(lacking.count)} more`;
  return faces.length < given.length ? `${takes(faces.length)}, not ${given.length}` : faces;
}

/** Why these faces, in this order, are not a throw of these dice, if they are not. */
export function facesProblem(faces: readonly number[], need: DiceNeed): string | undefined {
  const isPlain = !need.next && !need.sorted;
  if (isPlain && faces.length === need.count && faces.every((face) => canShow(need, face))) return undefined;
  const thrown = givenFaces(faces, need);
  if (typeof thrown === "string") return thrown;
  if (thrown.every((face, place) => face === faces[place])) return undefined;
  return `these dice are sorted, so they show ${thrown.join(" ")} and not ${faces.join(" ")}`;
}

/** The numbers in a typed line, or why it gives none. With several small dice `35512` is five of them. */
export function typedNumbers(line: string, { count, sides, values }: DiceNeed): number[] | string {
  const words = line.replaceAll("−", "-").match(/[^\s,]+/g) ?? [];
  if (!words.every((word) => /^-?\d+$/.test(word))) return `${quote(line)} is not a list of faces`;
  const areDigits = count > 1 && (values?.every((face) => Math.abs(face) < 10) ?? sides < 10);
  // Later dice may be larger than the first ones.
  const split = areDigits
    ? words.flatMap((word, place) => (place < count ? word.match(/-?\d/g)! : word))
    : words;
  return split.map((word) => Number(word) + 0);
}

/** One move's faces from a typed line, or why it gives none. */
export function typedFaces(line: string, need: DiceNeed): number[] | string {
  const numbers = typedNumbers(line, need);
  return typeof numbers === "string" ? numbers : givenFaces(numbers, need);
}

/** Faces, as even as can be, that add up to `total`. */
export function facesFor(total: number, count: number): number[] {
  return Array.from({ length: count }, (_, place) => Math.floor((total + place) / count));
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
