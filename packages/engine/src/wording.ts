import { distance } from "fastest-levenshtein";

const LONGEST_QUOTE = 120;

/** A user's text or value inside a message: quoted, on one line, and not too long. */
export function quote(value: unknown): string {
  const text = typeof value === "function" ? "a function" : (JSON.stringify(value) ?? "nothing");
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** `1,000,000`. Intl would do it, at the price of loading its data at every start. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;

export const percent = (share: number, digits = 1): string => `${(share * 100).toFixed(digits)}%`;

export const signed = (value: number, digits: number): string =>
  `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(digits)}`;

/** `a, b and c` */
export function listed(items: readonly (string | number)[], word = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}

/** The known name that was probably meant, if any is close. */
export function nearestName(given: string, known: readonly string[]): string | undefined {
  const away = (name: string) => distance(given.toLowerCase(), name.toLowerCase());
  const [nearest] = known.toSorted((a, b) => away(a) - away(b));
  if (nearest !== undefined && away(nearest) <= Math.max(2, nearest.length / 3)) return nearest;
  return known.find((name) => given.toLowerCase().endsWith(name.toLowerCase()));
}

/** The end of a message about an unknown name: the nearest known one, and all of them. */
export function suggest(given: string, known: readonly string[]): string {
  if (known.length === 0) return "There are none.";
  const guess = nearestName(given, known);
  return `${guess ? `Did you mean ${guess}? ` : ""}Known: ${known.join(", ")}.`;
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** Lays rows out in columns. Those whose numbers are in `right` are aligned to the right. */
export function columns(rows: readonly (readonly string[])[], right: readonly number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const padded = (cell: string, column: number) =>
    right.includes(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!);
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}
