import fc from "fast-check";
import { expect, test } from "vitest";
import { StateTable } from "./state-table.ts";

const SEEDED = { seed: 1, numRuns: 200 };

const reordered = (value, order) => {
  if (Array.isArray(value)) return value.map((item) => reordered(item, order));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(order(Object.keys(value)).map((key) => [key, reordered(value[key], order)]));
};
const sortedText = (value) => JSON.stringify(reordered(value, (keys) => keys.sort()));

const smallJson = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(0, 1, "1", null),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
  ),
})).value;

test("any JSON comes back as it was", () => {
  const table = new StateTable();
  const comesBack = (text) => JSON.stringify(table.stateAt(table.numberOf(JSON.parse(text)))) === text;
  fc.assert(fc.property(fc.json(), comesBack), SEEDED);
});

test("states share a number just if they are equal, and each comes back in the order in which it was first met", () => {
  const holds = (drawn) => {
    const states = [...drawn.slice(1), ...drawn.map((state) => reordered(state, (keys) => keys.reverse()))];
    const table = new StateTable();
    const first = (state) => states.find((other) => sortedText(other) === sortedText(state));
    const numbers = states.map((state) => table.numberOf(state));
    const text = (list) => JSON.stringify(list);
    expect(text(numbers.map((number) => table.stateAt(number)))).toBe(text(states.map(first)));
    expect(table.size).toBe(new Set(states.map(sortedText)).size);
    expect(table.hasMergedOrders).toBe(text(states) !== text(states.map(first)));
  };
  fc.assert(fc.property(fc.array(smallJson, { maxLength: 6 }), holds), SEEDED);
});

test("finding a state does not add it", () => {
  const table = new StateTable();
  table.numberOf({ at: 1 });
  expect([table.find({ at: 1 }), table.find({ at: 2 }), table.size]).toEqual([0, undefined, 1]);
});

test("a state with very many different values comes back too, frozen", () => {
  const table = new StateTable();
  const state = { values: [...Array(70_000).keys()] };
  const { values } = table.stateAt(table.numberOf(state));
  expect([String(values), Object.isFrozen(values)]).toEqual([String(state.values), true]);
});

test("what JSON would blur stays apart", () => {
  const table = new StateTable();
  const values = [null, undefined, Number.NaN, "null", new Set([1]), new Set([2]), {}, [], 0.5, 0, -1];
  expect(values.map((value) => table.numberOf({ value }))).toEqual([...values.keys()]);
});

test("orders count as merged only once one state has come in two, whichever came first", () => {
  const isMerged = (...states) => {
    const table = new StateTable();
    for (const state of states) table.numberOf(state);
    return table.hasMergedOrders;
  };
  const usual = { a: 0, b: 0 };
  expect(isMerged(usual, { b: 1, a: 1 }, { b: 1, a: 1 }, usual)).toBe(false);
  expect(isMerged(usual, { b: 1, a: 1 }, { a: 1, b: 1 })).toBe(true);
  expect(isMerged(usual, { b: 0, a: 0 })).toBe(true);
});

test("a state of a million bytes comes back", () => {
  const table = new StateTable();
  expect(table.stateAt(table.numberOf(Array(1_000_000).fill(1)))).toHaveLength(1_000_000);
});
