const LEADING_KEYS = ["format", "version", "seq", "type", "command", "faces", "player", "players", "size"];
const RANKS = new Map([
  ...LEADING_KEYS.map((key, index) => [key, index - LEADING_KEYS.length] as const),
  ["rule", 1],
]);

const byCanonicalOrder = (a: string, b: string): number =>
  (RANKS.get(a) ?? 0) - (RANKS.get(b) ?? 0) || (a < b ? -1 : 1);

function isInOrder(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (Array.isArray(value)) return value.every(isInOrder);
  let previous: string | undefined;
  for (const key in value) {
    if (previous !== undefined && byCanonicalOrder(previous, key) > 0) return false;
    if (!isInOrder((value as Record<string, unknown>)[key])) return false;
    previous = key;
  }
  return true;
}

/** JSON without spaces, its keys in the order that `docs/log-format.md` defines. */
export function canonical(value: unknown): string {
  if (isInOrder(value)) return JSON.stringify(value) ?? "null";
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  const fields = Object.entries(value as object)
    .filter(([, field]) => field !== undefined)
    .sort(([a], [b]) => byCanonicalOrder(a, b))
    .map(([key, field]) => `${JSON.stringify(key)}:${canonical(field)}`);
  return `{${fields.join(",")}}`;
}
