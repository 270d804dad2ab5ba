// The two ways to solve a system, and the rows that they share.
import { expect, test } from "vitest";
import { Budget, exactly } from "./budget.ts";
import { eliminate } from "./elimination.ts";
import { iterate, sweepsNeeded } from "./iteration.ts";
import { SparseRows } from "./sparse-rows.ts";

/** From a full table of chances. What a row lacks of 1 leaves. */
function systemOf(table) {
  const onward = new SparseRows(table.length);
  for (const row of table) {
    for (const [to, chance] of row.entries()) if (chance > 0) onward.add(to, chance);
    onward.endRow();
  }
  const leaves = Float64Array.from(table, (row) => row.reduce((left, chance) => left - chance, 1));
  return { size: table.length, onward, leaves };
}

const plenty = () => new Budget(1e9);

test("a state that stays with half a chance takes 54 sweeps, as 2^−54 is the first power below 1e−16", () => {
  const system = systemOf([
    [0, 0],
    [0, 0.5],
  ]);
  expect([53, 54, 55].map((most) => sweepsNeeded(system, most, plenty()))).toEqual([undefined, 54, 54]);
});

test("each sweep adds one more step's earnings, and is charged for each entry", () => {
  const budget = plenty();
  const accumulate = iterate(
    systemOf([
      [0.5, 0],
      [0, 0.5],
    ]),
    3,
    budget,
  );
  expect([[...accumulate(Float64Array.of(0, 0))], budget.spent]).toEqual([[0, 0], 0]);
  expect([[...accumulate(Float64Array.of(0, 1))], budget.spent]).toEqual([[0, 1 + 1 / 2 + 1 / 4], 6]);
});

test("elimination of a full table costs about a third of the cube of its size", () => {
  const size = 60;
  const budget = plenty();
  const steps = eliminate(
    systemOf(Array(size).fill(Array(size).fill(1 / 64))),
    budget,
  )(new Float64Array(size).fill(1));
  // Each step leaves with the chance 4/64.
  for (const mean of steps) expect(mean).toBeCloseTo(16, 12);
  expect(budget.spent / (size ** 3 / 3)).toBeGreaterThan(1.05);
  expect(budget.spent / (size ** 3 / 3)).toBeLessThan(1.1);
});

test("rows hold 2^24 entries, and one more is too many for an exact answer", { tags: "heavy" }, () => {
  const rows = new SparseRows(3);
  while (rows.length < 2 ** 24) rows.add(1, 1);
  expect(exactly(() => rows.add(2, 1)).reason).toContain("more than the budget of 16,777,216 entries");
});
