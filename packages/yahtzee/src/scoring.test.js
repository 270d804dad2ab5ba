import { expect, test } from "vitest";
import { LOWER, modelPoints, UPPER, YACHT_MODEL, YATZY_MODEL } from "../test/model.js";
import { longestRun } from "./scoring.ts";
import { YACHT, YAHTZEE, YATZY } from "./sheets.ts";

const ROLLS = Array.from({ length: 7776 }, (_, number) =>
  [...number.toString(6).padStart(5, "0")].map((digit) => Number(digit) + 1),
);

test("the boxes stand in the card's order, each under its rule", () => {
  expect(YAHTZEE.boxes).toEqual([...UPPER, ...LOWER]);
  expect(YAHTZEE.boxes.slice(5).map((box) => YAHTZEE.ruleOf(box))).toEqual([
    "upper",
    "of-a-kind",
    "of-a-kind",
    "full-house",
    "straight",
    "straight",
    "yahtzee",
    "chance",
  ]);
});

test.each([
  ...UPPER.map((box) => [box, 4651]),
  ["three-of-a-kind", 1656],
  ["four-of-a-kind", 156],
  ["full-house", 300],
  ["small-straight", 1200],
  ["large-straight", 240],
  ["yahtzee", 6],
  ["chance", 7776],
])("%s scores for %i of the 7,776 rolls, as the model does", (box, count) => {
  const points = ROLLS.map((dice) => YAHTZEE.pointsFor(box, dice));
  expect(points.filter(Boolean).length).toBe(count);
  expect(ROLLS.find((dice, index) => points[index] !== modelPoints(box, dice))).toBeUndefined();
});

test.each([
  ["12334", "small-straight", 30],
  ["34466", "small-straight", 0],
  ["12445", "small-straight", 0],
  ["33345", "three-of-a-kind", 18],
  ["14444", "full-house", 0],
  ["44444", "full-house", 0],
])("%s as %s is %i, which other programs got wrong", (dice, box, points) => {
  expect(YAHTZEE.pointsFor(box, [...dice].map(Number))).toBe(points);
});

test.each([
  [YATZY, YATZY_MODEL],
  [YACHT, YACHT_MODEL],
])("$title has the model's boxes, and its points for every roll", (sheet, model) => {
  expect(sheet.boxes).toEqual(Object.keys(model));
  for (const box of sheet.boxes)
    expect(
      ROLLS.find((dice) => sheet.pointsFor(box, dice) !== model[box](dice)),
      box,
    ).toBeUndefined();
});

test("of two runs as long, the higher is the longest", () => {
  expect(longestRun([1, 2, 5, 4, 4])).toEqual([4, 5]);
});
