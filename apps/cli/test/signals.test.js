import fs from "node:fs";
import { afterEach, expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { PIG } from "./sandbox.js";

const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };

/** Pig, but its function `name` never returns once `condition` holds. */
function writeHangingPig(name, condition) {
  box.write(
    "hangs.mjs",
    `import fs from "node:fs";
     import pig from ${JSON.stringify(PIG)};
     let calls = 0;
     export default { ...pig, ${name}(...args) {
       calls++;
       if (${condition}) for (fs.writeSync(2, "looping\\n"); ; );
       return pig.${name}(...args);
     } };`,
  );
}

let running;
afterEach(() => running?.child.kill("SIGKILL"));

async function interrupt(command, signal) {
  running = box.start(command);
  await running.until(/looping/);
  running.child.kill(signal);
  return running.ended;
}

test.each(["SIGINT", "SIGTERM"])(
  "%s ends a module's endless loop, with every move before it saved",
  async (signal) => {
    writeHangingPig("auto", "calls > 3");
    const { status, stdout, stderr } = await interrupt(
      "play ./hangs.mjs --auto --seed 1 --out g.jsonl",
      signal,
    );
    expect(status).toBe(EXIT_CODES[signal]);
    expect(stderr).toContain("g.jsonl holds 3 moves.\nPlay on: dicetrace resume g.jsonl --game ./hangs.mjs");
    expect(box.files()).toEqual(["g.jsonl", "hangs.mjs"]);
    expect(box.run(["replay", "g.jsonl", "--game", PIG])).toMatchObject({ status: 0, stdout, stderr: "" });
  },
);

test("an interrupted resume prints its JSON, and leaves no lock", async () => {
  box.run(["play", PIG, "--auto", "--max-moves", "4", "--out", "g.jsonl"]);
  writeHangingPig("auto", "calls > 1");
  const { stdout } = await interrupt("resume g.jsonl --game ./hangs.mjs --auto --json", "SIGTERM");
  expect(JSON.parse(stdout)).toMatchObject({ moves: 5, over: false, log: "g.jsonl" });
  expect(box.files()).toEqual(["g.jsonl", "hangs.mjs"]);
});

test.each([false, true])(
  "a fork that is interrupted while it copies leaves nothing, and says so (--force: %s)",
  async (force) => {
    box.run(["play", PIG, "--auto", "--seed", "1", "--out", "g.jsonl"]);
    if (force) box.write("f.jsonl", "old");
    writeHangingPig("evolve", 'fs.existsSync("f.jsonl.lock")');
    const before = box.files();
    const command = `fork g.jsonl --game ./hangs.mjs --after 9 --out f.jsonl${force ? " --force" : ""}`;
    const { status, stderr } = await interrupt(command, "SIGINT");
    expect(status).toBe(130);
    expect(stderr).toContain("Interrupted. f.jsonl was not written.");
    expect(box.files()).toEqual(before);
    if (force) expect(box.read("f.jsonl")).toBe("old");
  },
);

test("an import that is interrupted while it waits for a pipe leaves nothing, and says so", async () => {
  fs.mkdirSync(box.path("tmp"));
  box.env.TMPDIR = box.path("tmp");
  running = box.start("import - --size 100 --out g.jsonl");
  running.child.stdin.write("Ann rolled a 2 and moved from 0 to 2\n");
  await expect.poll(() => fs.readdirSync(box.path("tmp")), { timeout: 60_000 }).toHaveLength(1);
  running.child.kill("SIGINT");
  expect((await running.ended).stderr).toContain("Interrupted.");
  expect(fs.readdirSync(box.cwd, { recursive: true })).toEqual(["tmp"]);
});

test("a module's own handler cannot keep a command from ending", async () => {
  box.write("deaf.mjs", 'process.on("SIGINT", () => {}); console.error("looping"); for (;;);');
  expect((await interrupt("simulate ./deaf.mjs", "SIGINT")).status).toBe(130);
});
