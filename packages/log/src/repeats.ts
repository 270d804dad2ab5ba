import type { Move } from "@dicetrace/engine";

const MOST_REMEMBERED = 4096;
const LONGEST_REMEMBERED = 1024;

/** As `structuredClone`, for JSON, and ten times as fast on values this small. */
function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const twin = { ...value };
  for (const key in twin) if (typeof twin[key] === "object") twin[key] = copy(twin[key]);
  return twin;
}

/**
 * Most lines of a long game repeat an earlier one in all but `seq` and `sum`. Remembering what their middles
 * said saves parsing and checking them again, which is half the work of reading.
 */
export class Repeats {
  readonly #known = new Map<string, Move>();

  /** `middle` is a line's text between its `seq` and its `sum`. */
  recall(middle: string, seq: number): Move | undefined {
    const known = this.#known.get(middle);
    return (
      known && { seq, command: copy(known.command), faces: copy(known.faces), events: copy(known.events) }
    );
  }

  remember(middle: string, move: Move): void {
    if (this.#known.size === MOST_REMEMBERED || middle.length > LONGEST_REMEMBERED) return;
    // A slice would keep the whole chunk that it was cut from in memory.
    this.#known.set(structuredClone(middle), copy(move));
  }
}
