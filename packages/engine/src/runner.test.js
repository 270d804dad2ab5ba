// What a machine may keep from one move to the next, and what it may not.
import { describe, expect, test } from "vitest";
import { assign, createMachine, emit } from "xstate";
import { annAndBo, countingGame, ROLL } from "../test/counting-game.js";
import { Decider } from "./decider.ts";
import { arrowsAtStart } from "./runner.ts";
import { initialState } from "./state.ts";
import { REDUCER, withParts } from "./variants.ts";

/** A game whose machine answers a roll with what `count` gives of its context. */
const telling = (count, context, more = []) =>
  countingGame({
    phase: undefined,
    machine: createMachine({
      context,
      on: { Roll: { actions: [emit(({ context }) => ({ type: "Told", count: count(context) })), ...more] } },
    }),
  });

const setup = annAndBo(countingGame());
const start = initialState(countingGame(), setup);
const ATTEMPT = { command: ROLL, faces: [1, 2] };

function asked(game, times, options, ownSetup = setup) {
  const decider = new Decider(game, ownSetup, options);
  const counts = Array.from({ length: times }, () => decider.decide(start, ROLL, [1, 2])[0].count);
  return { counts, doubt: decider.doubt };
}

describe("a context that is changed in place", () => {
  test.each([
    ["a list", { it: [] }, ({ it }) => it.push(0)],
    ["an object in a list", { it: [{ count: 0 }] }, ({ it }) => ++it[0].count],
    ["a Set", { it: new Set() }, ({ it }) => it.add(it.size).size],
    ["a list beside a function", { it: [() => 0, []] }, ({ it }) => it[1].push(0)],
  ])("is put back for each move if it holds %s", (_, context, count) => {
    expect(asked(telling(count, context), 3)).toEqual({ counts: [1, 1, 1], doubt: undefined });
  });

  test("raises a doubt if it holds an instance of a class", () => {
    class Counter {
      #count = 0;
      next = () => ++this.#count;
    }
    const game = telling(({ it }) => it[1].next(), { it: [0, new Counter()], other: 0 });
    expect(asked(game, 3)).toEqual({
      counts: [1, 2, 3],
      doubt: expect.stringContaining("instance of a class"),
    });
  });
});

test("a context is carried on only where that is asked for, and only within one state", () => {
  const game = telling(({ count }) => count, { count: 0 }, [
    assign({ count: ({ context }) => context.count + 1 }),
  ]);
  const decider = new Decider(game, setup);
  const countWith = (memory) => decider.decideWith(memory, start, ATTEMPT).outcome[0].count;
  const { memory } = decider.decideWith(undefined, start, ATTEMPT);
  expect([memory, undefined, { ...memory, place: "elsewhere" }].map(countWith)).toEqual([1, 0, 0]);
});

describe("answers", () => {
  /** How often the machine runs for 500 moves that are all alike. */
  function runs(toGame, options, ownSetup) {
    let calls = 0;
    asked(toGame(telling(() => calls++ * 0)), 500, options, ownSetup);
    return calls;
  }
  const own = (game) => game;
  const builtIn = (id) => (game) => withParts({ ...game, id }, {});
  const changed = (id, fields) => (game) => ({ ...builtIn(id)(game), ...fields });
  const asReducer = (game) => ({ ...game, machine: Object.assign(game.machine, { [REDUCER]: {} }) });

  test.each([
    ["a user's game", false, own, {}],
    ["a user's game, on request", true, own, { remembers: true }],
    ["a watched game", false, own, { remembers: true, watch: {} }],
    ["a reducer", false, asReducer, { remembers: true }],
    ["a built-in game", true, builtIn("a"), {}],
    ["a built-in game, if told not to", false, builtIn("b"), { remembers: false }],
    ["a variant with other rules", false, changed("c", { evolve() {} }), {}],
    [
      "a variant with other shapes",
      false,
      changed("d", { shapes: () => ({ commands: { Roll: {} }, events: { Told: {} } }) }),
      {},
    ],
  ])("of %s are remembered: %s", (_, isRemembered, toGame, options) => {
    expect(runs(toGame, options) < 200).toBe(isRemembered);
  });

  test("of a built-in game serve later games of the same setup, until four other setups have come", () => {
    const runsFor = (name) => runs(builtIn("shared"), {}, { ...setup, players: [name, "Bo"] });
    const wasKnown = [..."AABCDAEFGHA"].map((name) => runsFor(name) === 0);
    expect([...wasKnown.keys()].filter((at) => wasKnown[at])).toEqual([1, 5]);
  });

  test("that are remembered still tell which arrows they took", () => {
    runs(builtIn("arrows"), {});
    const taken = new Set();
    runs(builtIn("arrows"), { taken });
    expect([...taken]).toEqual([0]);
  });

  test.each([
    ["a machine", own],
    ["a reducer", asReducer],
  ])("of %s that counts its calls raise a doubt", (_, toGame) => {
    let calls = 0;
    const doubtOf = (count) => asked(toGame(telling(count)), 300, { remembers: true }).doubt;
    expect([doubtOf(() => 0), doubtOf(() => calls++)]).toEqual([
      undefined,
      expect.stringContaining("remembers earlier calls"),
    ]);
  });
});

test("the arrows that a machine takes as it starts are known", () => {
  const machine = createMachine({
    initial: "first",
    states: { last: { on: { Roll: "first" } }, first: { always: "last" } },
  });
  expect([arrowsAtStart({ machine }), arrowsAtStart(countingGame())]).toEqual([[1], []]);
});

test("what a guard throws is kept as the cause, with its stack", () => {
  const error = new Error("no such square");
  const guard = () => {
    throw error;
  };
  const game = countingGame({ phase: undefined, machine: createMachine({ on: { Roll: { guard } } }) });
  expect(() => asked(game, 1)).toThrow(
    expect.objectContaining({ cause: expect.toSatisfy((cause) => cause === error) }),
  );
});
