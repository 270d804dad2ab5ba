import { seededFace } from "./dice.ts";

/** A repeatable stream of choices, for drawing boards and generating games. */
export class Random {
  readonly #seed: number;
  #drawn = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    // Moves count from 1, so the dice of a game with the same seed never use these draws.
    return least + seededFace(this.#seed, 0, this.#drawn++, most - least + 1) - 1;
  }

  oneIn(chances: number): boolean {
    return this.between(1, chances) === 1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)]!;
  }
}
