import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { PIG } from "./sandbox.js";

const TRANSCRIPT = "Welcome!\nAnn rolled a 3 and moved from 0 to 16\nBo rolled a 1 and moved from 0 to 1\n";
const WRONG = `${TRANSCRIPT}Ann rolled a 6 and moved from 16 to 23\n`;
const BIG_DROP = `export default [{ name: "nobody loses 50 squares at once",
  holds: ({ before, after }) => before.positions.every((square, player) => square - after.positions[player] < 50) }];`;

describe("transcripts", () => {
  test("a piped transcript is faulted by line, with a view command that works afterwards", () => {
    const { status, stdout } = box.run("verify - --board small", WRONG);
    expect(status).toBe(1);
    expect(stdout).toEqual(
      expect.stringMatching(/standard input:4: fault at move 3: .*should end on 22.*\n +rule move: /),
    );
    expect(stdout).toMatch(/Edge cases exercised: ladder ×1\nNot exercised: snake, chain/);
    expect(box.run(stdout.match(/view it: dicetrace (.*)/)[1]).status).toBe(0);
  });

  test("many files get a line each, and the worst one's exit code", () => {
    box.write("good.txt", TRANSCRIPT);
    box.write("bad.txt", WRONG);
    const verdict = box.json("verify good.txt bad.txt --board small");
    expect(verdict).toMatchObject({ status: 1, ok: false, cases: { ladder: 2, snake: 0 } });
    expect(verdict.files[0]).toMatchObject({
      file: "good.txt",
      ok: true,
      moves: 2,
      over: false,
      fault: null,
      fits: [],
      assumed: [],
      skipped: 1,
    });
    expect(box.run("verify none.txt good.txt --board small")).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("1 of 2 files are ok"),
    });
    expect(box.json("verify good.txt")).toMatchObject({
      status: 2,
      error: { message: expect.stringContaining("--board") },
    });
  });

  test("import keeps the moves before the fault", () => {
    expect(box.json("import - --board small --out g.jsonl", WRONG)).toMatchObject({
      status: 1,
      files: [{ moves: 2, fault: { line: 4 } }],
    });
    expect(box.run("replay g.jsonl").lines).toEqual(TRANSCRIPT.split("\n").slice(1, 3));
  });
});

describe("find and check", () => {
  test("find writes a proven shortest game, or proves that there is none", () => {
    expect(box.json("find snakes --rule finish=bounce --case bounce-onto-snake --out f.jsonl")).toMatchObject(
      { status: 0, found: true, moves: 13, proven: true, log: "f.jsonl" },
    );
    expect(box.json("verify f.jsonl").cases["bounce-onto-snake"]).toBe(1);
    expect(box.run("find snakes --case bounce")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/proven[\s\S]*--rule finish=bounce/),
    });
    expect(box.run("find snakes --case bonce")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Did you mean bounce"),
    });
  });

  test.each([
    ["snakes", 14],
    ["yahtzee", 11],
  ])(
    "a default check of %s passes, and reaches all %i cases that rules lists",
    { tags: "slow" },
    (game, count) => {
      const report = box.json(`check ${game} --seed 1`);
      const rules = box.json(`rules ${game}`);
      expect(report).toMatchObject({
        status: 0,
        ok: true,
        seed: 1,
        log: null,
        properties: rules.properties.map(({ name }) => ({ name, ok: true })),
      });
      expect(Object.keys(report.cases).filter((name) => report.cases[name] > 0)).toEqual(
        rules.cases.map(({ name }) => name),
      );
      expect(rules.cases).toHaveLength(count);
    },
  );

  test("a false property becomes a shortest game, which verify faults too", { tags: "slow" }, () => {
    box.write("p.mjs", BIG_DROP);
    // Only the snake from 87 drops that far, so a board with no other snake gives the shortest length.
    const { moves } = box.json(
      "find snakes --snakes 87-24 --ladders 1-38,4-14,9-31,21-42,28-84,36-44,51-67,71-91,80-100 --case snake",
    );
    const report = box.json(
      "check snakes --board classic --properties p.mjs --seed 1 --runs 5 --out f.jsonl",
    );
    expect(report.status).toBe(1);
    expect(report.log).toBe("f.jsonl");
    expect(report.properties.at(-1).ok).toBe(false);
    expect(report.exhaustive.complete).toBe(true);
    expect(box.json("verify f.jsonl --properties p.mjs").files[0].fault).toMatchObject({
      seq: moves,
      rule: "nobody loses 50 squares at once",
    });
  });

  test("a property that throws or returns nothing has failed, and a file with none is an error", () => {
    box.write(
      "p.mjs",
      'export default [{ name: "a", holds() { console.log("noise"); throw new Error("boom"); } }, { name: "b", holds() {} }];',
    );
    expect(
      box.json("check snakes --properties p.mjs --runs 1 --max-states 10").properties.slice(-2),
    ).toMatchObject([
      { ok: false, moves: 1, message: 'threw "boom"', thrownAt: "p.mjs:1" },
      { ok: false, message: "returned nothing, not true" },
    ]);
    box.write("none.mjs", "export default [];");
    expect(box.run("check yahtzee --properties none.mjs").status).toBe(2);
  });
});

