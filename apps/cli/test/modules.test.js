import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject, PIG } from "./sandbox.js";

const PIG_SOURCE = fs.readFileSync(PIG, "utf8");

/** Writes Pig with one change, and gives the line of that change. The folder has no node_modules. */
function writePig(file, text, replacement) {
  expect(PIG_SOURCE).toContain(text);
  box.write(file, PIG_SOURCE.replace(text, replacement));
  return PIG_SOURCE.slice(0, PIG_SOURCE.indexOf(text)).split("\n").length;
}

describe("a module in TypeScript", () => {
  test("loads with enums, and with its other files named in any way", () => {
    box.write("pig.mjs", PIG_SOURCE);
    box.write("a.ts", "export enum Goal { Low = 20 }");
    box.write("b.ts", "export const id: string = 'quick';");
    box.write("c.ts", "export const title: string = 'Quick Pig';");
    box.write("d.js", "module.exports = { sentence: 'To twenty.' };");
    box.write(
      "game.ts",
      `import { defineGame, type Game } from "dicetrace";
      import pig from "./pig.mjs";
      import { Goal } from "./a.ts";
      import { id } from "./b.js";
      import { title } from "./c";
      import old from "./d.js";
      const game: Game = { ...pig, id, title, houseRules: { goal: { values: [Goal.Low], sentence: old.sentence } } };
      export default defineGame(game);`,
    );
    const { game, scores } = box.json("play game.ts --auto --faces 6,6,6,6");
    expect(game).toBe("quick");
    expect(scores).toEqual([24, 0]);

    const overwriting = box.run("play game.ts --auto --out c.ts --force");
    expect(overwriting.status).toBe(2);
    expect(box.read("c.ts")).toContain("Quick Pig");
  });

  test.each([
    ["a guard", "event.faces[0] === 1,", "(event as { no?: { such: boolean } }).no!.such,"],
    ["an action", 'points("Added", event, event.faces[0], "roll")', "event.no.such"],
    ["evolve", "state.atStake += event.points", "state.no.such++"],
    ["its own text", 'id: "pig",', "id: [][0].such,"],
    ["its syntax", "rulesVersion: 1,", "rulesVersion: 1 1,"],
  ])("names the line of an error in %s", (_, text, replacement) => {
    const line = writePig("pig.ts", text, replacement);
    const { status, stderr } = box.run("play pig.ts --auto --faces 4");
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(` pig\\.ts:${line}[.:]`));
  });

  test("names the line of a property that throws", () => {
    box.run("play snakes --auto --faces 1 --out game.jsonl");
    box.write(
      "mine.ts",
      "type Move = { no: { such: boolean } };\n\nexport default [{ name: 'any',\n  holds: ({ no }: Move) => no.such }];",
    );
    expect(box.json("verify game.jsonl --properties mine.ts").files[0].fault.message).toContain(
      "(mine.ts:4)",
    );
  });

  test("loads from a folder whose name would end a URL, and knows its own path", () => {
    fs.mkdirSync(box.path("c# 100%"));
    const line = writePig("c# 100%/pig.ts", "event.faces[0] === 1,", "event.no.such,");
    box.write("c# 100%/title.txt", "Sharp Pig");
    box.write(
      "c# 100%/game.ts",
      `import fs from "node:fs";
      import pig from "./pig";
      export default { ...pig, title: fs.readFileSync(new URL("title.txt", import.meta.url), "utf8") };`,
    );
    const { stderr } = box.run(["play", "c# 100%/game.ts", "--auto", "--faces", "4"]);
    expect(stderr).toContain("the machine of Sharp Pig failed");
    expect(stderr).toContain(`thrown at c# 100%/pig.ts:${line}.`);
  });

  test.each(["commonjs", "module"])(
    "loads from JavaScript under type %s, with a type imported as a value",
    { tags: "slow" },
    (type) => {
      box.write("package.json", JSON.stringify({ type }));
      box.write("types.ts", "export type Id = string;");
      box.write("id.ts", 'import { Id } from "./types.ts";\nexport const id: Id = "typed";');
      box.write(
        "pig.mjs",
        `import { id } from "./id.ts";\n${PIG_SOURCE.replace('id: "pig",\n  title', "id,\n  title")}`,
      );
      expect(box.json("play pig.mjs --auto --faces 4").game).toBe("typed");
    },
  );

  test("names an import that leads nowhere", () => {
    box.write("game.ts", 'import game from "./missing";\nexport default game;');
    expect(box.run("rules game.ts").stderr).toMatch(/game\.ts: this module cannot be loaded: .*\.\/missing/);
  });
});

