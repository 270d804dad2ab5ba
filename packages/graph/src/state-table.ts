import { ByteNumbering } from "./byte-numbering.ts";
import { Numbering } from "./explore.ts";
import { FieldOrders } from "./field-orders.ts";

/** What a code stands for. Whole numbers below `SMALL` stand for themselves, and any other leaf gets a code when it is first met. */
const SMALL = 110;
const LIST = SMALL;
const OBJECT = SMALL + 1;
const FIRST_LEAF = SMALL + 2;
/** A code below this takes one byte. A larger one is written in this base, lowest digit first, all but the last marked. */
const BASE = 128;

const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function writeCode(code: number, bytes: number[]): void {
  let rest = code;
  for (; rest >= BASE; rest = Math.floor(rest / BASE)) bytes.push(BASE + (rest % BASE));
  bytes.push(rest);
}

/**
 * Numbers states from 0, and keeps each as a few bytes. Equal JSON gets one number, whatever the order of its keys.
 * Whatever is not JSON, such as a Set, equals only itself.
 */
export class StateTable<S = unknown> {
  /** Whether one state has been met with its keys in two orders. */
  hasMergedOrders = false;
  readonly #numbering = new ByteNumbering();
  readonly #leaves = new Numbering<unknown>();
  readonly #orders = new FieldOrders();
  /** For the few states that have an object in an unusual order, the order of each of their objects. */
  readonly #ownOrders = new Map<number, number[]>();
  /** The same, of the state that was packed last. */
  #packedOrders: number[] = [];
  #isUnusual = false;

  get size(): number {
    return this.#numbering.size;
  }

  find(state: S): number | undefined {
    return this.#numbering.find(this.#pack(state));
  }

  numberOf(state: S): number {
    const { size } = this;
    const number = this.#numbering.numberOf(this.#pack(state));
    const orders = this.#isUnusual ? this.#packedOrders : undefined;
    if (number === size && orders) this.#ownOrders.set(number, orders);
    else if (orders || this.#ownOrders.size > 0)
      this.hasMergedOrders ||= String(orders) !== String(this.#ownOrders.get(number));
    return number;
  }

  /** A state exactly as it was first met, frozen. */
  stateAt(number: number): S {
    const packed = this.#numbering.keyAt(number);
    const ownOrders = this.#ownOrders.get(number)?.values();
    let at = 0;
    const readCode = (): number => {
      const byte = packed[at++]!;
      return byte < BASE ? byte : byte - BASE + BASE * readCode();
    };
    const readList = (): unknown[] => {
      const items: unknown[] = [];
      for (let left = readCode(); left > 0; left--) items.push(read());
      return items;
    };
    const readObject = (): object => {
      const usual = this.#orders.all[readCode()]!;
      const own = ownOrders ? this.#orders.all[ownOrders.next().value!]! : usual;
      const fields = { ...own.blank };
      for (const name of usual.names) fields[name] = read();
      return fields;
    };
    const read = (): unknown => {
      const code = readCode();
      if (code === LIST || code === OBJECT) return Object.freeze(code === LIST ? readList() : readObject());
      return code < SMALL ? code : this.#leaves.keys[code - FIRST_LEAF];
    };
    return read() as S;
  }

  #pack(state: S): number[] {
    const bytes: number[] = [];
    this.#packedOrders = [];
    this.#isUnusual = false;
    this.#write(state, bytes);
    return bytes;
  }

  #write(value: unknown, bytes: number[]): void {
    if (typeof value === "number" && value >= 0 && value < SMALL && Number.isInteger(value)) {
      bytes.push(value | 0);
    } else if (Array.isArray(value)) {
      bytes.push(LIST);
      writeCode(value.length, bytes);
      for (let index = 0; index < value.length; index++) this.#write(value[index], bytes);
    } else if (isPlainObject(value)) {
      const order = this.#orders.of(value);
      this.#packedOrders.push(order.code);
      this.#isUnusual ||= order !== order.first;
      bytes.push(OBJECT);
      writeCode(order.first.code, bytes);
      for (const name of order.first.names) this.#write(value[name], bytes);
    } else {
      writeCode(FIRST_LEAF + this.#leaves.numberOf(value), bytes);
    }
  }
}
