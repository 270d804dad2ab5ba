/** Thrown where a figure cannot be had exactly. Its message is the reason. */
export class Inexact extends Error {}

/** A bound on arithmetic, counted in multiplications so that the outcome is the same on every machine. */
export class Budget {
  spent = 0;
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  spend(operations: number): void {
    this.spent += operations;
    if (this.spent > this.#limit) {
      throw new Inexact(
        `an exact answer needs more than the budget of ${this.#limit.toLocaleString("en-US")} operations`,
      );
    }
  }
}

/** A figure, or why there is none. */
export type Exactly<T> = { value: T; reason?: undefined } | { value: null; reason: string };

export function exactly<T>(compute: () => T): Exactly<T> {
  try {
    return { value: compute() };
  } catch (error) {
    if (!(error instanceof Inexact)) throw error;
    return { value: null, reason: `${error.message}; simulate gives an estimate` };
  }
}
