// Notes what some code reads of a piece of JSON.
import { isNested, isPlainObject } from "./copying.ts";

/** Stands for a field's name in a read that lists all of them. */
const ALL_KEYS = Symbol("all keys");

/** One look at a list or an object. Those are numbered in the order in which they were reached, from 0 for the whole. */
export interface Read {
  holder: number;
  key: PropertyKey;
}

const LIST = Symbol("a list");
const OBJECT = Symbol("an object");
const INSTANCE = Symbol("neither a list nor a plain object");
const ABSENT = Symbol("absent");
const MINUS_ZERO = Symbol("−0");

export type Holder = Record<PropertyKey, unknown>;

/** Most commands have only a type, and every move lists their keys. */
const textOfKeys = (keys: string[]): string =>
  keys.length === 1 && keys[0] === "type" ? "type" : JSON.stringify(keys);

/** All that a read shows, as a key for a Map. A list or an object shows only what it is, and joins the holders. */
export function resultOf({ holder, key }: Read, holders: Holder[]): unknown {
  const from = holders[holder]!;
  if (key === ALL_KEYS) return textOfKeys(Object.keys(from));
  const value = from[key];
  if (value === undefined) return key in from ? undefined : ABSENT;
  if (!isNested(value)) return Object.is(value, -0) ? MINUS_ZERO : value;
  holders.push(value as Holder);
  if (Array.isArray(value)) return LIST;
  return isPlainObject(value) ? OBJECT : INSTANCE;
}

/** Gives a stand-in for a value, and lists the first read of each of its parts. */
export class ReadRecorder<T extends object> {
  readonly standIn: T;
  readonly reads: { read: Read; result: unknown }[] = [];
  /** Whether the code did what the reads do not account for, such as a write. Its answer is then worth nothing. */
  isSpoilt = false;
  readonly #holders: Holder[];

  constructor(value: T) {
    this.#holders = [value as Holder];
    this.standIn = this.#standInFor(0) as T;
  }

  readonly #spoil = (): false => {
    this.isSpoilt = true;
    return false;
  };

  #standInFor(holder: number): object {
    const real = this.#holders[holder]!;
    const isList = Array.isArray(real);
    const given = new Map<PropertyKey, unknown>();
    const look = (key: PropertyKey): unknown => {
      if (isList && key !== "length" && key in Array.prototype) return real[key];
      if (!given.has(key)) given.set(key, this.#record({ holder, key }));
      return given.get(key);
    };
    // A proxy may not give stand-ins for the parts of a frozen object. A copy serves, and is what `console.log` shows.
    return new Proxy(isList ? [...real] : { ...real }, {
      get: (_copy, key) => look(key),
      has(_copy, key) {
        look(key);
        return key in real;
      },
      ownKeys() {
        look(ALL_KEYS);
        return Reflect.ownKeys(real);
      },
      getOwnPropertyDescriptor(copy, key) {
        const value = look(key);
        return Object.hasOwn(real, key)
          ? { ...Reflect.getOwnPropertyDescriptor(copy, key), value }
          : undefined;
      },
      set: this.#spoil,
      defineProperty: this.#spoil,
      deleteProperty: this.#spoil,
      setPrototypeOf: this.#spoil,
      preventExtensions: this.#spoil,
      isExtensible: () => !this.#spoil(),
    });
  }

  #record(read: Read): unknown {
    const result = resultOf(read, this.#holders);
    this.reads.push({ read, result });
    if (result === INSTANCE) this.#spoil();
    if (result === LIST || result === OBJECT) return this.#standInFor(this.#holders.length - 1);
    return this.#holders[read.holder]![read.key];
  }
}
