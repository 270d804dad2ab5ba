import { seededDice } from "@dicetrace/engine";
import { expect, test } from "vitest";
import { DiceTally } from "./dice-tally.ts";

/** The warnings about games that claim some dice, and were thrown with others. */
function warningsOf(claimed, thrown = claimed, { games = 1, moves = 2000 } = {}) {
  const tally = new DiceTally();
  for (let seed = 0; seed < games; seed++) {
    tally.startGame();
    for (let seq = 1; seq <= moves; seq++)
      tally.add({ ...claimed, faces: seededDice(seed)(thrown, seq), evidence: "faces" });
  }
  return tally.report(1e-4).warnings;
}

const loaded = { count: 2, sides: 4, values: [-1, 0, 0, 0] };
const thenD8 = (sides) => ({ count: 1, sides: 6, next: () => ({ count: 1, sides }) });

test.each([
  ["a loaded die", loaded],
  ["a hundred sorted coins, though they come in runs", { count: 100, sides: 2, sorted: true }],
  ["a d6 with a d8", thenD8(8)],
])("dice that fall as they say are not accused: %s", (_, dice) => {
  expect(warningsOf(dice)).toEqual([]);
});

test("sorted dice are not accused over many short games, whose openings are partly alike", () => {
  const dice = { count: 5, sides: 6, sorted: true };
  expect(warningsOf(dice, dice, { games: 1500, moves: 2 })).toEqual([]);
});

test("a die that falls evenly, though its values load it, is lopsided", () => {
  const [warning] = warningsOf(loaded, { count: 2, sides: 2, values: [-1, 0] });
  expect(warning).toMatch(/lopsided: it shows -1 in (49|50|51)\.\d% of 4,000 rolls, where 25\.0% is fair/);
});

test("a later die is held to its own sides", () => {
  expect(warningsOf(thenD8(8), thenD8(6))).toEqual([expect.stringContaining("never shows 7 or 8")]);
});