test("fork and diff show where two games part", () => {
  box.run("play snakes --positions 90,97 --board classic --auto --faces 1,5,1 --out a.jsonl");
  expect(box.json("fork a.jsonl --after 1 --faces 3 --auto --out b.jsonl")).toMatchObject({
    moves: 2,
    winners: ["Player 2"],
  });
  expect(box.run("diff a.jsonl b.jsonl")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /move 2[\s\S]*stayed on 97[\s\S]*97 to 100[\s\S]*view a.jsonl b.jsonl --at 2/,
    ),
  });
  expect(box.json("diff a.jsonl a.jsonl")).toMatchObject({ status: 0, same: true, seq: null });
  expect(box.json("diff a.jsonl b.jsonl --rule finish=bounce")).toMatchObject({
    status: 1,
    same: false,
    files: [
      { file: "a.jsonl", same: false, seq: 2 },
      { file: "b.jsonl", same: true, seq: null },
    ],
  });
  box.run("play snakes --auto --seed 1 --out c.jsonl");
  expect(box.run("fork c.jsonl --after 3 --auto").stderr).toContain("only repeated the original");
  expect(box.json("diff c.jsonl --board small").status).toBe(1);
});

test("every command that needs no odds works on an outside game", () => {
  const withPig = (command) => [...command.split(" "), "--game", PIG];
  const typed = box.run(
    ["play", PIG, ..."--players Ann,Bo --rule goal=20 --faces 4,1 --out p.jsonl".split(" ")],
    "hold\nroll\nr\n",
  );
  expect(typed.lines).toEqual(["Ann rolled 4", "Ann added 4", "Ann rolled 1", "Ann lost 4"]);
  expect(box.json(withPig("resume p.jsonl --auto --faces 6,6,6,6"))).toMatchObject({
    game: "pig",
    moves: 7,
    winners: ["Bo"],
    scores: [0, 24],
  });
  expect(box.json(withPig("fork p.jsonl --after 1 --auto --faces 2 --out q.jsonl")).moves).toBe(2);
  expect(box.json(withPig("diff p.jsonl q.jsonl")).seq).toBe(2);
  expect(box.json(withPig("diff p.jsonl --rule goal=50")).files[0].seq).toBe(7);
  expect(box.json(withPig("verify p.jsonl")).ok).toBe(true);
  expect(box.json(["check", PIG, "--runs", "20"]).ok).toBe(true);
  expect(box.json(["simulate", PIG, "--games", "20"]).games).toBe(20);
  expect(box.run("replay p.jsonl")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--game PATH"),
  });
  box.write("game.ts", "const a: number = 1; export default a;");
  expect(box.run("play ./game.ts").stderr).toMatch(/Compile it first|not a game/);
});

test("an error in a game's own code says where it was thrown", () => {
  const source = [
    `import pig from ${JSON.stringify(pathToFileURL(PIG))};`,
    "export default { ...pig, evolve: (state) => state.no.such };",
  ];
  box.write("broken.mjs", source.join("\n"));
  for (const command of ["play broken.mjs --auto", "check broken.mjs"]) {
    expect(box.run(command), command).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Cannot read[\s\S]*thrown at .*broken.mjs:2\./),
    });
  }
});
