import { expect, test } from "vitest";
import { anyThrow, diceFor, facesProblem, listedDice, seededDice, throwsOf, typedFaces } from "./dice.ts";
import { throwCount } from "./dice-throws.ts";

const need = (dice) => diceFor({ title: "Test", dice: () => dice }, { type: "Roll" }, {}, {});
const chances = (dice) =>
  Object.fromEntries([...throwsOf(need(dice))].map(({ faces, chance }) => [faces.join(" "), chance]));
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

const loaded = { count: 2, sides: 4, values: [0, -1, 0, 0] };
const five = { count: 5, sides: 6, sorted: true };
const sixRollsOn = { count: 1, sides: 6, next: (faces) => (faces.at(-1) === 6 ? sixRollsOn : undefined) };
const untilOne = { count: 1, sides: 6, next: (faces) => (faces.at(-1) === 1 ? undefined : untilOne) };
const draw = (deck, left) => ({
  count: 1,
  sides: deck.length,
  values: deck,
  next: (faces) => (left > 1 ? draw(deck.toSpliced(deck.indexOf(faces.at(-1)), 1), left - 1) : undefined),
});

test("repeated values load a die, and each list of faces comes once", () => {
  expect(chances(loaded)).toEqual({ "-1 -1": 1 / 16, "-1 0": 3 / 16, "0 -1": 3 / 16, "0 0": 9 / 16 });
});

test("five sorted dice fall in 252 ways, each as likely as all its orders", () => {
  const table = chances(five);
  expect(Object.keys(table)).toHaveLength(252);
  expect(table["1 2 3 4 5"] * 7776).toBeCloseTo(120, 9);
  expect(table["2 2 5 5 5"] * 7776).toBeCloseTo(10, 9);
  expect(table["6 6 6 6 6"] * 7776).toBeCloseTo(1, 9);
  expect(total(Object.values(table))).toBeCloseTo(1, 12);
});

test("cards drawn one by one are not put back", () => {
  const table = chances(draw([1, 1, 2], 2));
  expect(Object.keys(table)).toEqual(["1 1", "1 2", "2 1"]);
  for (const chance of Object.values(table)) expect(chance).toBeCloseTo(1 / 3, 12);
});

test("a next that ends leaves nothing out", () => {
  const throws = throwsOf(need({ count: 1, sides: 6, next: () => ({ count: 1, sides: 8 }) }));
  expect([...throws]).toHaveLength(48);
  expect(throws).toMatchObject({ complete: true, omitted: 0 });
});

test("a six that rolls on is followed until the rest is negligible, and has a mean of 4.2", () => {
  const throws = throwsOf(need(sixRollsOn));
  expect(total([...throws].map(({ faces, chance }) => total(faces) * chance))).toBeCloseTo(4.2, 10);
  expect(throws.complete).toBe(false);
  expect(throws.omitted).toBeGreaterThan(0);
  expect(throws.omitted).toBeLessThan(1e-13);
});

test("a next that branches for ever ends, and owns up to all that it left out", { tags: "heavy" }, () => {
  const throws = throwsOf(need(untilOne));
  const seen = total([...throws].map(({ chance }) => chance));
  expect(throws.complete).toBe(false);
  expect(throws.omitted).toBeGreaterThan(0.1);
  expect(seen + throws.omitted).toBeCloseTo(1, 9);
});

test("throws that were not read to the end are not called complete", () => {
  const throws = throwsOf(need(draw([1, 2, 3], 2)));
  const [first] = throws;
  expect([first.faces, throws.complete]).toEqual([[1, 2], false]);
});

test.each([
  ["values", loaded],
  ["sorted", { count: 3, sides: 3, sorted: true }],
  ["next", sixRollsOn],
  ["all three", { ...loaded, sorted: true, next: ([low]) => (low < 0 ? draw([5, 5, 7], 2) : undefined) }],
])("seeded dice keep to the listed chances: %s", (_, dice) => {
  const THROWS = 20_000;
  const seen = {};
  for (let seq = 1; seq <= THROWS; seq++) {
    const faces = seededDice(7)(need(dice), seq).join(" ");
    seen[faces] = (seen[faces] ?? 0) + 1;
  }
  const table = chances(dice);
  expect(Object.keys(table)).toEqual(expect.arrayContaining(Object.keys(seen)));
  for (const [faces, chance] of Object.entries(table)) {
    expect(Math.abs((seen[faces] ?? 0) - THROWS * chance)).toBeLessThan(4 * Math.sqrt(THROWS * chance) + 2);
  }
});

