import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject } from "./sandbox.js";

const LONG = "play snakes --size 100000 --auto --seed 1 --out g.jsonl";
const shell = (script) =>
  spawnSync("bash", ["-c", script, "bash", process.execPath, inProject("dist/cli.js")], {
    cwd: box.cwd,
    encoding: "utf8",
  });
const unseal = (text) => text.replaceAll(/,"sum":"\w+"/g, "");

test("after kill -9 every printed move is in the log, and the game resumes to the same bytes", {
  tags: "slow",
}, async () => {
  box.run("play snakes --size 100000 --auto --seed 1 --max-moves 12000 --out whole.jsonl");
  for (const printed of [/rolled/, /to 1\d{3}\n/, /to 4\d{3}\n/]) {
    const { child, until, ended } = box.start(`${LONG} --force --max-moves 12000`);
    await until(printed);
    child.kill("SIGKILL");
    const { stdout } = await ended;
    expect(box.run("replay g.jsonl").stdout.startsWith(stdout)).toBe(true);
    expect(
      box.run(`resume g.jsonl --auto --max-moves ${12_000 - box.json("replay g.jsonl").moves}`).status,
    ).toBe(0);
    expect(box.read("g.jsonl") === box.read("whole.jsonl")).toBe(true);
  }
});

test("of writers that race for a dead writer's log, one gets it and the others are refused", async () => {
  const dead = box.start("play snakes --out g.jsonl");
  await dead.until(/Press Enter/);
  dead.child.kill("SIGKILL");
  await dead.ended;
  const writers = [1, 2, 3, 4].map(() => box.start("resume g.jsonl"));
  await Promise.all(writers.map(({ until }) => until(/Press Enter|one writer/)));
  expect(box.run("verify g.jsonl").status).toBe(0);
  for (const { child } of writers) child.stdin.on("error", () => {}).end("\n");
  const results = await Promise.all(writers.map(({ ended }) => ended));
  expect(results.map(({ status }) => status).sort()).toEqual([0, 2, 2, 2]);
  expect(box.json("replay g.jsonl").moves).toBe(1);
  expect(box.files()).toEqual(["g.jsonl"]);
});

test.each([
  ["play snakes --out g.jsonl", /Press Enter/],
  [LONG, /rolled/],
])("Ctrl-C in %s leaves a valid log, and says how to resume", async (command, ready) => {
  const { child, until, ended } = box.start(command);
  await until(ready);
  child.kill("SIGINT");
  const { status, stdout, stderr } = await ended;
  expect(status).toBe(130);
  expect(stderr).toEqual(expect.stringContaining("dicetrace resume g.jsonl"));
  expect(box.files()).toEqual(["g.jsonl"]);
  expect(box.run("replay g.jsonl")).toMatchObject({ status: 0, stdout, stderr: "" });
});

test("a write that fails is one sentence, and what was printed is what is logged", () => {
  const { status, stdout, stderr } = shell(`ulimit -f 200; "$@" ${LONG}`);
  expect(status).toBe(2);
  expect(stderr).toBe("error: cannot write g.jsonl: the file would be larger than the system allows.\n");
  expect(stdout).toContain("rolled");
  expect(box.run("replay g.jsonl")).toMatchObject({ status: 0, stdout, stderr: "" });
});

test("a closed pipe ends a command quietly", () => {
  expect(shell(`set -o pipefail; "$@" ${LONG} | head -1`)).toMatchObject({ status: 0, stderr: "" });
  expect(box.run("verify g.jsonl").status).toBe(0);
  expect(box.files()).toEqual(["g.jsonl"]);
});

