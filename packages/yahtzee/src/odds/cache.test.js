import { expect, test, vi } from "vitest";
import { YAHTZEE } from "../sheets.ts";
import { cachedSolution } from "./cache.ts";
import { solve } from "./solver.ts";
import { Layout } from "./table.ts";

vi.mock("./solver.ts", () => ({
  solve: vi.fn((layout, rule) => ({ layout, rule, table: new Float64Array(layout.length).fill(1.5, 0, 9) })),
}));

test("a whole cache is used, and a damaged one is solved again", () => {
  let stored;
  const cache = { read: () => stored, write: (_name, parts) => (stored = Buffer.concat(parts)) };
  const solvesAgain = (rule) => {
    solve.mockClear();
    expect(cachedSolution(new Layout(YAHTZEE), rule, 1, cache).table[8]).toBe(1.5);
    return solve.mock.calls.length > 0;
  };
  expect(solvesAgain("free")).toBe(true);
  expect(solvesAgain("free")).toBe(false);
  stored[70] ^= 1;
  expect(solvesAgain("free")).toBe(true);
  stored = stored.subarray(0, 1000);
  expect(solvesAgain("free")).toBe(true);
  expect(solvesAgain("none")).toBe(true);
  expect(solvesAgain("none")).toBe(false);
});
