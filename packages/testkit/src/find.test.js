import { withParts } from "@dicetrace/engine";
import { describe, expect, test } from "vitest";
import { counter, rolls } from "../test/small-games.js";
import { find } from "./find.ts";

const facesOf = ({ log }) => log.moves.flatMap(({ faces }) => faces);
const at = (place) => ({ where: ({ after }) => after.at === place });

describe("the four answers", () => {
  test("a shortest game", () => {
    const finding = find(counter(), at(4));
    expect(facesOf(finding)).toEqual([2, 2]);
    expect(finding).toMatchObject({ found: true, proven: true, reason: null, depth: 1 });
  });

  test("none exists", () => {
    expect(find(counter({ goal: 4 }), at(9))).toMatchObject({
      found: false,
      log: null,
      proven: true,
      states: 6,
      depth: 3,
    });
  });

  test("none within so many moves, and nothing is sampled if the search is to be exhaustive", () => {
    const finding = find(counter(), at(9), { exhaustive: true, maxStates: 6 });
    expect(finding).toMatchObject({ found: false, proven: false, states: 6, depth: 2 });
  });

  test("past its bound, a sampled game, shortened", () => {
    const finding = find(counter(), at(30), { maxStates: 6 });
    expect(facesOf(finding)).toHaveLength(15);
    expect(finding).toMatchObject({ found: true, states: 6, depth: 2 });
  });
});

test("nothing is proven of a condition that reads the history", () => {
  // Each place is gone on from only after the quickest way there, so the search never sees a fourth move.
  const fourth = find(counter({ goal: 4 }), { where: ({ seq }) => seq === 4 });
  expect(facesOf(fourth)).toEqual([1, 1, 1, 1]);
  expect(fourth).toMatchObject({
    proven: false,
    depth: 0,
    reason: expect.stringContaining("reads the history"),
  });
  expect(find(counter({ goal: 4 }), { where: ({ history }) => history.length > 9 })).toMatchObject({
    found: false,
    proven: false,
  });
});

describe("a game's hints", () => {
  const cases = { five: { sentence: "It is on 5.", shows: ({ after }) => after.at === 5 } };
  const guide = () => ({ impossible: { reason: "Never.", states: 0 } });
  const hinted = withParts(counter({ cases }), { underAnyRules: {}, underOwnRules: { search: { guide } } });

  test("settle its own case", () => {
    expect(find(hinted, { case: "five" })).toMatchObject({ found: false, proven: true, reason: "Never." });
  });

  test.each([
    ["has replaced the case", { cases: { five: { ...cases.five, shows: ({ after }) => after.at >= 5 } } }],
    ["has other rules", { machine: counter().machine }],
  ])("say nothing of a copy that %s", (_, change) => {
    expect(find({ ...hinted, ...change }, { case: "five" })).toMatchObject({ found: true, proven: true });
  });

  test("give a plan, which a shorter game replaces", () => {
    const plan = () => rolls(1, 1, 1, 1, 1);
    const planned = withParts(counter({ cases }), {
      underAnyRules: { sampling: { plan } },
      underOwnRules: {},
    });
    expect(facesOf(find(planned, { case: "five" }))).toHaveLength(3);
    expect(find(planned, { case: "five" }, { maxStates: 2 })).toMatchObject({ found: true, proven: false });
  });
});

test.each([
  [
    "throws",
    ({ after }) => after.at > 2 && after.no.such,
    /the where condition threw at move 2: Cannot read[\s\S]*generated game/,
  ],
  ["is async", async () => false, /gave a promise/],
  ["gives a function", () => () => false, /gave a function/],
])("a condition that %s is an error, never a proof", (_, where, message) => {
  expect(() => find(counter({ goal: 4 }), { where })).toThrow(message);
});
