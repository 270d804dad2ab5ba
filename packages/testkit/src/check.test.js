import { defineGame } from "@dicetrace/engine";
import { play, verify } from "@dicetrace/replay";
import { describe, expect, test } from "vitest";
import { counter, race } from "../test/small-games.js";
import { check } from "./check.ts";
import { find } from "./find.ts";
import { given } from "./given.ts";
import { failureInWords, failureStem } from "./report.ts";

const always = { name: "always", holds: () => true };
const below = (limit) => ({
  name: `below ${limit}`,
  holds: ({ after }) => after.at < limit,
  explain: ({ after }) => `It is on ${after.at}.`,
});
const short = counter({ goal: 4 });
const QUICK = { runs: 3, maxMoves: 20, maxStates: 20 };

test("a complete search proves a property, but not one that reads the history", () => {
  const properties = [always, { name: "counts", holds: ({ seq }) => seq > 0 }];
  expect(check(short, { properties, exhaustive: true })).toMatchObject({
    ok: true,
    properties: [
      { proven: true, readsHistory: false },
      { proven: false, readsHistory: true },
    ],
    explored: { states: 6, moves: 8, depth: 3, complete: true },
    sampled: { games: 0 },
  });
});

test("a search that ends at its bound proves nothing, and games that do not end are counted as cut", () => {
  expect(check(counter(), { properties: [always], ...QUICK })).toMatchObject({
    ok: true,
    properties: [{ proven: false }],
    explored: { states: 20, complete: false },
    sampled: { games: 3, moves: 60, cut: 3 },
  });
});

test("each failure is a shortest game, and the other properties are still proven", () => {
  const { properties } = check(short, { properties: [below(2), below(5), always], exhaustive: true });
  expect(properties).toMatchObject([
    { proven: false, counterexample: { shortest: true, failure: { seq: 1, explanation: "It is on 2." } } },
    { proven: false, counterexample: { shortest: true, failure: { seq: 3 }, after: { at: 5 } } },
    { proven: true },
  ]);
});

test("bail stops at the first failure, and then proves nothing", () => {
  const report = check(short, { properties: [below(5), below(2), always], bail: true });
  expect(report.properties.map(({ counterexample }) => counterexample?.failure.seq)).toEqual([
    undefined,
    1,
    undefined,
  ]);
  expect(report).toMatchObject({
    stopped: true,
    sampled: { games: 0 },
    properties: [{}, {}, { proven: false }],
  });
});

test("a failure that depends on the history is not called shortest", () => {
  const [{ counterexample }] = check(short, {
    properties: [{ name: "brief", holds: ({ seq }) => seq < 2 }],
  }).properties;
  expect(counterexample).toMatchObject({ shortest: false, failure: { seq: 2 } });
});

describe("the setups of a check", () => {
  function setupsSeen(game, options) {
    const seen = new Set();
    const holds = ({ setup }) => seen.add(`${setup.players.length} ${setup.rules.fast}`);
    check(game, { properties: [{ name: "any", holds }], runs: 60, maxMoves: 1, maxStates: 1, ...options });
    return [...seen].sort();
  }
  const pinned = { setup: { rules: { fast: true } } };

  test("vary in what is not pinned, unless told not to", () => {
    expect(setupsSeen(race(), pinned)).toEqual(["1 true", "2 true", "3 true", "4 true"]);
    expect(setupsSeen(race(), { ...pinned, vary: false })).toEqual(["2 true"]);
  });

  test("have every count of players that the game allows, and no other", () => {
    expect(setupsSeen(race({ players: { min: 5, max: 6 } }), pinned)).toEqual(["5 true", "6 true"]);
  });

  test("include one to search, with the one house rule that the pins need", () => {
    function setup(common) {
      if (common.players.length === 1 && !common.rules.fast) throw new Error("too slow alone");
      return common;
    }
    const report = check(race({ setup }), { properties: [always], setup: { players: 1 }, ...QUICK });
    expect(report.setup.rules).toEqual({ fast: true });
  });

  test("have no count on which setup throws", () => {
    function setup(common) {
      if (common.players.length !== 7) throw new RangeError("seven only");
      return common;
    }
    expect(setupsSeen(race({ setup }), pinned)).toEqual(["7 true"]);
    expect(() => setupsSeen(race({ setup }), { setup: { players: 2 } })).toThrow("seven only");
  });
});

