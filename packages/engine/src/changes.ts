import { copyOf } from "./copying.ts";

/** One field of a state that differs between two states. A side that lacks the field is absent. */
export interface Change {
  path: (string | number)[];
  before?: unknown;
  after?: unknown;
}

type Branch = Record<string | number, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === "object" && value !== null;

const lengthOf = (value: Branch) => (Array.isArray(value) ? value.length : undefined);

/** Whether there is no change between two values. It is far quicker than listing them. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (!isBranch(one) || !isBranch(other) || lengthOf(one) !== lengthOf(other)) return false;
  if (Array.isArray(one)) return one.every((item, index) => isSame(item, other[index]));
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

/** The smallest fields in which two values differ. A list that changed its length counts as one field. */
export function changesBetween(before: unknown, after: unknown, path: Change["path"] = []): Change[] {
  if (Object.is(before, after)) return [];
  if (!isBranch(before) || !isBranch(after)) return [{ path, before, after }];
  if (lengthOf(before) !== lengthOf(after)) return [{ path, before, after }];
  const keys = Array.isArray(after) ? [...after.keys()] : Object.keys({ ...before, ...after });
  return keys.flatMap((key) => changesBetween(before[key], after[key], [...path, key]));
}

/** Makes these changes to a state, in place. */
export function applyChanges(state: object, changes: readonly Change[]): void {
  for (const { path, after } of changes) {
    const owner = path.slice(0, -1).reduce((branch, key) => branch[key] as Branch, state as Branch);
    const key = path.at(-1)!;
    if (after === undefined) delete owner[key];
    else owner[key] = copyOf(after);
  }
}

/** `cards[0].chance` */
export const describePath = (path: Change["path"]): string =>
  path.map((key, depth) => (typeof key === "number" ? `[${key}]` : `${depth > 0 ? "." : ""}${key}`)).join("");
