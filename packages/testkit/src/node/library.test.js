import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { assign, createMachine, emit } from "xstate";
import { counter } from "../../test/small-games.js";
import { given } from "../given.ts";
import { assertProperty, conformance, find, games } from "./library.ts";

const game = counter({ goal: 4 });
const always = { name: "always", holds: () => true };
const rolled = () => given(game).when({ type: "Roll" }, [1]);

test.each([
  [() => find(game, { case: () => true }), "a function goes in where"],
  [() => find(game, { where: "after.at" }), "where of find must be a function"],
  [() => find(game, {}), "either case"],
  [() => find(game, { case: "a", where: () => true }), "either case"],
  [() => find(game), "the options of find are an object"],
  [() => find(game, { where: () => true, maxState: 5 }), "Did you mean maxStates"],
  [() => find(game, { where: () => true, seed: -1 }), "a seed is a whole number"],
  [() => find("small", { case: "a" }), "this is not a game"],
  [() => games(game, { players: 3 }), 'games has no option "players"'],
  [() => games(game, { setup: { players: 0 } }), "the players must be"],
  [() => conformance(game, { run: 3 }), "Did you mean runs"],
  [() => conformance(game, { runs: 0 }), "1 or more, not 0"],
  [() => assertProperty(game, always, { exhaustive: "yes" }), "true or false"],
  [() => assertProperty(game, always, { setup: "small" }), "must be an object"],
  [() => assertProperty(game, always, { maxMoves: 1.5 }), "a whole number"],
  [() => assertProperty(game, always.holds), "needs a name and a holds function"],
  [() => given(game, {}, { att: 2 }), "Did you mean at"],
  [() => given(game, {}, 2), "the state to begin in is an object"],
  [() => given(game).when({ type: "Roll" }, 1), "the faces are a list"],
  [() => given(game).when([1]), "a command is an object"],
  [() => rolled().thenState(), "thenState takes an object"],
  [() => rolled().thenEvents({ type: "Set" }), "thenEvents takes a list"],
  [() => rolled().thenRefused("play", "no"), "takes a RegExp"],
  [() => rolled().thenHolds("alway"), 'has no property "alway"'],
])("a wrong call is an error that names the cause (%#)", (call, message) => {
  expect(call).toThrow(message);
});

test("assertProperty says what it has proven", () => {
  expect(assertProperty(game, always, { exhaustive: true })).toMatchObject({
    properties: [{ name: "always", proven: true }],
    explored: { states: 6, complete: true },
  });
});

test("assertProperty writes a page that holds the failure, under a name that says which", () => {
  const property = { name: "stays low", holds: ({ after }) => after.at < 3, explain: () => "Too high." };
  const failure = (() => {
    try {
      assertProperty(game, property);
    } catch (error) {
      return error.message;
    }
  })();
  const [, page] = /View it: (.*failure-stays-low\.html)\n/.exec(failure);
  expect(fs.readFileSync(page, "utf8")).toMatch(
    /"failures":\[{"kind":"property","seq":2,"rule":"stays low".*"Too high\."/,
  );
});

describe("conformance fails a machine that", () => {
  const set = emit(({ context, event }) => ({
    type: "Set",
    fields: { at: context.at ?? event.state.at + 1 },
    rule: "play",
  }));

  test("keeps in its context what outlasts a move", () => {
    const count = assign({ at: ({ context }) => context.at + 1 });
    const machine = createMachine({
      context: { at: 0 },
      initial: "on",
      states: { on: { on: { Roll: { actions: [count, set] } } } },
    });
    expect(() => conformance({ ...game, machine }, { runs: 1 })).toThrow(
      /a fresh machine[\s\S]*belongs in the state/,
    );
  });

  test("rests elsewhere than phase says", () => {
    const on = (target) => ({ on: { Roll: { actions: set, target } } });
    const machine = createMachine({
      context: {},
      initial: "first",
      states: { first: on("later"), later: on("later") },
    });
    expect(() => conformance({ ...game, machine, phase: () => "first" }, { runs: 1 })).toThrow(
      /rest in later, but its phase function says first/,
    );
  });
});