test("a syntax error in JavaScript is given its line too", () => {
  const line = writePig("pig.mjs", "rulesVersion: 1,", "rulesVersion: 1 1,");
  expect(box.run("rules pig.mjs").stderr).toContain(`pig.mjs:${line}: `);
});

test.each([
  [
    'always: { actions: "pass", target: "deciding" }',
    'after: { 0: { actions: "pass", target: "deciding" } }',
    'in its state "passing", has "after"',
  ],
  ["  evolve(state, event) {", "  async evolve(state, event) {", "the evolve function of Pig is async"],
])("Pig with the change %# is refused, and its old log still opens", (text, replacement, message) => {
  box.run(["play", PIG, ..."--auto --faces 4,1,5 --out old.jsonl".split(" ")]);
  writePig("pig.mjs", text, replacement);
  for (const command of ["play pig.mjs --auto --out new.jsonl", "verify old.jsonl --game pig.mjs"]) {
    expect(box.run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  }
  expect(box.files()).not.toContain("new.jsonl");
  expect(box.json("replay old.jsonl --game pig.mjs")).toMatchObject({
    status: 0,
    moves: 3,
    state: { atStake: 5 },
  });
  expect(box.run("view old.jsonl --game pig.mjs").status).toBe(0);
});

test("a variant keeps its base's flags, and is not given what assumes its base's rules", () => {
  box.write(
    "halfway.ts",
    `import { defineGame, snakesAndLadders as base } from "dicetrace";
    const machine = base.machine.provide({ guards: { wins: ({ context }) => context.at >= 50, landsOnSomething: () => false } });
    export default defineGame({ ...base, id: "halfway", machine });`,
  );
  const played = box.json(
    "play halfway.ts --board classic --positions 47,0 --faces 5 --auto --out game.jsonl",
  );
  expect(played).toMatchObject({ over: true, scores: [52, 0] });
  expect(box.run("verify game.jsonl --game halfway.ts").status).toBe(0);
  expect(box.json("analyze halfway.ts --positions 49,0 --size 100").game.winChances).toEqual([
    expect.closeTo(1, 12),
    0,
  ]);
  // The base's table would play on to square 100.
  expect(box.json("simulate halfway.ts --games 5 --positions 49,0 --size 100").meanTurns).toBe(1);
});

test("view puts a game's code in the page only if the game draws, or if asked, and says so", () => {
  const MARK = "there is nothing to bank yet";
  box.run(["play", PIG, ..."--auto --faces 4 --out game.jsonl".split(" ")]);
  writePig("pig.mjs", "  machine,", "  machine,");
  writePig("drawn.mjs", "  machine,", '  machine, draw: () => "<svg/>",');
  writePig("node.mjs", "const machine =", 'import "node:fs";\nconst machine =');
  const viewed = (words) => {
    const { stdout, stderr } = box.run(`view game.jsonl --game ${words}`);
    return { hasCode: box.read(stdout.trim()).includes(MARK), stderr };
  };
  expect(viewed("pig.mjs")).toEqual({ hasCode: false, stderr: "" });
  expect(viewed("drawn.mjs --no-code")).toEqual({ hasCode: false, stderr: "" });
  expect(viewed("drawn.mjs")).toEqual({
    hasCode: true,
    stderr: expect.stringContaining("includes the code of drawn.mjs"),
  });
  expect(viewed("node.mjs --code")).toEqual({
    hasCode: false,
    stderr: expect.stringContaining("node.mjs imports node:fs, which needs Node"),
  });
});

test("an installation without its peers says what to add, and needs fast-check only for games", () => {
  fs.cpSync(inProject("dist"), box.path("dist"), { recursive: true });
  box.write("package.json", '{ "type": "module" }');
  fs.mkdirSync(box.path("node_modules"));
  const install = (name) =>
    fs.symlinkSync(inProject(`node_modules/${name}`), box.path(`node_modules/${name}`), "junction");
  Object.keys(JSON.parse(fs.readFileSync(inProject("package.json"), "utf8")).dependencies).forEach(install);
  const node = (...words) =>
    spawnSync(process.execPath, words, {
      cwd: box.cwd,
      env: { ...box.env, NODE_PATH: "" },
      encoding: "utf8",
    });
  expect(node("dist/cli.js", "rules", "snakes").stderr).toContain("Add xstate@5 to your project.");

  install("xstate");
  box.write(
    "test.js",
    `import { yahtzee } from "./dist/index.js";
    import { games } from "./dist/testing.js";
    console.log("loaded");
    games(yahtzee);`,
  );
  expect(node("test.js")).toMatchObject({
    stdout: "loaded\n",
    stderr: expect.stringContaining("Add fast-check@4"),
  });
});
