// What we assume of XState beyond its documentation. When one of these fails, XState has changed.
import { expect, test } from "vitest";
import { and, assign, createActor, emit, enqueueActions, not, or, setup, stateIn } from "xstate";
import {
  arrowsOf,
  innerFunction,
  innerGuards,
  isEndlessLoop,
  moveActorTo,
  strictCopy,
  transitionsIn,
  watchActions,
  wrapGuards,
} from "./xstate-internals.ts";

const door = () =>
  setup({
    guards: { fits: ({ event }, { key }) => event.key === key },
    actions: { creak: emit({ type: "Creaked" }) },
  }).createMachine({
    initial: "shut",
    states: {
      shut: {
        on: { Push: { guard: { type: "fits", params: { key: 1 } }, actions: "creak", target: "ajar" } },
      },
      ajar: { always: { guard: and([stateIn("ajar"), () => true]), target: "open" } },
      open: { on: { Kick: { actions: enqueueActions(({ enqueue }) => enqueue("slam")) } } },
    },
  });

const PUSH = { type: "Push", key: 1 };

function snapshotAfter(machine, ...events) {
  const actor = createActor(machine);
  actor.subscribe({ error: () => {} });
  actor.start();
  for (const event of events) actor.send(event);
  return actor.getSnapshot();
}

const strict = (machine) => strictCopy(machine, (name) => new Error(`no ${name}`));

test("an actor that is moved takes its next event from there", () => {
  const actor = createActor(door()).start();
  const shut = actor.getSnapshot();
  const heard = [];
  actor.on("Creaked", ({ type }) => heard.push(type));
  actor.send(PUSH);
  moveActorTo(actor, shut);
  expect(actor.getSnapshot().value).toBe("shut");
  actor.send(PUSH);
  expect(heard).toEqual(["Creaked", "Creaked"]);
});

test("an inspector is told of each transition that is taken, as the very object that the machine has", () => {
  const machine = door();
  const taken = [];
  createActor(machine, { inspect: (told) => taken.push(...transitionsIn(told)) })
    .start()
    .send(PUSH);
  expect(taken.map((transition) => arrowsOf(machine).indexOf(transition))).toEqual([0, 1]);
});

test("a wrapped guard gets its parameters and the snapshot, and the wrapper has the last word", () => {
  const machine = door();
  const asked = [];
  wrapGuards(machine, (ask, { name, arrow }) => {
    asked.push([name, arrow, ask()]);
    return arrow === 0;
  });
  expect(snapshotAfter(machine, { type: "Push", key: 2 }).value).toBe("ajar");
  expect(asked).toEqual([
    ["fits", 0, false],
    ["if", 1, true],
  ]);
});

test("a watched action still does its work, and is heard before its event", () => {
  const machine = door();
  const heard = [];
  watchActions(machine, (name) => {
    heard.push(name);
    return ({ type }) => heard.push(type);
  });
  const actor = createActor(machine).start();
  actor.on("Creaked", () => heard.push("listener"));
  actor.send(PUSH);
  expect(heard).toEqual(["creak", "Creaked", "listener"]);
});

test("a copy can be changed, and its original stays as it was", () => {
  const original = door();
  const copy = strict(original);
  wrapGuards(copy, () => false);
  watchActions(copy, () => expect.unreachable());
  expect(snapshotAfter(copy, PUSH).value).toBe("shut");
  expect(snapshotAfter(original, PUSH).value).toBe("open");
});

test("a strict copy fails on an unknown action that XState would skip", () => {
  expect(snapshotAfter(door(), PUSH, { type: "Kick" }).status).toBe("active");
  expect(snapshotAfter(strict(door()), PUSH, { type: "Kick" }).error.message).toBe("no slam");
});

test("a machine that never rests is stopped, by an error that can be told from others", () => {
  const restless = setup({}).createMachine({
    options: { maxIterations: 20 },
    initial: "a",
    states: { a: { on: { Go: "b" } }, b: { always: "c" }, c: { always: "b" } },
  });
  expect(isEndlessLoop(snapshotAfter(strict(restless), { type: "Go" }).error)).toBe(true);
  expect(isEndlessLoop(snapshotAfter(strict(door()), PUSH, { type: "Kick" }).error)).toBe(false);
  expect(strict(door()).options.maxIterations).toBeLessThan(Infinity);
});

test("a combined guard shows the guards that it was given", () => {
  const plain = () => true;
  expect(innerGuards(and([plain, "named"]))).toEqual([plain, "named"]);
  expect(innerGuards(or([plain, "named"]))).toEqual([plain, "named"]);
  expect(innerGuards(not(plain))).toEqual([plain]);
  expect(innerGuards(plain)).toEqual([]);
});

test.each([emit, assign, enqueueActions])("the action %o shows the function that it was given", (make) => {
  const own = () => ({});
  expect(innerFunction(make(own))).toBe(own);
});
