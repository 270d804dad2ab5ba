import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject } from "./sandbox.js";

const urlOf = (path) => JSON.stringify(pathToFileURL(inProject(path)).href);

const SCORE = `
export default {
  score(dice, box) {
    console.log("scoring");
    if (box === "yahtzee") return new Set(dice).size <= 2 ? 50 : 0;
  },
};`;

test("a wrong box is one finding, whose page has both sides", () => {
  box.write("mine.mjs", SCORE);
  const { status, ok, programs } = box.json("audit yahtzee --module mine.mjs");
  expect({ status, ok }).toEqual({ status: 1, ok: false });
  // Two faces: 300 full houses, and 150 with exactly four alike.
  expect(programs[0].findings).toMatchObject([
    {
      kind: "rule",
      rule: "yahtzee",
      box: "yahtzee",
      dice: [1, 1, 1, 1, 2],
      expected: 0,
      got: 50,
      hands: 450,
      moves: 2,
    },
  ]);
  box.run(`${programs[0].findings[0].view.replace(/^.*dicetrace /, "")} --no-open --out page.html`);
  expect(box.read("page.html")).toContain('{"title":"Your code","lines":["yahtzee: 50"]}');
});

test("a promise that is never kept is a finding", () => {
  box.write("mine.mjs", "export default { start: () => ({ play: () => new Promise(() => {}) }) };");
  const { status, programs } = box.json("audit snakes --module mine.mjs --timeout 0.05");
  expect(status).toBe(1);
  expect(programs[0].findings).toMatchObject([{ kind: "hang", moves: 1 }]);
});

test("an assertAgrees that nobody awaits fails, though nothing else would tell", () => {
  box.write(
    "forgetful.mjs",
    `import { yahtzee } from ${urlOf("dist/index.js")};
     import { assertAgrees } from ${urlOf("dist/testing.js")};
     assertAgrees(yahtzee, { score: () => new Promise(() => {}) });`,
  );
  const { status, stderr } = spawnSync(process.execPath, [box.path("forgetful.mjs")], { encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toContain("assertAgrees must be awaited");
});
