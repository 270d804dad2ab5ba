import type { PlayedMove } from "@dicetrace/engine";

/** Up to this length, every reader gets a copy. Beyond it, copying at each move would take quadratic time. */
const LONGEST_COPIED = 1000;

/** The moves before the current one. What a reader does to the list that it is lent, the next one never sees. */
export class History {
  readonly #moves: PlayedMove[] = [];
  #lent: PlayedMove[] = [];

  add(move: PlayedMove): void {
    this.#moves.push(move);
  }

  readonly view = (): readonly PlayedMove[] => {
    if (this.#moves.length <= LONGEST_COPIED) return this.#moves.slice();
    const lent = this.#lent;
    while (lent.length < this.#moves.length) lent.push(this.#moves[lent.length]!);
    const giveUp = () => {
      this.#lent = [];
      return true;
    };
    // Every write to a list, `sort` and `length = 0` included, comes down to one of these two.
    return new Proxy(lent, {
      defineProperty: (list, key, field) => giveUp() && Reflect.defineProperty(list, key, field),
      deleteProperty: (list, key) => giveUp() && Reflect.deleteProperty(list, key),
    });
  };
}
