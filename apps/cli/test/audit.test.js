// What needs real processes. Each bug and habit is audited beside the game, in packages/snakes-and-ladders/src/audit.
import fs from "node:fs";
import { expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject } from "./sandbox.js";

const PROGRAM = inProject("packages/snakes-and-ladders/test/program.js");
const program = (...quirks) => [process.execPath, PROGRAM, ...quirks].map((word) => `'${word}'`).join(" ");

const auditing = (commands, ...more) => [
  "audit",
  "snakes",
  ...commands.flatMap((each) => ["--run", each]),
  ...more,
];

/** A game on a board of eight squares with a ladder from 2 to 7. */
const SMALL = ["--size", "8", "--ladders", "2-7", "--games", "1"];
const GAME = `echo 'Mia rolled a 2 and moved from 0 to 7
Tom rolled a 3 and moved from 0 to 3
Mia rolled a 1 and moved from 7 to 8
Mia wins the game'`;

/** A process that has ended may wait for a parent that never reaps it. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== "linux" || !/\) Z/.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test("a bug is told with its rule, its game and a view command that works", () => {
  const { status, ok, programs } = box.json(auditing([program("no snakes")], "--games", "5"));
  expect({ status, ok }).toEqual({ status: 1, ok: false });
  expect(programs).toMatchObject([{ name: program("no snakes"), ok: false, games: 5, fits: [] }]);
  const [finding, ...others] = programs[0].findings;
  expect(others).toEqual([]);
  expect(finding).toMatchObject({
    kind: "rule",
    rule: "snake",
    message: expect.stringMatching(/^Snakes are ignored/),
  });

  const viewed = box.run(`${finding.view.replace("dicetrace ", "")} --no-open`);
  expect(viewed.status).toBe(0);
  expect(viewed.stderr).toContain("was bitten by a snake");
});

test("several programs make a table, and the worst gives the exit code", () => {
  const commands = {
    right: GAME,
    untidy: `${GAME}; exit 17`,
    throws: `${GAME}; printf 'Exception in thread "main" Oops\\n\\tat Main.main(Main.java:7)\\n' >&2; exit 1`,
    dies: `${GAME} | head -2; kill -SEGV $$`,
    endless: `${GAME} | head -2; yes waiting`,
    mute: "true",
  };
  for (const [name, script] of Object.entries(commands)) box.write(name, script);
  const runs = [...Object.keys(commands).map((name) => `sh ${name}`), "./missing"];
  const { status, stdout, lines } = box.run(auditing(runs, ...SMALL));
  expect(lines.slice(-runs.length).map((line) => line.split(/ {2,}/))).toEqual([
    ["sh right", "ok", "1", "3"],
    ["sh untidy", "ok", "1", "3"],
    ["sh throws", "1 finding", "1", "3", "win"],
    ["sh dies", "1 finding", "1", "2", "exact-finish"],
    ["sh endless", "1 finding", "1", "2", "win"],
    ["sh mute", "not audited", "1", "0", "unreadable"],
    ["./missing", "not audited", "1", "0", "unreadable"],
  ]);
  expect(stdout).toContain(
    'After the win, the program crashes at Main.java:7: Exception in thread "main" Oops.',
  );
  expect(status).toBe(2);
});

test("a program is dropped after three hangs, and none of its processes is left", () => {
  const { status, programs } = box.json(auditing(["sleep 600 & echo $! >> pids; wait"], "--timeout", "0.3"));
  expect(status).toBe(1);
  expect(programs).toMatchObject([{ games: 3, findings: [{ kind: "hang" }] }]);
  const pids = box.read("pids").trim().split("\n");
  expect(pids.map(isRunning)).toEqual([false, false, false]);
});

test("what a program leaves running is ended, and holds nothing up", () => {
  expect(box.run(auditing([`sleep 600 & echo $! > pid; ${GAME}`], ...SMALL)).status).toBe(0);
  expect(isRunning(box.read("pid").trim())).toBe(false);
});

test("nothing is lost that a Node program prints just before it exits", () => {
  box.write("game", GAME.slice("echo '".length, -1));
  box.write(
    "hasty.cjs",
    'console.log(" ".repeat(2e6)); console.log(require("fs").readFileSync("game", "utf8")); process.exit();',
  );
  const audited = box.json(auditing([`'${process.execPath}' hasty.cjs`], ...SMALL));
  expect(audited).toMatchObject({ ok: true, programs: [{ moves: 3 }] });
});

test("Ctrl-C ends the audit and the program", async () => {
  const { child, ended } = box.start(auditing(["trap '' INT; sleep 600 & echo $! > pid; wait"]));
  await expect.poll(() => box.read("pid"), { timeout: 60_000 }).toMatch(/\n/);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  await expect.poll(() => isRunning(box.read("pid").trim())).toBe(false);
});

test("--input is filled in, empty lines follow it, and --line reads the answer", () => {
  box.write("template.txt", "{size}\r\n{ladders}\r\nstart\r\n{players}");
  const script = `head -9 > given; echo 'Mia ->[+2]-> 7'; echo 'Tom ->[+3]-> 3'; echo 'Mia ->[+1]-> 8'`;
  const flags = ["--input", "template.txt", "--line", "{name} ->[+{roll}]-> {to}"];
  expect(box.json(auditing([script], ...SMALL, ...flags))).toMatchObject({
    ok: true,
    programs: [{ moves: 3 }],
  });
  expect(box.read("given")).toBe("8\n1\n2 7\nstart\n2\nMia\nTom\n\n\n");
});

test("a program that throws away what it has read ahead gets Enter for as long as it reads", () => {
  const nextEnter = "dd bs=1000000 count=1 2>/dev/null | grep -q ''";
  box.write(
    "greedy",
    `exec 3<&0; ${GAME} | while read line; do (${nextEnter}) <&3 || exit; echo "$line"; done`,
  );
  expect(box.json(auditing(["sh greedy"], ...SMALL))).toMatchObject({ ok: true, programs: [{ moves: 3 }] });
  expect(fs.existsSync(box.path("recordings"))).toBe(false);
});

test("a program is given a line at a time, if two of its readers take all that they can", () => {
  const take = "dd bs=1000000 count=1 2>/dev/null";
  box.write("two", `${take} > /dev/null; ${take} | grep -q '^1$' && ${GAME}`);
  const { ok, programs } = box.json(auditing(["sh two"], ...SMALL));
  expect(ok).toBe(true);
  expect(programs[0].notes).toContain("It is given its input a line at a time.");
});

test("a program may open /dev/stdout for each line, and size a huge file", () => {
  const huge = "dd if=/dev/null of=huge bs=1 seek=4000000000 2>/dev/null && rm huge";
  box.write("reopens", `${huge} && ${GAME} | while read line; do echo "$line" > /dev/stdout; done`);
  expect(box.json(auditing(["sh reopens"], ...SMALL))).toMatchObject({ ok: true, programs: [{ moves: 3 }] });
});

test("time runs from the last move, and not from the last line", { tags: "slow" }, () => {
  box.write("slow", `${GAME} | while read line; do echo "$line"; sleep 1; done`);
  box.write("idle", `${GAME} | head -2; while true; do echo waiting; sleep 0.1; done`);
  const { programs } = box.json(auditing(["sh slow", "sh idle"], ...SMALL, "--timeout", "2.5"));
  expect(programs).toMatchObject([
    { ok: true, moves: 3, cases: { win: 1 } },
    { findings: [{ kind: "hang" }] },
  ]);
});

test("a program does not outlive an audit that is killed", async () => {
  const { child } = box.start(auditing(["sleep 600 & echo $! > pid; wait"]));
  await expect.poll(() => box.read("pid"), { timeout: 60_000 }).toMatch(/\n/);
  child.kill("SIGKILL");
  await expect.poll(() => isRunning(box.read("pid").trim()), { timeout: 60_000 }).toBe(false);
});

test("an excerpt shows a tab as a space", () => {
  const { stdout } = box.run(auditing(["printf 'Mia\\trolled a 2 and moved from 0 to 2\\n'"], ...SMALL));
  expect(stdout).toContain("    Mia rolled a 2 and moved from 0 to 2");
});

test.each([
  ["wizard", "prompts"],
  ["reads the size"],
  ["size last"],
  ["menu"],
  ["ladders first", "checks"],
  ["commas"],
])(
  "with no flag, a program of another layout passes if it is right, and is caught if not: %s",
  { tags: "slow" },
  (...layout) => {
    const runs = [program(...layout, "strict"), program(...layout, "strict", "no chain")];
    expect(box.json(auditing(runs)).programs).toMatchObject([
      { ok: true, input: expect.stringContaining("ladder") },
      { findings: [{ rule: "chain" }] },
    ]);
  },
);

test("--run is refused for a game that has no boards to try", () => {
  const refused = box.run(["audit", "yahtzee", "--run", "touch ran"]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("--module") });
  expect(box.files()).toEqual([]);
});
