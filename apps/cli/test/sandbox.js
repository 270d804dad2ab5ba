import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const PIG = inProject("examples/pig/pig.mjs");

/** An empty folder in which to run the built command. */
export function sandbox() {
  const cwd = fs.mkdtempSync(join(tmpdir(), "dicetrace-test-"));
  const { npm_command: _npm, DISPLAY: _x, WAYLAND_DISPLAY: _wayland, ...inherited } = process.env;
  // Node reads these certificates at every start, which can take as long as a command.
  delete inherited.NODE_EXTRA_CA_CERTS;
  const env = { ...inherited, CI: "true", XDG_CACHE_HOME: join(cwd, "cache") };
  const wordsOf = (command) => [
    inProject("dist/cli.js"),
    ...(Array.isArray(command) ? command : command.split(" ")),
  ];

  function run(command, input = "", moreEnv = {}) {
    const options = { cwd, input, env: { ...env, ...moreEnv }, encoding: "utf8", maxBuffer: 1e9 };
    const { status, stdout, stderr } = spawnSync(process.execPath, wordsOf(command), options);
    if (/\n\s+at .*:\d+/.test(stderr)) throw new Error(`a stack trace was printed:\n${stderr}`);
    return { status, stdout, stderr, lines: stdout.split("\n").slice(0, -1) };
  }

  /** Starts a command. `until` waits for its output to match, and `ended` for its exit. */
  function start(command) {
    const child = spawn(process.execPath, wordsOf(command), { cwd, env });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].on("data", (text) => {
        output[name] += text;
        child.emit("output");
      });
    }
    const ended = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
    const until = (pattern) =>
      new Promise((resolve) => {
        const look = () => pattern.test(output.stderr + output.stdout) && resolve();
        child.on("output", look);
        look();
      });
    return { child, until, ended };
  }

  return {
    cwd,
    env,
    run,
    start,
    json(command, input, moreEnv) {
      const { status, stdout } = run([...wordsOf(command).slice(1), "--json"], input, moreEnv);
      return { status, ...JSON.parse(stdout) };
    },
    path: (name) => join(cwd, name),
    read: (name) => fs.readFileSync(join(cwd, name), "utf8"),
    write: (name, content) => fs.writeFileSync(join(cwd, name), content),
    files: () => fs.readdirSync(cwd).sort(),
    remove: () => fs.rmSync(cwd, { recursive: true }),
  };
}
