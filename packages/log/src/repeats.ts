import type { Move } from "@dicetrace/engine";

const MOST_REMEMBERED = 4096;
const LONGEST_REMEMBERED = 1024;
/** After so many new lines in a row, looking costs a log more than it saves. */
const MOST_MISSES = 500;

/**
 * Most lines of a long game repeat an earlier one in all but `seq` and `sum`. Remembering what their middles
 * said saves parsing and checking them again, which is half the work of reading. Such moves share their
 * command, faces and events.
 */
export class Repeats {
  readonly #known = new Map<string, Move>();
  #misses = 0;

  /** `middle` is a line's text between its `seq` and its `sum`. */
  recall(middle: string, seq: number): Move | undefined {
    if (this.#misses > MOST_MISSES) return undefined;
    const known = this.#known.get(middle);
    this.#misses = known ? 0 : this.#misses + 1;
    return known && { seq, command: known.command, faces: known.faces, events: known.events };
  }

  remember(middle: string, move: Move): void {
    if (this.#misses > MOST_MISSES) return;
    if (this.#known.size === MOST_REMEMBERED || middle.length > LONGEST_REMEMBERED) return;
    // A slice would keep the whole chunk that it was cut from in memory.
    this.#known.set(structuredClone(middle), move);
  }
}