test("a seed gives a later die the face that it would give in that place of one throw", () => {
  const chained = need({ count: 1, sides: 6, next: () => ({ count: 2, sides: 6 }) });
  expect(seededDice(7)(chained, 3)).toEqual(seededDice(7)({ count: 3, sides: 6 }, 3));
});

test("a list is used up throw by throw, and sorted where the dice are", () => {
  const dice = listedDice([6, 6, 2, 5, 4, 3, 2, 1, 6]);
  expect(dice(need(sixRollsOn))).toEqual([6, 6, 2]);
  expect(dice(need(five))).toEqual([1, 2, 3, 4, 5]);
  expect(dice(need(sixRollsOn))).toBeUndefined();
});

test.each([
  [loaded, [0, 1], "a die that shows -1 or 0 cannot show 1"],
  [five, [1, 2, 3, 5, 4], "these dice are sorted, so they show 1 2 3 4 5 and not 1 2 3 5 4"],
  [sixRollsOn, [6, 6], "after 6 6, this takes 1 die more"],
  [sixRollsOn, [6, 2, 2], "this takes 2 dice, not 3"],
  [sixRollsOn, [6, 7], "a die with 6 sides cannot show 7"],
  [sixRollsOn, [], "this takes 1 die to begin with, not 0"],
  [draw([1, 2], 2), [2, 2], "a die that shows 1 cannot show 2"],
])("faces that are no throw are refused: %#", (dice, faces, problem) => {
  expect(facesProblem(faces, need(dice))).toBe(problem);
});

test("typed faces may be negative, run together or out of order", () => {
  expect(typedFaces("-1, 0", need(loaded))).toEqual([-1, 0]);
  expect(typedFaces("52341", need(five))).toEqual([1, 2, 3, 4, 5]);
  const withD20 = need({ count: 2, sides: 6, next: () => ({ count: 1, sides: 20 }) });
  expect(typedFaces("3 4 17", withD20)).toEqual([3, 4, 17]);
});

test("some throw is found even where a 1 rolls on", () => {
  const dice = { count: 1, sides: 6, next: (faces) => (faces.at(-1) === 1 ? dice : undefined) };
  expect(facesProblem(anyThrow(need(dice)), need(dice))).toBeUndefined();
});

test("a move may have 1,000 nexts, and no more", () => {
  const upTo = (most) => {
    const dice = { count: 1, sides: 1, next: (faces) => (faces.length <= most ? dice : undefined) };
    return need(dice);
  };
  expect(anyThrow(upTo(1000))).toHaveLength(1001);
  expect(() => anyThrow(upTo(1001))).toThrow("do not stop: one move has at most 1,000 nexts");
});

test.each([
  [{ count: 1, sides: 3, values: [1, 2] }, "values must be a list of 3 integers"],
  [{ count: 1, sides: 2, values: [1, 0.5] }, "values must be a list of 2 integers"],
  [{ count: 1, sides: 2, next: { count: 1, sides: 2 } }, "next must be a function"],
  [{ count: 1, sides: 1, next: () => ({ count: 1 }) }, 'gives {"count":1} for Roll, as the next after [1]'],
])("dice that cannot be are an error: %#", (dice, message) => {
  expect(() => anyThrow(need(dice))).toThrow(message);
});

test.each([
  [{ count: 0, sides: 6 }, 1],
  [{ count: 2, sides: 6 }, 36],
  [five, 252],
  [loaded, 4],
  [{ count: 2, sides: 101 }, 10_201],
])("%j falls in %i ways, and none is left out", (dice, ways) => {
  const throws = throwsOf(dice);
  expect([throwCount(dice), [...throws].length, throws.complete, throws.omitted]).toEqual([
    ways,
    ways,
    true,
    0,
  ]);
});

test("a die's values come lowest first", () => {
  const throws = throwsOf({ count: 1, sides: 4, values: [3, 10, 1, 2] });
  expect([...throws].flatMap(({ faces }) => faces)).toEqual([1, 2, 3, 10]);
});

test("a list of throws is shared, until many others have been made", () => {
  const first = throwsOf(five);
  expect(throwsOf({ ...five })).toBe(first);
  for (let sides = 9980; sides <= 10_000; sides++) throwsOf({ count: 1, sides });
  expect(throwsOf(five)).not.toBe(first);
});

test("throws that are cut short say so, with the chance of all that is left out", () => {
  // Eight steps: the six faces of the first die, and two of the die after a six.
  const throws = throwsOf(sixRollsOn, 8);
  expect([...throws].map(({ faces }) => faces.join(""))).toEqual(["1", "2", "3", "4", "5", "61", "62"]);
  expect([throws.complete, throws.omitted]).toEqual([false, expect.closeTo(4 / 36, 14)]);
});
