// A fast-check arbitrary as `setup`.
import { snakesAndLadders } from "dicetrace";
import { assertProperty, find, games } from "dicetrace/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const ALWAYS = { name: "always", holds: () => true };
const boardOf = (size) => ({ board: { size, ladders: [[2, 5]] } });
const sizes = (min, max) => fc.integer({ min, max }).map(boardOf);
/** Below 5 the game refuses the board, and only shrinking leads there. */
const shrinksTooFar = fc
  .noBias(fc.integer({ min: 0, max: 1000 }))
  .map((size) => boardOf(Math.ceil(size / 20)));

test("assertProperty tries each drawn setup, and proves nothing of the others", () => {
  const seen = new Set();
  const property = { name: "notes the size", holds: ({ setup }) => seen.add(setup.board.size).size > 0 };
  const checked = assertProperty(snakesAndLadders, property, {
    setup: sizes(6, 9),
    runs: 12,
    exhaustive: true,
  });
  expect([...seen].sort()).toEqual([6, 7, 8, 9]);
  expect(checked).toMatchObject({
    properties: [{ proven: false, reason: expect.stringContaining("drawn") }],
    explored: { complete: false },
    coverage: { proven: false },
    ends: { alwaysCan: null },
  });
});

test("a failure comes on the smallest setup that has it, in a short game", () => {
  const property = { name: "nobody reaches 23", holds: ({ after }) => Math.max(...after.positions) < 23 };
  const options = { setup: sizes(6, 60), vary: false, seed: 3 };
  expect(() => assertProperty(snakesAndLadders, property, options)).toThrow(
    /move 7 .*seed 3[\s\S]*"size":23,/,
  );
});

test("shrinking passes over the setups that the game refuses", () => {
  const never = { name: "never", holds: () => false };
  expect(() => assertProperty(snakesAndLadders, never, { setup: shrinksTooFar, vary: false })).toThrow(
    /"size":5,/,
  );
  const failed = fc.check(
    fc.property(games(snakesAndLadders, { setup: shrinksTooFar }), () => false),
    { seed: 1 },
  );
  expect(failed.counterexample[0].header.setup.board.size).toBe(5);
});

test("games keep what is drawn, and shrink it with the game", () => {
  const arbitrary = games(snakesAndLadders, { setup: sizes(6, 60) });
  const setups = fc.sample(arbitrary, { seed: 1, numRuns: 10 }).map(({ header }) => header.setup);
  expect(new Set(setups.map(({ board }) => board.size)).size).toBeGreaterThan(3);
  for (const { board } of setups) expect(board.jumps).toEqual([[2, 5]]);

  const isFine = ({ header, moves }) => header.setup.board.size < 17 || moves.length < 2;
  const [{ header, moves }] = fc.check(fc.property(arbitrary, isFine), { seed: 1 }).counterexample;
  expect([header.setup.board.size, moves.length]).toEqual([17, 2]);
});

test.each([
  [
    () => assertProperty(snakesAndLadders, ALWAYS, { setup: sizes(3, 3) }),
    /drew the setup .*"size":3.*filter/s,
  ],
  [() => fc.sample(games(snakesAndLadders, { setup: fc.nat() })), "a setup is an object"],
  [
    () => assertProperty(snakesAndLadders, ALWAYS, { setup: sizes(6, 9), mutate: true }),
    "mutate takes one setup",
  ],
  [() => find(snakesAndLadders, { case: "win", setup: sizes(6, 9) }), "not an arbitrary"],
])("a wrong use is an error that names the cause (%#)", (call, message) => {
  expect(call).toThrow(message);
});
