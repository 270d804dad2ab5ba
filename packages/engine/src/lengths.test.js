import { expect, test } from "vitest";
import { sum } from "./dice.ts";
import { lengthChart, lengthRanges } from "./lengths.ts";

/** Each length from `first` to `last` is as likely. With the rest of `ending`, the game never ends. */
const evenly =
  (first, last, ending = 1) =>
  (length) =>
    (ending * Math.min(last - first + 1, Math.max(0, last - length))) / (last - first + 1);

test("a short game has a range for each length, and the last has no end", () => {
  const ranges = lengthRanges(3, (length) => Math.min(1, 2 ** (2 - length)));
  expect(ranges).toHaveLength(15);
  expect(ranges.slice(0, 2)).toEqual([
    { from: 3, to: 3, chance: 1 / 2 },
    { from: 4, to: 4, chance: 1 / 4 },
  ]);
  expect(ranges.at(-1)).toEqual({ from: 17, to: null, chance: 2 ** -14 });
});

test.each([1, 1 / 100])(
  "a long game that ends with the chance %d has equal ranges, which hold nearly all",
  (ending) => {
    const ranges = lengthRanges(10, evenly(10, 1009, ending));
    const width = ranges[1].from - 10;
    expect(ranges.map(({ from }) => from)).toEqual(ranges.map((_, index) => 10 + index * width));
    expect(ranges[0]).toEqual({
      from: 10,
      to: 9 + width,
      chance: expect.closeTo((ending * width) / 1000, 12),
    });
    expect(sum(ranges.map(({ chance }) => chance))).toBeCloseTo(ending, 12);
    expect(ranges.at(-1).chance).toBeLessThanOrEqual(0.02 * ending);
    expect(ranges.at(-3).chance).toBeGreaterThan(0);
  },
);

test("a chart has bars in proportion, up to the last range that can happen", () => {
  const chart = (...lengths) =>
    lengthChart(
      "Moves",
      lengths.map(([from, to, chance]) => ({ from, to, chance })),
    );
  expect(chart([9, 9, 0.8], [10, 11, 0], [12, null, 0.2])).toEqual([
    "",
    "Moves",
    expect.stringMatching(/^ {6}9 +80\.0+% +█{40}$/),
    expect.stringMatching(/^ {2}10–11 +0(\.0+)?% *$/),
    expect.stringMatching(/^ {4}12\+ +20\.0+% +█{10}$/),
  ]);
  expect(chart([1, 1, 1], [2, null, 0])).toHaveLength(3);
});
