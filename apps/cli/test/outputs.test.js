import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject, PIG } from "./sandbox.js";

const UNFINISHED = "play snakes --auto --seed 7 --max-moves 5 --out g.jsonl";
let unfinishedLog;

function writeLog(name = "g.jsonl") {
  unfinishedLog ??= box.run(UNFINISHED) && box.read("g.jsonl");
  box.write(name, unfinishedLog);
}

/** In the script, `dicetrace` is the built command. */
const shell = (script) =>
  spawnSync("bash", ["-c", `dicetrace() { "$NODE" "$CLI" "$@"; }; ${script}`], {
    cwd: box.cwd,
    env: { ...box.env, NODE: process.execPath, CLI: inProject("dist/cli.js") },
    encoding: "utf8",
  });

function everyFile() {
  const names = fs.readdirSync(box.cwd, { recursive: true });
  const files = names.filter((name) => fs.statSync(box.path(name), { throwIfNoEntry: false })?.isFile());
  return Object.fromEntries(files.map((name) => [name, box.read(name)]));
}

function expectRefused(command, reason) {
  const before = everyFile();
  const { status, stderr } = shell(`dicetrace ${command}`);
  expect(stderr).toMatch(reason);
  expect(status).toBe(2);
  expect(everyFile()).toEqual(before);
}

describe("an output is refused, and nothing changes,", () => {
  test.each([
    ["ln g.jsonl h.txt", "resume g.jsonl --auto --transcript h.txt --force"],
    ["ln g.jsonl h.txt", "fork g.jsonl --after 2 --auto --transcript h.txt --force"],
    ["mkdir real; ln -s real link", "play snakes --auto --out real/x --transcript link/x"],
    ["ln -s x to-x", "play snakes --auto --out x --transcript to-x --force"],
    ["mkdir recordings", "play snakes --auto --transcript recordings/snakes-and-ladders-1.jsonl"],
    ["true", "play snakes --auto --out x --transcript x.lock"],
    ["echo 1 2 > f; ln f h", "play snakes --auto --faces @f --transcript h --force"],
    ["echo 1 2 > f", "resume g.jsonl --auto --faces @f --transcript f --force"],
    ["echo 1 2 > f", "fork g.jsonl --after 2 --auto --faces @f --out f --force"],
    ["printf '1\\n9 2\\n1\\n3 8\\n' > b; ln b h", "play snakes --auto --board b --transcript h --force"],
    ["true", "fork - --after 2 --auto --out g.jsonl --force < g.jsonl"],
    ["echo > answers", "play snakes --out answers --force < answers"],
  ])("after %s, in %s", (preparation, command) => {
    writeLog();
    shell(preparation);
    expectRefused(command, /this command uses it for something else/);
  });

  test.each(["mine.mjs", "title.mjs"])("if it is the game's code: %s", (name) => {
    box.write("title.mjs", 'export const title = "Mine";');
    box.write(
      "mine.mjs",
      `import pig from ${JSON.stringify(PIG)}; import { title } from "./title.mjs"; export default { ...pig, title };`,
    );
    expectRefused(`play ./mine.mjs --auto --transcript ${name} --force`, /uses it for something else/);
  });

  test("if it is a log that is being played, or its lock, by any name", async () => {
    const { child, until, ended } = box.start("play snakes --out g.jsonl");
    await until(/Press Enter/);
    fs.symlinkSync("g.jsonl", box.path("link"));
    try {
      expectRefused("view --out link --force", /is being written/);
      expectRefused("view --out g.jsonl.lock --force", /is being written/);
    } finally {
      child.stdin.end();
      await ended;
    }
  });
});

test("a move is not shown as saved once its log has been replaced", async () => {
  writeLog();
  const { child, until, ended } = box.start("resume g.jsonl");
  await until(/Press Enter/);
  shell("cp g.jsonl x; mv x g.jsonl");
  child.stdin.end("\n");
  expect(await ended).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("was replaced"),
  });
  expect(everyFile()).toEqual({ "g.jsonl": unfinishedLog });
});

test("a printed command works on a file whose name begins with a dash", () => {
  const { stderr } = box.run("play snakes --auto --max-moves 1 --out -y.jsonl");
  expect(box.run(`${stderr.match(/Play on: dicetrace (.*)/)[1]} --auto`).status).toBe(0);
});

test.runIf(fs.existsSync("/dev/full"))(
  "an error that cannot be printed as JSON is still told in words",
  () => {
    expect(shell("dicetrace replay nope --json >/dev/full")).toMatchObject({
      status: 2,
      stderr:
        "error: cannot read nope: there is no such file or folder.\nerror: cannot write the output: the disk is full.\n",
    });
  },
);

test("a flag is not taken for a missing value, unless = says so", () => {
  expectRefused("play snakes --auto --out --json", /--out needs a value, but --json follows it/);
  expect(box.run("play snakes --auto --players -1-,--b --out=--json").status).toBe(0);
  expect(box.files()).toEqual(["--json"]);
});

test("under WSL the page is opened by Windows, at its Windows path", async () => {
  fs.mkdirSync(box.path("bin"));
  const scripts = { wslpath: 'echo "W:$2"', "explorer.exe": 'echo "$1" > opened' };
  for (const [name, script] of Object.entries(scripts)) {
    fs.writeFileSync(box.path(`bin/${name}`), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const wsl = { CI: "", SSH_CONNECTION: "", WSL_DISTRO_NAME: "Debian", PATH: box.path("bin") };
  box.run("view --out v.html", "", wsl);
  await expect
    .poll(() => box.read("opened"), { timeout: 10_000 })
    .toBe(`W:${fs.realpathSync(box.path("v.html"))}\n`);
});
