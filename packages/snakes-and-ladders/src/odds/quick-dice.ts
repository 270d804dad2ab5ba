import { mix } from "@dicetrace/engine";
import type { SnakesRules } from "../types.ts";

/** Fills a whole buffer, its length a multiple of four, with the totals of rolls, each counted from the lowest total. */
export type TotalSource = (totals: Uint16Array) => void;

/** Fair dice by a stream much cheaper than the one that logs use: a hashed counter, with a new key for each buffer. */
export function quickDice({ dice, sides }: Pick<SnakesRules, "dice" | "sides">, seed: number): TotalSource {
  const pairs = pairsOfFaces(sides);
  let buffers = 0;
  return (totals) => {
    const twoTotals = new Int32Array(totals.fill(0).buffer);
    for (let die = 0; die < dice; die++)
      addDie(twoTotals, pairs, mix(mix(seed) + buffers) | 0, mix(mix(~seed) + buffers++) | 0);
  };
}

/** Every way for two rolls of a die to fall, side by side in a word, so that one addition serves two totals. */
function pairsOfFaces(sides: number): Int32Array {
  const faces = Array.from({ length: sides ** 2 }, (_, pair) => [pair % sides, Math.floor(pair / sides)]);
  return new Int32Array(Uint16Array.from(faces.flat()).buffer);
}

/** Lemire's method, twice from each word: scale 16 bits by the pairs, and drop the few values that favour one. */
function addDie(twoTotals: Int32Array, pairs: Int32Array, counter: number, key: number): void {
  const count = pairs.length | 0;
  const unfair = (0x10000 % count) | 0;
  for (let at = 0; at < twoTotals.length; ) {
    counter = (counter + 0x9e3779b9) | 0;
    const first = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad) ^ key;
    const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
    const low = Math.imul((second ^ (second >>> 15)) & 0xffff, count);
    const high = Math.imul(second >>> 16, count);
    if ((low & 0xffff) < unfair || (high & 0xffff) < unfair) continue;
    twoTotals[at++]! += pairs[low >>> 16]!;
    twoTotals[at++]! += pairs[high >>> 16]!;
  }
}
