import { InputError } from "./errors.ts";
import type { Command, DiceNeed, Game, Setup, State } from "./game.ts";
import { GameError, inGame } from "./game-errors.ts";
import { wholeNumber } from "./shapes.ts";
import { counted, quote } from "./wording.ts";

const WORDS = 2 ** 32;
export const LARGEST_SEED = WORDS - 1;

/** Where faces come from. `undefined` means that there are not enough left. */
export type Dice = (need: DiceNeed, seq: number) => number[] | undefined;

const MOST_DICE = 1_000_000;
const isCount = wholeNumber(0, MOST_DICE);
const isSides = wholeNumber(1, WORDS);

/** The dice that a command throws. */
export function diceFor(game: Game, command: Command, setup: Setup, state: State): DiceNeed {
  const need = inGame(game, "dice", () => game.dice(command, setup, state));
  if (isCount(need?.count) && (need.count === 0 || isSides(need.sides))) return need;
  throw new GameError(
    `the dice function of ${game.title} gives ${quote(need)} for ${command.type}. It must give { count, sides }: a whole number of dice, with 1 side or more.`,
  );
}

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

export function seededDice(seed: number): Dice {
  return ({ count, sides }, seq) => {
    const faces: number[] = [];
    for (let place = 0; place < count; place++) faces.push(seededFace(seed, seq, place, sides));
    return faces;
  };
}

export function listedDice(faces: readonly number[]): Dice {
  let used = 0;
  return ({ count }) => {
    if (used + count > faces.length) return undefined;
    used += count;
    return faces.slice(used - count, used);
  };
}

/** Why these faces are not a throw of these dice, if they are not. */
export function facesProblem(faces: readonly number[], { count, sides }: DiceNeed): string | undefined {
  if (faces.length !== count) return `this takes ${counted(count, "die", "dice")}, not ${faces.length}`;
  const wrong = faces.findIndex((face) => !Number.isInteger(face) || face < 1 || face > sides);
  return wrong < 0 ? undefined : `a die with ${sides} sides cannot show ${quote(faces[wrong])}`;
}

/** The faces in a typed line, or why it gives none. With small dice `35512` is five of them. */
export function typedFaces(line: string, need: DiceNeed): number[] | string {
  if (!/^[\d\s,]*$/.test(line)) return `${quote(line)} is not a list of faces`;
  const faces = (line.match(need.count > 1 && need.sides < 10 ? /\d/g : /\d+/g) ?? []).map(Number);
  return facesProblem(faces, need) ?? faces;
}

/** Faces, as even as can be, that add up to `total`. */
export function facesFor(total: number, count: number): number[] {
  return Array.from({ length: count }, (_, place) => Math.floor((total + place) / count));
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
