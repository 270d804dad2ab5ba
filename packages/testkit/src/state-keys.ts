import type { State } from "@dicetrace/engine";

const LIST = 0;
const OBJECT = 1;
const END = 2;
const FIRST_VALUE = 3;
/** A code below this takes one byte. A larger one is written in this base, its leading digits marked. */
const BASE = 128;
/** How many arguments one call can be trusted to take. */
const MOST_ARGUMENTS = 10_000;

function textOf(bytes: number[]): string {
  if (bytes.length <= MOST_ARGUMENTS) return String.fromCharCode(...bytes);
  return bytes.map((byte) => String.fromCharCode(byte)).join("");
}

/**
 * Makes a function that gives two states the same key only if they are equal. A search keeps a key for every state,
 * so it numbers each name and value as it first meets it, which takes a quarter of the room of JSON.
 */
export function stateKeys(): (state: State) => string {
  const codes = new Map<unknown, number>();
  let bytes: number[] = [];

  function writeLeaf(leaf: unknown): void {
    if (!codes.has(leaf)) codes.set(leaf, FIRST_VALUE + codes.size);
    let code = codes.get(leaf)!;
    for (; code >= BASE; code = Math.floor(code / BASE)) bytes.push(BASE + (code % BASE));
    bytes.push(code);
  }

  function write(value: unknown): void {
    if (Array.isArray(value)) {
      bytes.push(LIST);
      for (const item of value) write(item);
      bytes.push(END);
    } else if (isPlainObject(value)) {
      bytes.push(OBJECT);
      for (const name in value) {
        writeLeaf(name);
        write(value[name]);
      }
      bytes.push(END);
    } else {
      // Whatever else is not JSON, such as a Set, equals only itself.
      writeLeaf(value);
    }
  }

  return (state) => {
    bytes = [];
    write(state);
    return textOf(bytes);
  };
}

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
