import { columns, indented, percent } from "./wording.ts";

/** The chance that a game ends after `from` to `to` moves or turns. The last range has no end. */
export type Lengths = { from: number; to: number | null; chance: number }[];

const RANGES = 14;
const SHARE_IN_LAST_RANGE = 0.02;
const BAR_WIDTH = 40;

/** Equal ranges from the shortest game on. `endsLater` gives the chance that a game ends, but not within that length. */
export function lengthRanges(shortest: number, endsLater: (length: number) => number): Lengths {
  const rare = SHARE_IN_LAST_RANGE * endsLater(shortest - 1);
  let span = RANGES;
  while (endsLater(shortest + span) > rare) span = Math.ceil(span * 1.1);
  const width = Math.ceil(span / RANGES);
  return Array.from({ length: RANGES + 1 }, (_, index) => {
    const from = shortest + index * width;
    const to = index < RANGES ? from + width - 1 : null;
    return { from, to, chance: Math.max(0, endsLater(from - 1) - (to === null ? 0 : endsLater(to))) };
  });
}

/** A bar for each range, under a blank line and a title. */
export function lengthChart(title: string, lengths: Lengths): string[] {
  const tallest = Math.max(...lengths.map(({ chance }) => chance));
  const upToLastBar = lengths.slice(0, lengths.findLastIndex(({ chance }) => chance > 0) + 1);
  const rows = upToLastBar.map(({ from, to, chance }) => [
    to === from ? `${from}` : `${from}${to === null ? "+" : `–${to}`}`,
    percent(chance),
    "█".repeat(Math.round((BAR_WIDTH * chance) / tallest)),
  ]);
  return ["", title, ...indented(columns(rows, [0, 1]))];
}
