import { mix } from "@dicetrace/engine";
import type { SnakesRules } from "../types.ts";

/** Fills a buffer, of even length, with the totals of rolls, each counted from the lowest total. */
export type TotalSource = (totals: Uint16Array) => void;

/** Fair dice by a stream much cheaper than the one that logs use: a hashed counter, with a new key for each buffer. */
export function quickDice({ dice, sides }: Pick<SnakesRules, "dice" | "sides">, seed: number): TotalSource {
  let buffers = 0;
  return (totals) => {
    totals.fill(0);
    for (let die = 0; die < dice; die++)
      addDie(totals, sides, mix(mix(seed) + buffers) | 0, mix(mix(~seed) + buffers++) | 0);
  };
}

/** Lemire's method, twice from each word: scale 16 bits by the sides, and drop the few values that favour a face. */
function addDie(totals: Uint16Array, sides: number, counter: number, key: number): void {
  const unfair = (0x10000 % sides) | 0;
  for (let at = 0; at < totals.length; ) {
    counter = (counter + 0x9e3779b9) | 0;
    const first = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad) ^ key;
    const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
    const low = Math.imul((second ^ (second >>> 15)) & 0xffff, sides);
    const high = Math.imul(second >>> 16, sides);
    if ((low & 0xffff) < unfair || (high & 0xffff) < unfair) continue;
    totals[at++]! += low >>> 16;
    totals[at++]! += high >>> 16;
  }
}
