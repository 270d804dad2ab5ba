import fs from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject } from "./sandbox.js";

/** Each move throws two sorted dice that show −1, 0 or 1, and then a six that rolls on. */
const GAME = `
import { fromReducer } from "dicetrace";
const rollsOn = { count: 1, sides: 6, next: (faces) => (faces.at(-1) === 6 ? rollsOn : undefined) };
export default fromReducer({
  id: "odd",
  title: "Odd",
  initial: () => ({}),
  commands: () => [{ type: "Go" }],
  reduce(_game, _command, { roll }) {
    roll({ count: 2, sides: 3, values: [-1, 0, 1], sorted: true });
    roll(rollsOn);
  },
  player: () => 0,
  winners: () => undefined,
  properties: [{ name: "always", holds: () => true }],
});
`;

beforeEach(() => {
  fs.mkdirSync(box.path("node_modules"));
  fs.symlinkSync(inProject(""), box.path("node_modules/dicetrace"));
  box.write("odd.mjs", GAME);
});

test("real dice are asked for throw by throw, also after faces that were typed unasked", () => {
  const typed = ["go", "1 -1", "6", "9", "2", "-1 0", "3", "1 0 6 5", ""];
  const { lines, stderr } = box.run("play odd.mjs --faces ask", typed.join("\n"));
  const rolled = lines.flatMap((line) => line.split(" rolled ").slice(1));
  expect(rolled).toEqual(["-1 1 6 2", "-1 0 3", "0 1 6 5"]);
  expect(stderr).toContain("a die with 6 sides cannot show 9");
});

test("check says that a throw without end proves nothing, and blames no bound", () => {
  const { stdout } = box.run("check odd.mjs --exhaustive");
  expect(stdout).toContain("Some dice can roll on for ever");
  expect(stdout).not.toMatch(/^proven|--max-states/m);
});
