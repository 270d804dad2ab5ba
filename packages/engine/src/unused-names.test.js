import { expect, test } from "vitest";
import { and, enqueueActions, not, setup } from "xstate";
import { countingGame } from "../test/counting-game.js";
import { defineGame } from "./define.ts";
import { unusedNames } from "./unused-names.ts";

const yes = () => true;
const machine = setup({ guards: { wins: yes, spare: yes }, actions: { win: yes, pass: yes } }).createMachine({
  on: { Add: [{ guard: and(["wins", not("leftOpen")]), actions: "win" }, { actions: ["pass", "hook"] }] },
});
const base = defineGame({ ...countingGame(), machine });
const variant = (provided, game = base) => ({ ...game, machine: game.machine.provide(provided) });
const warnings = (provided) => unusedNames(defineGame(variant(provided)));

test("a provided name that nothing refers to is told of, with the nearest one and the other kind", () => {
  expect(warnings({ guards: { win: yes }, actions: { pas: yes } })).toEqual([
    'Counting provides the guard "win", which its machine never uses. Its win is an action. Did you mean wins? Known: wins, spare.',
    'Counting provides the action "pas", which its machine never uses. Did you mean pass? Known: win, pass.',
  ]);
  expect(warnings({ actions: { nextTurn: enqueueActions(yes) } })).toHaveLength(1);
  expect(warnings({ guards: { win: yes }, actions: { pass: enqueueActions(yes) } })).toHaveLength(1);
});

test("so it is without defineGame, and in a variant of a variant", () => {
  const slip = variant({ guards: { win: yes } });
  expect(unusedNames(slip)).toHaveLength(1);
  expect(unusedNames(defineGame(variant({}, defineGame(slip))))).toHaveLength(1);
});

const HELPER = "celebrate";

test.each([
  ["the base has", { guards: { wins: yes, spare: yes } }],
  ["only the chart has", { guards: { leftOpen: yes }, actions: { hook: yes } }],
  ["a guard combines", { guards: { wins: and([not("win"), { type: "far" }]), win: yes, far: yes } }],
  [
    "is enqueued or checked",
    {
      guards: { win: yes },
      actions: { pas: yes, pass: enqueueActions(({ enqueue, check }) => check("win") && enqueue("pas")) },
    },
  ],
  [
    "is enqueued from a variable",
    { actions: { [HELPER]: yes, win: enqueueActions(({ enqueue }) => enqueue(HELPER)) } },
  ],
])("a name that %s is no slip", (_, provided) => {
  expect(warnings(provided)).toEqual([]);
});

test("a game's own machine may have spare names, though the game is a copy of another", () => {
  const own = setup({ guards: { win: yes } }).createMachine({});
  expect([...unusedNames(base), ...unusedNames({ ...base, machine: own })]).toEqual([]);
});
