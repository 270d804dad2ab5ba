import fs from "node:fs";
import { expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject, PIG } from "./sandbox.js";

const BOARD = "100\n0\n1\n99 100\n2\nAnn\nBo\n";

/** Thirty moves, too few to come near the end, with a die that never shows 6. */
function gameWithoutSixes(seed) {
  const squares = [0, 0];
  const lines = Array.from({ length: 30 }, (_, move) => {
    const roll = 1 + ((seed + move * (1 + (seed % 4))) % 5);
    const from = squares[move % 2];
    squares[move % 2] += roll;
    return `${move % 2 ? "Bo" : "Ann"} rolled a ${roll} and moved from ${from} to ${from + roll}\n`;
  });
  return lines.join("");
}

test("a folder stands for its files, whose dice are tested together", () => {
  fs.mkdirSync(box.path("runs/old"), { recursive: true });
  for (const name of [".hidden", "g.jsonl.lock", "g.jsonl.failure", "g.jsonl.torn-2", "old/x"])
    box.write(`runs/${name}`, "?");
  box.write("runs/board.txt", BOARD);
  for (const seed of [1, 2, 3, 4, 10]) box.write(`runs/${seed}.txt`, gameWithoutSixes(seed));
  const { status, files, dice } = box.json("verify runs --board ./runs/board.txt");
  expect(files.map(({ file }) => file)).toEqual([1, 2, 3, 4, 10].map((seed) => `runs/${seed}.txt`));
  expect(dice).toEqual({
    rolls: 150,
    counts: { 1: 30, 2: 30, 3: 30, 4: 30, 5: 30 },
    warnings: [expect.stringContaining("never shows 6")],
  });
  expect(status).toBe(0);
});

test("a wrong board is one error, however many transcripts there are", () => {
  box.write("board.txt", "2\n1\n30 7\n1\n3 22\n");
  for (const seed of [1, 2]) box.write(`${seed}.txt`, gameWithoutSixes(seed));
  const { status, stderr } = box.run("verify 1.txt 2.txt --board board.txt");
  expect(stderr).toMatch(/^error: board.txt:1: .* # to skip it.\n$/);
  expect(status).toBe(2);
});

test("the view command of a failed property has the pattern and the properties, and works", () => {
  box.write("t.txt", "Ann+2>2\nBo+4>4\n");
  box.write("p.mjs", 'export default [{ name: "low", holds: ({ faces }) => faces[0] < 3 }];');
  const [{ fault, view }] = box.json(
    "verify t.txt --board small --line {name}+{roll}>{to} --properties p.mjs",
  ).files;
  expect(fault).toMatchObject({ line: 2, rule: "low" });
  expect(view).toBe(
    "dicetrace view t.txt --at 2 --board small --line '{name}+{roll}>{to}' --properties p.mjs",
  );
  expect(box.run(`${view.replaceAll("'", "").replace("dicetrace ", "")} --no-open`).status).toBe(0);
});

test("Yahtzee's own transcript is imported to the moves that it came from, and a table is no game", () => {
  box.run("play yahtzee --auto --seed 3 --out a.jsonl --transcript a.txt");
  expect(box.json("import a.txt --out b.jsonl").files).toMatchObject([
    { ok: true, over: true, winLineMissing: false },
  ]);
  expect(box.run("diff a.jsonl b.jsonl").status).toBe(0);
  const table = box.run("import - --out c.jsonl", "1,2,3,4,5,chance,15\n");
  expect(table).toMatchObject({ status: 2, stderr: expect.stringContaining("not a game") });
});

test("a log that no longer agrees shows the roll, the state and both lists of events", () => {
  const log = fs.readFileSync(inProject("apps/cli/test/fixtures/snakes-v1.jsonl"), "utf8");
  box.write("g.jsonl", log.replace(/("type":"Moved".*?"to":)\d+/, "$177"));
  const { stdout } = box.run("verify g.jsonl --ignore-sums");
  expect(stdout).toMatch(/move: Roll with \d\n {2}state before: .*"positions":\[0,0\]/);
  expect(stdout.match(/^ {4}.*Ann rolled a \d/gm)).toHaveLength(2);
});

test("a game without transcripts says so, and leaves those of the built-in games to be read", () => {
  box.write("pig.txt", "Ann holds\n");
  box.write("t.txt", gameWithoutSixes(1));
  const { files } = box.json(["verify", "pig.txt", "t.txt", "--game", PIG, "--size", "100"]);
  expect(files).toMatchObject([
    { error: { message: expect.stringContaining("Of Pig only logs can be read") } },
    { ok: true },
  ]);
});

test("a score table as JSON is known by its content, and is an error for a game without boxes", () => {
  box.write("t.json", JSON.stringify([{ dice: [2, 3, 3, 4, 5], box: "chance", points: 17 }], null, 2));
  expect(box.json("verify t.json").files).toMatchObject([{ ok: true, rows: 1 }]);
  expect(box.run(["verify", "t.json", "--game", PIG])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("has no boxes"),
  });
});

test("a log that was saved as one array is told to be JSON Lines", () => {
  const records = [
    { format: "dicetrace", version: 1, game: "snakes" },
    { seq: 1, faces: [3] },
  ];
  for (const indent of [0, 2]) box.write(`${indent}.json`, JSON.stringify(records, null, indent));
  const { files } = box.json("verify 0.json 2.json");
  expect(files.map(({ error }) => error.message)).toEqual(
    Array(2).fill(expect.stringContaining("a log is JSON Lines")),
  );
});
