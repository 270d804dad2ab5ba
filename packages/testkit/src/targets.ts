// States as places for a beam to aim at, with no knowledge of what their fields mean.
import { halvings } from "./edits.ts";

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** How unlike two pieces of JSON are: the sum of the gaps between their numbers, and 1 for any other leaf that differs. */
export function distanceBetween(a: unknown, b: unknown): number {
  if (a === b) return 0;
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b);
  if (!isNested(a) || !isNested(b)) return 1;
  let distance = 0;
  for (const key in a) distance += distanceBetween(a[key], b[key]);
  for (const key in b) if (!(key in a)) distance++;
  return distance;
}

export interface Target {
  /** How it was made. */
  name: string;
  /** Shaped like a state, though no game need reach it. */
  state: unknown;
}

/** Copies of a value, each with one of its parts put back as it was at the start. */
function* withPartsPutBack(value: unknown, start: unknown): Generator<Target> {
  if (!isNested(value) || !isNested(start)) return;
  for (const key in value) {
    const { [key]: _part, ...others } = value;
    yield { name: key, state: key in start ? { ...others, [key]: start[key] } : others };
    for (const inner of withPartsPutBack(value[key], start[key])) {
      yield { name: `${key}.${inner.name}`, state: { ...others, [key]: inner.state } };
    }
  }
}

/** A copy in which every number that has come further than `step` goes back by that much. Pieces keep their spacing. */
function shiftedBack(value: unknown, start: unknown, step: number): unknown {
  if (typeof value === "number" && typeof start === "number") {
    return Math.abs(value - start) > step ? value - Math.sign(value - start) * step : value;
  }
  if (!isNested(value) || !isNested(start)) return value;
  return Object.fromEntries(
    Object.keys(value).map((key) => [key, shiftedBack(value[key], start[key], step)]),
  );
}

/** Copies of a state that are nearer to the start, those that save most first. */
export function nearerTargets(state: unknown, start: unknown): Target[] {
  const shifted = [...halvings(Math.floor(distanceBetween(state, start)))].map((step) => ({
    name: `back by about 2^${Math.floor(Math.log2(step))}`,
    state: shiftedBack(state, start, step),
  }));
  const saving = (target: Target) => distanceBetween(target.state, state);
  return [...withPartsPutBack(state, start), ...shifted]
    .filter((target) => saving(target) > 0)
    .sort((a, b) => saving(b) - saving(a));
}
