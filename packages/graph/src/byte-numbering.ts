import { Column } from "./graph.ts";

const FREE = -1;

/** FNV-1a, with its high bits folded into the low ones, which pick a slot. */
function hashOf(bytes: readonly number[]): number {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash ^ (hash >>> 16);
}

/**
 * Numbers lists of bytes from 0, in the order in which they are first met. A Map of strings would do the same,
 * but for millions of short keys it takes several times the memory, and the garbage collector must walk it.
 */
export class ByteNumbering {
  /** All the keys, end to end. Key `n` runs from `starts[n]` up to `starts[n + 1]`. */
  readonly #bytes = new Column(Uint8Array);
  readonly #starts = new Column(Float64Array);
  readonly #hashes = new Column(Int32Array);
  /** Each key's number, in the first slot that was free from where its hash points. At least half are free. */
  #slots = new Int32Array(16).fill(FREE);

  constructor() {
    this.#starts.push(0);
  }

  get size(): number {
    return this.#hashes.length;
  }

  keyAt(number: number): Uint8Array {
    return this.#bytes.items.subarray(this.#starts.at(number), this.#starts.at(number + 1));
  }

  find(key: readonly number[]): number | undefined {
    const number = this.#slots[this.#slotOf(hashOf(key), key)];
    return number === FREE ? undefined : number;
  }

  numberOf(key: readonly number[]): number {
    const hash = hashOf(key);
    const slot = this.#slotOf(hash, key);
    if (this.#slots[slot] !== FREE) return this.#slots[slot]!;
    this.#slots[slot] = this.size;
    this.#hashes.push(hash);
    for (const byte of key) this.#bytes.push(byte);
    this.#starts.push(this.#bytes.length);
    if (this.size * 2 > this.#slots.length) this.#grow();
    return this.size - 1;
  }

  /** The slot that has the key, or else the free one where it belongs. */
  #slotOf(hash: number, key?: readonly number[]): number {
    const last = this.#slots.length - 1;
    for (let slot = hash & last; ; slot = (slot + 1) & last) {
      const number = this.#slots[slot]!;
      if (number === FREE || (key && this.#isKeyOf(number, key))) return slot;
    }
  }

  #isKeyOf(number: number, key: readonly number[]): boolean {
    const start = this.#starts.at(number);
    if (this.#starts.at(number + 1) - start !== key.length) return false;
    return key.every((byte, index) => this.#bytes.at(start + index) === byte);
  }

  #grow(): void {
    this.#slots = new Int32Array(this.#slots.length * 2).fill(FREE);
    for (let number = 0; number < this.size; number++)
      this.#slots[this.#slotOf(this.#hashes.at(number))] = number;
  }
}
