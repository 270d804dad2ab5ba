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