describe("a recorded game", () => {
  const record = () =>
    box.run("play snakes --players Ann,Bo --auto --seed 7 --out g.jsonl") && box.read("g.jsonl");

  test("with a torn end is read with a warning, and resumes to the uninterrupted log", () => {
    const whole = record();
    box.write("g.jsonl", whole.slice(0, whole.indexOf('{"seq":9') + 30));
    expect(box.run("verify g.jsonl")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/g.jsonl:10: .*torn/),
    });
    expect(box.run("resume g.jsonl --auto").stderr).toContain("set aside in g.jsonl.torn");
    expect(box.read("g.jsonl")).toEqual(whole);
    expect(box.read("g.jsonl.torn").length).toBe(30);
  });

  test("with two moves cut from its middle is a fault or an error by line, and its good part still serves", () => {
    const damaged = record().split("\n").toSpliced(5, 2).join("\n");
    box.write("g.jsonl", damaged);
    expect(box.json("verify g.jsonl")).toMatchObject({
      status: 1,
      files: [{ moves: 4, fault: { line: 6, seq: 5, rule: "log" } }],
    });
    for (const command of [
      "replay g.jsonl",
      "resume g.jsonl --auto",
      "review g.jsonl",
      "diff g.jsonl --rule start=1",
      "fork g.jsonl --after 5",
    ]) {
      expect(box.run(command), command).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("g.jsonl:6: "),
      });
    }
    expect(box.read("g.jsonl")).toEqual(damaged);
    expect(box.files()).toEqual(["g.jsonl"]);
    for (const command of ["replay g.jsonl --to 4", "fork g.jsonl --after 4 --auto", "view g.jsonl --at 5"]) {
      expect(box.run(command), command).toMatchObject({
        status: 0,
        stderr: expect.stringMatching(/g.jsonl:6: .*up to move 4/),
      });
    }
  });

  test("that was edited replays as it stands under --ignore-sums, and verify names the move", () => {
    box.write("g.jsonl", record().replace('"to":38', '"to":39'));
    expect(box.run("replay g.jsonl --ignore-sums").lines[0]).toBe("Ann rolled a 1 and moved from 0 to 39");
    expect(box.json("verify g.jsonl --ignore-sums").files[0]).toMatchObject({
      fault: { line: 2, seq: 1, rule: "ladder", message: expect.stringMatching(/to 39.*to 38/) },
      view: "dicetrace view g.jsonl --at 1 --ignore-sums",
    });
  });

  test("by hand is played on with a warning, and with a hint that works", () => {
    const firstMove = record().split("\n").slice(0, 2).join("\n");
    box.write("g.jsonl", firstMove.replace('"to":38', '"to":39'));
    const { stderr } = box.run("resume g.jsonl --ignore-sums --auto --max-moves 1");
    expect(stderr).toContain("g.jsonl:2: move 1 breaks the rule ladder");
    expect(box.run(stderr.match(/Play on: dicetrace (.*)/)[1]).status).toBe(0);
  });

  test("with an impossible event is reported, not crashed on", () => {
    const bare = unseal(record());
    for (const edited of [
      bare.replace('"Moved","player":0', '"Moved","player":7'),
      bare.replace('"to":38', '"to":101'),
    ]) {
      box.write("g.jsonl", edited);
      expect(box.run("replay g.jsonl")).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/unsealed[\s\S]*g.jsonl:2: move 1 is impossible/),
      });
      expect(box.json("verify g.jsonl")).toMatchObject({ status: 1, files: [{ fault: { line: 2 } }] });
    }
  });

  test("from a later release is refused by number or name, and one under older rules replays", () => {
    const whole = record();
    const edits = [
      ['"version":1', '"version":2', "version 2"],
      ['"rulesVersion":1', '"rulesVersion":3', "rulesVersion 3"],
    ];
    for (const [from, to, named] of edits)
      expect(box.run("verify -", whole.replace(from, to))).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(named),
      });
    expect(box.run("verify -", unseal(whole).replace('"solo"', '"gravity"'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"gravity"'),
    });
    box.write("g.jsonl", unseal(whole).replace('"rulesVersion":1', '"rulesVersion":0'));
    expect(box.run("replay g.jsonl").status).toBe(0);
    expect(box.run("verify g.jsonl").stderr).toMatch(/rulesVersion 0.*rulesVersion 1/);
    expect(box.run("resume g.jsonl")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("dicetrace fork g.jsonl --after"),
    });
  });

  test("never sends a control code to the terminal, or markup to the page", () => {
    box.write(
      "g.jsonl",
      unseal(record())
        .replace('"Ann"', '"</script><b>\u202eAnn"')
        .replace('"rule":"die"', '"rule":"\\u001b[2J\\u009b"'),
    );
    expect(box.run("replay g.jsonl --events --to 1").lines[0]).toContain(
      "</script><b>\\u202eAnn rolled a 1  [\\u001b[2J\\u009b]",
    );
    box.run("view g.jsonl --out v.html");
    expect(box.read("v.html")).not.toContain("</script><b>");
  });
});

test("no output replaces a log that is being written, even with --force", async () => {
  const { child, until, ended } = box.start("play snakes --seed 1 --out g.jsonl");
  await until(/Press Enter/);
  for (const command of ["play snakes --auto --transcript", "view --out"]) {
    expect(box.run(`${command} g.jsonl --force`), command).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is being written"),
    });
  }
  child.stdin.end("\n");
  await ended;
  expect(box.json("replay g.jsonl").moves).toBe(1);
});
