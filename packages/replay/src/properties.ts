import { InputError, isRecord, messageOf, type PlayedMove, type Property, quote } from "@dicetrace/engine";
import { freeze } from "immer";

export function assertProperties(value: unknown): asserts value is Property[] {
  if (!Array.isArray(value) || value.length === 0) {
    throw new InputError("the properties must be a list of one or more { name, holds } objects.");
  }
  for (const [index, each] of value.entries()) {
    if (!isRecord(each) || typeof each.name !== "string" || typeof each.holds !== "function") {
      throw new InputError(`property ${index + 1} needs a name and a holds function.`);
    }
  }
}

/** How a move breaks a property ("is false", "threw …"), or `undefined` if it holds. */
export function breach(
  property: Property,
  move: PlayedMove,
  history: () => readonly PlayedMove[],
): string | undefined {
  // A property that changed the game under it would make the next one's result a lie.
  freeze(move, true);
  try {
    const result: unknown = property.holds({
      ...move,
      get history() {
        return history();
      },
    });
    if (result instanceof Promise) {
      result.catch(() => {});
      return "returned a promise, not true or false";
    }
    if (result) return undefined;
    return result === false
      ? "is false"
      : `returned ${result === undefined ? "nothing" : quote(result)}, not true`;
  } catch (error) {
    return `threw ${quote(messageOf(error))}`;
  }
}

/** The moves before the current one. A property gets a list of its own, and pays for it only if it looks. */
export class History {
  readonly #moves: PlayedMove[] = [];
  #lent: PlayedMove[] = [];

  add(move: PlayedMove): void {
    this.#moves.push(move);
  }

  readonly view = (): readonly PlayedMove[] => {
    const last = this.#lent.length - 1;
    const meddled = this.#lent[0] !== this.#moves[0] || this.#lent[last] !== this.#moves[last];
    if (meddled) this.#lent = [];
    while (this.#lent.length < this.#moves.length) this.#lent.push(this.#moves[this.#lent.length]!);
    return this.#lent;
  };
}
