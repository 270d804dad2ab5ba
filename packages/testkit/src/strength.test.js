import { describe, expect, test } from "vitest";
import { emit, setup } from "xstate";
import { counter } from "../test/small-games.js";
import { check } from "./check.ts";
import { mutantsOf } from "./mutants.ts";

const total = ({ event }) => event.state.at + event.faces[0];
const machine = setup({
  guards: { wins: (now) => total(now) >= 4, isHuge: (now) => total(now) > 9, isOn: () => true },
  actions: {
    add: emit((now) => ({ type: "Set", fields: { at: total(now) } })),
    win: emit({ type: "Won", players: [0] }),
    unused: () => {},
  },
}).createMachine({
  id: "walk",
  initial: "booting",
  states: {
    booting: { always: { guard: "isOn", target: "turn" } },
    turn: {
      initial: "waiting",
      states: {
        waiting: {
          on: {
            Roll: [
              { guard: "isHuge" },
              { guard: "wins", actions: ["add", "win"], target: "#walk.won" },
              { actions: "add" },
            ],
          },
        },
      },
    },
    won: {},
  },
});
const game = counter({ machine });
const ADDS = { name: "adds", holds: ({ before, after, faces }) => after.at === before.at + faces[0] };
const WINS = { name: "wins", holds: ({ after }) => after.over === after.at >= 4 };

test("coverage names the transitions that no move took, and is proven only by a complete search", () => {
  const untaken = [{ from: "turn.waiting", to: null, guard: "isHuge", on: "Roll", arrow: 1 }];
  expect(check(game, { properties: [ADDS], exhaustive: true }).coverage).toEqual({
    transitions: 4,
    proven: true,
    untaken,
  });
  expect(check(game, { properties: [ADDS], maxStates: 2, runs: 5 }).coverage).toEqual({
    transitions: 4,
    proven: false,
    untaken,
  });
});

describe("mutants", () => {
  const verdicts = (properties, more) =>
    Object.fromEntries(
      mutantsOf(
        game,
        { properties, exhaustive: true, maxStates: 50, maxMoves: 20, ...more },
        { states: 6 },
      ).map((mutant) => [
        `${mutant.name} ${mutant.change}`,
        mutant.counterexample?.log.moves.length ?? (mutant.verdict === "same" ? "same" : mutant.by),
      ]),
    );

  test("are caught by a property or a breakdown, are the same, or survive with a shortest game", () => {
    expect(verdicts([ADDS])).toEqual({
      "wins true": 1,
      "wins false": null,
      "isHuge true": null,
      "isHuge false": "same",
      "isOn true": "same",
      "isOn false": null,
      "add dropped": null,
      "win dropped": null,
      "unused dropped": "same",
    });
  });

  test("are caught by another version that the game must play as", () => {
    expect(verdicts([], { against: { game, name: "old" } })["wins true"]).toBe("plays as old");
  });

  test("are caught by the property that was lacking", () => {
    expect(verdicts([ADDS, WINS])).toMatchObject({
      "wins true": "wins",
      "wins false": "wins",
      "win dropped": "wins",
    });
  });
});

describe("against another version", () => {
  const ours = counter({ goal: 5, houseRules: { far: { values: [false, true] } } });
  const compared = (other) =>
    check(ours, { properties: [], against: { game: other, name: "old" }, exhaustive: true }).properties[0];

  test("one that keeps another state, and plays the same, is proven to", () => {
    const other = {
      ...ours,
      initial: () => ({ at: 0, events: 0 }),
      evolve: (state, { fields }) => Object.assign(state, fields, { events: state.events + 1 }),
    };
    expect(compared(other)).toMatchObject({ name: "plays as old", proven: true });
  });

  test.each([
    ["events", counter({ goal: 6 }), 3, /this game gives ".* wins the game", but old gives nothing more/],
    [
      "scores",
      { ...ours, scores: ({ at }) => [0, Number(at === 3)] },
      2,
      /the score is 0, 0 in this game, but 0, 1 in old/,
    ],
    [
      "an offer",
      { ...ours, commands: ({ at }) => [{ type: "Roll" }, ...(at === 4 ? [{ type: "Rest" }] : [])] },
      2,
      /Rest is not on offer in this game/,
    ],
    [
      "loaded dice",
      { ...ours, dice: () => ({ count: 1, sides: 3, values: [1, 2, 2] }) },
      0,
      /at the start, the chance that Roll throws 1 is 0.5000 in this game, but 0.3333/,
    ],
    [
      "a default",
      {
        ...ours,
        houseRules: { far: { values: [true, false] } },
        scores: (_, { rules }) => [0, Number(rules.far)],
      },
      0,
      /the score is 0, 0 in this game/,
    ],
    [
      "a function that throws",
      { ...ours, scores: ({ at }) => (at === 2 ? [].no.such : [0, 0]) },
      1,
      /cannot be compared: the scores function/,
    ],
    ["a throw", counter({ decide: () => [].no.such }), 1, /but old gives "the machine of Small failed/],
  ])("a difference in %s comes with a shortest game", (_, other, moves, message) => {
    const { log, failure } = compared(other).counterexample;
    expect([log.moves.length, failure.kind]).toEqual([moves, "implementation"]);
    expect(failure.message).toMatch(message);
  });

  test("the same chances by other dice are no difference", () => {
    expect(compared({ ...ours, dice: () => ({ count: 1, sides: 4, values: [2, 1, 2, 1] }) }).proven).toBe(
      true,
    );
  });

  test("a difference that only the other's own state shows is found, as the search is over pairs", () => {
    const evolve = (state, { fields }) => Object.assign(state, fields, { events: state.events + 1 });
    const other = {
      ...ours,
      initial: () => ({ at: 0, events: 0 }),
      evolve,
      scores: ({ events }) => [0, Number(events === 4)],
    };
    expect(compared(other).counterexample.log.moves).toHaveLength(3);
  });
});
