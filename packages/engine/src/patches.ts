// What a reducer did to its data, as Immer's patches. `verify` compares these, so the same change must always give the same ones.
import type { Patch } from "immer";
import { canonical } from "./canonical.ts";
import { describePath } from "./changes.ts";
import { isNested } from "./copying.ts";
import { quote } from "./wording.ts";

type Path = Patch["path"];
type Holder = Record<string | number, unknown>;

/** What a value is and what to keep instead, unless JSON can hold its kind. */
function kindProblem(value: unknown): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number" || value === undefined)
    return Number.isFinite(value) ? undefined : `${value}. Mend what gave that, or keep null for "none"`;
  if (!isNested(value)) return `a ${typeof value}. Keep a number or a string instead`;
  // Not `Object.prototype`, of which a test runner's sandbox has another.
  if (Array.isArray(value) || !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype))
    return undefined;
  const kind = value.constructor.name;
  if (Symbol.iterator in value) return `a ${kind}. Keep a list instead: [...it]`;
  if (value instanceof Date) return "a Date. Keep a number instead";
  return `an instance of ${kind}. Keep only its fields: { ...it }`;
}

/** An object's fields that are `undefined` count as absent. */
const keysOf = (value: object): Path =>
  Array.isArray(value)
    ? [...value.keys()]
    : Object.keys(value).filter((key) => (value as Holder)[key] !== undefined);

/** Throws at the first part of a value that is not JSON. */
export function assertData(value: unknown, path: Path = ["game"], holders: unknown[] = []): void {
  const problem = holders.includes(value)
    ? "one of the objects that hold it. Keep an index or a name instead"
    : kindProblem(value);
  if (problem) throw new Error(`the data must be plain JSON, but ${describePath(path)} is ${problem}.`);
  if (!isNested(value)) return;
  const within = [...holders, value];
  for (const key of keysOf(value)) assertData((value as Holder)[key], [...path, key], within);
}

/** Whether a change is best told field by field, and the fields then come in their new order. The order at the top is not kept. */
function isPatchable(before: object, after: object, path: Path): boolean {
  if (Array.isArray(before) && Array.isArray(after))
    return before.length === after.length || (before.length > 0 && before.length < after.length);
  if (Array.isArray(before) || Array.isArray(after)) return false;
  if (path.length === 0) return true;
  const keys = keysOf(after);
  return keysOf(before)
    .filter((key) => keys.includes(key))
    .every((key, place) => key === keys[place]);
}

const LONGEST_SHORT_LIST = 12;

/** Such a list, as of dice, is easier to read whole than as several changes. */
const isShortList = (value: object): boolean =>
  Array.isArray(value) && value.length <= LONGEST_SHORT_LIST && !value.some(isNested);

const ownField = (holder: object, key: string | number): unknown =>
  Object.hasOwn(holder, key) ? (holder as Holder)[key] : undefined;

function fieldPatches(before: object, after: object, path: Path): Patch[] {
  const patches: Patch[] = keysOf(before)
    .filter((key) => ownField(after, key) === undefined)
    .map((key) => ({ op: "remove", path: [...path, key] }));
  for (const key of keysOf(after)) {
    for (const patch of patchesBetween(ownField(before, key), ownField(after, key), [...path, key]))
      patches.push(patch);
  }
  return patches;
}

/**
 * Small patches from one value to another. Immer's own would need a draft, on which `structuredClone` throws,
 * and would tell of a returned copy only that all of it is new.
 */
export function patchesBetween(before: unknown, after: unknown, path: Path = []): Patch[] {
  if (before === after) return [];
  if (isNested(before) && isNested(after) && isPatchable(before, after, path)) {
    const patches = fieldPatches(before, after, path);
    if (patches.length < 2 || !isShortList(after)) return patches;
  }
  const op = before === undefined ? "add" : "replace";
  const text = JSON.stringify(after);
  if (text === canonical(after)) return [{ op, path, value: JSON.parse(text) }];
  // A log would put this value's keys in another order, so it is built up field by field.
  const empty = Array.isArray(after) ? [] : {};
  return [{ op, path, value: empty }, ...fieldPatches(empty, after as object, path)];
}

/** `stake is now 0; banked[1] is now 12` */
export function describePatches(patches: readonly Patch[]): string {
  const isBuiltUp = ({ path }: Patch, next?: Patch) =>
    String(next?.path.slice(0, -1)) === String(path) && next?.op === "add";
  const told = patches
    .filter((patch, place) => !isBuiltUp(patch, patches[place + 1]))
    .map(({ op, path, value }) => {
      return `${describePath(path) || "game"} is ${op === "remove" ? "gone" : `now ${quote(value)}`}`;
    });
  return told.join("; ") || "Nothing changed";
}
