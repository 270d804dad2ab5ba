import { describe, expect, test, vi } from "vitest";
import {
  checkSeed,
  facesFor,
  facesProblem,
  freshSeed,
  listedDice,
  seededDice,
  seededFace,
  sum,
  typedFaces,
} from "./dice.ts";
import { Random } from "./random.ts";

const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

describe("seeded dice", () => {
  // The vectors come from a separate program, written from docs/log-format.md.
  test("follow the published vectors", () => {
    expect(range(10, 1).map((seq) => seededFace(7, seq, 0, 6))).toEqual([1, 4, 5, 2, 5, 1, 5, 3, 5, 2]);
    expect(seededDice(0)({ count: 5, sides: 6 }, 1)).toEqual([5, 4, 3, 4, 1]);
    expect(seededDice(2 ** 32 - 1)({ count: 3, sides: 100 }, 1_000_000)).toEqual([35, 4, 89]);
  });

  test("draw again where a word would favour low faces", () => {
    // With this many sides a quarter of all words are unfair: move 5 takes three draws, and move 8 two.
    const faces = [1, 5, 8].map((seq) => seededFace(1, seq, 0, 3 * 2 ** 30));
    expect(faces).toEqual([1919325870, 2025373996, 2945976648]);
  });

  test.each([
    ["seeds", (n) => [seededFace(n, 1, 0, 6), seededFace(n + 1, 1, 0, 6)]],
    ["moves", (n) => [seededFace(3, n, 0, 6), seededFace(3, n + 1, 0, 6)]],
    ["places", (n) => [seededFace(3, n, 0, 6), seededFace(3, n, 1, 6)]],
    ["seeds, one move apart", (n) => [seededFace(n, 2, 0, 6), seededFace(n + 1, 1, 0, 6)]],
  ])("are fair and unrelated for neighbouring %s", (_, pairAt) => {
    const counts = new Array(36).fill(0);
    for (const [first, second] of range(18_000).map((n) => pairAt(2 * n)))
      counts[6 * (first - 1) + second - 1]++;
    // Chi-squared with 35 degrees of freedom is over 66.6 once in a thousand times.
    expect(sum(counts.map((count) => (count - 500) ** 2 / 500))).toBeLessThan(66.6);
  });
});

test("a seed is a whole number that fits 32 bits", () => {
  expect([0, 4294967295].map(checkSeed)).toEqual([0, 4294967295]);
  for (const seed of [-1, 2 ** 32, 1.5, "7"])
    expect(() => checkSeed(seed)).toThrow(/from 0 to 4294967295, not/);
  vi.spyOn(Math, "random").mockReturnValueOnce(0.5);
  expect(freshSeed()).toBe(2 ** 31);
});

test("listed dice are used in order, and only if there are enough", () => {
  const dice = listedDice([1, 2, 3, 4]);
  expect([2, 3, 0, 2, 1].map((count) => dice({ count, sides: 6 }))).toEqual([
    [1, 2],
    undefined,
    [],
    [3, 4],
    undefined,
  ]);
});

test.each([
  [[1, 6], undefined],
  [[1], "this takes 2 dice, not 1"],
  [[0, 1], "a die with 6 sides cannot show 0"],
  [[1, 7], "a die with 6 sides cannot show 7"],
  [[1, 2.5], "a die with 6 sides cannot show 2.5"],
])("the faces %j of two dice: %s", (faces, problem) => {
  expect(facesProblem(faces, { count: 2, sides: 6 })).toBe(problem);
});

test.each([
  ["3 5", 2, 6, [3, 5]],
  ["35", 2, 9, [3, 5]],
  ["10, 5", 2, 10, [10, 5]],
  ["12", 1, 6, "a die with 6 sides cannot show 12"],
  ["", 1, 6, "this takes 1 die, not 0"],
  ["x3", 1, 6, '"x3" is not a list of faces'],
  ["3x", 1, 6, '"3x" is not a list of faces'],
])("%j typed for %i dice of %i sides", (line, count, sides, result) => {
  expect(typedFaces(line, { count, sides })).toEqual(result);
});

test("a total is split into faces as evenly as can be", () => {
  expect(facesFor(7, 2)).toEqual([3, 4]);
  expect(facesFor(12, 2)).toEqual([6, 6]);
  expect(facesFor(4, 3)).toEqual([1, 1, 2]);
});

test("a Random draws the dice of move 0, place by place", () => {
  const random = new Random(5);
  expect(range(3).map(() => random.between(10, 19))).toEqual([16, 12, 14]);
  expect(random.pick([..."abcdefghij"])).toBe("c");
  expect(random.oneIn(10)).toBe(false);
  expect(random.oneIn(1)).toBe(true);
});

test("the first word that would favour a face is drawn again", () => {
  // A die of 2³² sides shows its word. One of `word` sides, over 2³¹, must refuse that very word, or it would show 1.
  const wordOf = (seed) => seededFace(seed, 1, 0, 2 ** 32) - 1;
  const seed = [0, 1, 2, 3, 4, 5, 6, 7].find((each) => wordOf(each) > 2 ** 31);
  expect(seededFace(seed, 1, 0, wordOf(seed))).toBeGreaterThan(1);
});
