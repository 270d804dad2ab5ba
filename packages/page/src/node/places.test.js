import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chartOf } from "@dicetrace/engine";
import { snakesAndLadders } from "dicetrace";
import { afterAll, expect, test } from "vitest";
import { createMachine } from "xstate";
import ludo from "../../../../examples/ludo/ludo.ts";
import pig from "../../../../examples/pig/pig.mjs";
import { placesOf } from "./places.ts";

const textAt = ({ file, line }) => fs.readFileSync(file, "utf8").split("\n")[line - 1];

test.each([
  ["Ludo, in TypeScript", ludo],
  ["Pig, in JavaScript", pig],
])("every part of %s is on the line that names it", (_, game) => {
  const { guards, actions, arrows, evolve } = placesOf(game);
  const { implementations } = game.machine;
  for (const name in implementations.guards)
    expect(textAt(guards[name]).trim()).toMatch(RegExp(`^${name}\\b`));
  for (const name in implementations.actions) expect(textAt(actions[name]).trim()).toMatch(`${name}:`);
  expect(textAt(evolve)).toContain("evolve(state, event)");
  for (const [index, { label, to, stays }] of chartOf(game).arrows.entries()) {
    const guard = /\[(\w+)\]/.exec(label)?.[1];
    const text = textAt(arrows[index]);
    expect(/guard: "(\w+)"/.exec(text)?.[1]).toBe(guard);
    expect(/target: "(\w+)"/.exec(text)?.[1]).toBe(stays ? undefined : to.split(".").at(-1));
  }
  const lines = arrows.map(({ line }) => line);
  expect(new Set(lines).size).toBe(lines.length);
});

test("a variant's guard is its own, and the others are its base's", () => {
  const machine = pig.machine.provide({ guards: { rolledOne: ({ event }) => event.faces[0] < 3 } });
  const { guards } = placesOf({ ...pig, machine });
  expect(textAt(guards.rolledOne)).toContain("< 3");
  expect(guards.reachesGoal.file).toBe("examples/pig/pig.mjs");
});

test("what is built in has no place", () => {
  const { guards, actions, evolve } = placesOf(snakesAndLadders);
  expect({ guards, actions, evolve }).toEqual({ guards: {}, actions: {}, evolve: undefined });
});

const folder = fs.mkdtempSync(join(tmpdir(), "dicetrace-places-"));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const STATES = { a: { on: { Go: [{ target: "b" }, { target: "a" }] } }, b: {} };

test.each([
  [
    "in place",
    'createMachine({ states: { a: { on: { Go: [\n{ target: "b" },\n{ target: "a" }] } }, b: {} } })',
    [2, 3],
  ],
  [
    "after wide letters",
    '// 🎲🎲🎲 éé\ncreateMachine({ states: { a: { on: { Go: [{ target: "b" },\n{ target: "a" }] } }, b: {} } })',
    [2, 3],
  ],
  [
    "as constants",
    'const out = { target: "b" } as const;\nconst a = { on: { Go: [out,\nto("a")] } };\ncreateMachine({ states: { a, b: {} } })',
    [1, 3],
  ],
  [
    "spread from a list",
    'const first = [{ target: "b" }];\ncreateMachine({ states: { a: { on: { Go: [...first, { target: "a" }] } }, b: {} } })',
    [1, 2],
  ],
  [
    "after a computed list",
    'createMachine({ states: { a: { on: { Go: [...first(), { target: "a" }] } }, b: {} } })',
    [null, null],
  ],
  [
    "before a computed field",
    'createMachine({ states: { a: { on: { Go: [{ target: "b" }, { target: "a" }], ...more() } }, b: {} } })',
    [null, null],
  ],
  [
    "as a parameter",
    'const Go = [{ target: "b" }, { target: "a" }];\n(Go) => createMachine({ states: { a: { on: { Go } }, b: {} } })',
    [null, null],
  ],
  [
    "for another machine only",
    'createMachine({ states: { a: { on: { Go: [{ target: "a" }, { target: "b" }] } }, b: {} } })',
    [null, null],
  ],
  [
    "beside another machine",
    'createMachine({ states: { a: { on: { Go: [{ target: "b" }] } }, b: {} } });\ncreateMachine({ states: { a: { on: { Go: [{ target: "b" }, { target: "a" }] } }, b: {} } })',
    [2, 2],
  ],
  [
    "twice",
    'createMachine({ states: { a: { on: { Go: [{ target: "b" }, { target: "a" }] } }, b: {} } });\n'.repeat(
      2,
    ),
    [null, null],
  ],
])("transitions that are written %s get their lines or none", (_, source, lines) => {
  fs.writeFileSync(join(folder, "chart.ts"), source);
  fs.writeFileSync(join(folder, "game.ts"), 'export * from "./chart.js";');
  const game = { machine: createMachine({ initial: "a", states: STATES }) };
  const { arrows } = placesOf(game, { files: [join(folder, "game.ts")], from: folder });
  expect(arrows.map((place) => place && `${place.file}:${place.line}`)).toEqual(
    lines.map((line) => line && `chart.ts:${line}`),
  );
});
