import type { State } from "@dicetrace/engine";

const LIST = 0;
const OBJECT = 1;
const END = 2;
const FIRST_LEAF = 3;
/** A code below this takes one byte. A larger one is written in this base, lowest digit first, all but the last marked. */
const BASE = 128;
/** How many arguments one call can be trusted to take. */
const MOST_ARGUMENTS = 10_000;

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function textOf(bytes: number[]): string {
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS) {
    pieces.push(String.fromCharCode(...bytes.slice(at, at + MOST_ARGUMENTS)));
  }
  return pieces.join("");
}

/**
 * Packs states into short strings, which are the same only for equal states. A search keeps one for every state that
 * it reaches, so each name and value gets a number when it is first met. That takes a third of the room of JSON.
 */
export class Packer {
  readonly #codes = new Map<unknown, number>();
  readonly #leaves: unknown[] = [];

  pack(state: State): string {
    const bytes: number[] = [];
    this.#write(state, bytes);
    return textOf(bytes);
  }

  /** The state again, frozen. */
  unpack(packed: string): State {
    let at = 0;
    const readCode = (): number => {
      const byte = packed.charCodeAt(at++);
      return byte < BASE ? byte : byte - BASE + BASE * readCode();
    };
    const read = (code: number): unknown => {
      if (code >= FIRST_LEAF) return this.#leaves[code - FIRST_LEAF];
      const items: unknown[] = [];
      for (let next = readCode(); next !== END; next = readCode()) {
        items.push(code === LIST ? read(next) : [read(next), read(readCode())]);
      }
      return Object.freeze(code === LIST ? items : Object.fromEntries(items as [string, unknown][]));
    };
    return read(readCode()) as State;
  }

  #write(value: unknown, bytes: number[]): void {
    if (Array.isArray(value)) {
      bytes.push(LIST);
      for (const item of value) this.#write(item, bytes);
      bytes.push(END);
    } else if (isPlainObject(value)) {
      bytes.push(OBJECT);
      for (const name in value) {
        this.#writeLeaf(name, bytes);
        this.#write(value[name], bytes);
      }
      bytes.push(END);
    } else {
      // Whatever is not JSON, such as a Set, equals only itself.
      this.#writeLeaf(value, bytes);
    }
  }

  #writeLeaf(leaf: unknown, bytes: number[]): void {
    let code = this.#codes.get(leaf);
    if (code === undefined) {
      code = FIRST_LEAF + this.#leaves.length;
      this.#leaves.push(leaf);
      this.#codes.set(leaf, code);
    }
    for (; code >= BASE; code = Math.floor(code / BASE)) bytes.push(BASE + (code % BASE));
    bytes.push(code);
  }
}
