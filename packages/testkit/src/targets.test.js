import { expect, test } from "vitest";
import { distanceBetween, nearerTargets } from "./targets.ts";

test.each([
  [3, 3, 0],
  [3, 10, 7],
  ["a", "a", 0],
  ["3", 10, 1],
  [3, "10", 1],
  [null, { a: 5, b: 5 }, 1],
  [{ a: 5, b: 5 }, null, 1],
  ["ab", { a: 5, b: 5 }, 1],
  [[1, 9], [4, 2], 10],
  [{ a: 1, b: 50 }, { a: 3, c: 50, d: 50 }, 5],
])("the distance between %j and %j is %i", (a, b, distance) => {
  expect(distanceBetween(a, b)).toBe(distance);
});

test("nearer targets put a part back or shift every number, the greatest saving first", () => {
  expect(nearerTargets({ at: [9, -3], same: 1, name: "b" }, { at: [0, 0], same: 1, name: "a" })).toEqual([
    { name: "at", state: { at: [0, 0], same: 1, name: "b" } },
    { name: "at.0", state: { at: { 0: 0, 1: -3 }, same: 1, name: "b" } },
    { name: "back by about 2^2", state: { at: { 0: 3, 1: -3 }, same: 1, name: "b" } },
    { name: "at.1", state: { at: { 0: 9, 1: 0 }, same: 1, name: "b" } },
    { name: "back by about 2^1", state: { at: { 0: 6, 1: -3 }, same: 1, name: "b" } },
    { name: "back by about 2^0", state: { at: { 0: 8, 1: -2 }, same: 1, name: "b" } },
    { name: "name", state: { at: [9, -3], same: 1, name: "a" } },
  ]);
});

test("a shift counts from where each number began", () => {
  expect(nearerTargets({ at: 7 }, { at: 10 }).at(-1).state).toEqual({ at: 8 });
  expect(nearerTargets({ at: -7 }, { at: -10 }).at(-1).state).toEqual({ at: -8 });
});

test("what the start lacks, or has of another kind, is put back whole and never shifted", () => {
  const state = { added: [5], die: 6, held: null };
  expect(nearerTargets(state, { die: null, held: [0] })).toStrictEqual([
    { name: "added", state: { die: 6, held: null } },
    { name: "die", state: { ...state, die: null } },
    { name: "held", state: { ...state, held: [0] } },
  ]);
});