test("an edge case that no game reaches costs a few moves", () => {
  let asked = 0;
  const cases = { never: { sentence: "Never.", shows: () => asked++ < 0 } };
  expect(check(counter({ cases }), { properties: [always], ...QUICK }).cases).toEqual({ never: 0 });
  expect(asked).toBeLessThan(2000);
});

const throwing = counter({
  goal: 9,
  decide({ at }, _command, [face]) {
    if (at + face === 5) throw new Error("boom");
    return { at: at + face, won: at + face >= 9 };
  },
});

test("a throw in the machine is a failure, with the game before it and its roll, and nothing is proven", () => {
  const { ok, properties } = check(throwing, { properties: [always], exhaustive: true });
  expect(ok).toBe(false);
  expect(properties).toMatchObject([
    { name: "always", proven: false },
    {
      counterexample: {
        log: { moves: [{ faces: [1] }, { faces: [2] }] },
        failure: { kind: "throw", seq: 3, attempt: { faces: [2] }, message: expect.stringContaining("boom") },
      },
    },
  ]);
});

describe("a failure in words", () => {
  function told(game, properties = game.properties) {
    const failed = check(game, { properties, exhaustive: true }).properties.find(
      ({ counterexample }) => counterexample,
    );
    return failureInWords(game, failed, 0, []).join("\n");
  }
  /** Runs the test that a report ends with. */
  const paste = (text, game) =>
    new Function("given", "small", text.slice(text.indexOf("given(small")))(given, game);

  test("has the explanation, both states, and a test that fails until the game is mended", () => {
    const text = told({ ...short, properties: [below(5)] });
    expect(text).toMatch(/It is on 5\.[\s\S]*before: .*at: 3 }\n +after: .*at: 5 }/);
    expect(() => paste(text, { ...short, properties: [below(5)] })).toThrow(
      '"below 5" is false. It is on 5.',
    );
    paste(text, { ...counter({ decide: () => ({ at: 4 }) }), properties: [below(5)] });
  });

  test("of a property that reads the history has a test that plays the whole game", () => {
    const game = { ...short, properties: [{ name: "brief", holds: ({ history }) => history.length < 2 }] };
    expect(() => paste(told(game), game)).toThrow('"brief" is false');
  });

  test("of another's property has a test of what happens now", () => {
    const text = told(short, [below(5)]);
    paste(text, short);
    expect(() => paste(text, counter())).toThrow("but the rules gave");
  });

  test("of a throw has a test that throws", () => {
    expect(() => paste(told(throwing, [always]), throwing)).toThrow("boom");
  });

  test("says so if a variant has only inherited the property", () => {
    const base = defineGame({ ...short, properties: [below(5)] });
    expect(told(base)).not.toContain("inherited");
    expect(told({ ...base, machine: counter().machine })).toContain("It is inherited");
  });

  test("is kept under a name that says what failed", () => {
    expect(failureStem({ rule: "Nobody loses 50 squares/at once!" })).toBe(
      "failure-nobody-loses-50-squares-at-once",
    );
  });
});

describe("an edge case that throws is named", () => {
  const game = { ...short, cases: { odd: { sentence: "Odd.", shows: ({ after }) => after.no.such } } };
  const named = /the edge case "odd" of .* failed: Cannot read properties of undefined/;

  test.each([
    ["check", () => check(game, { properties: [always], ...QUICK })],
    ["find", () => find(game, { case: "odd" }, {})],
    ["verify", () => verify(game, play(game, { seed: 1 }))],
  ])("by %s", (_, call) => {
    expect(call).toThrow(named);
  });
});
