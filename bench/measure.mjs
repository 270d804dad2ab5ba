import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const scratch = fs.mkdtempSync(join(tmpdir(), "dicetrace-bench-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** `12.3 ms (12.1–13.0)`: the median, the least and the most. */
export function spread(values, unit) {
  const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");
  return `${figure(median(values))} ${unit} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;
}

/** Times the two sides in turn, so that a slow spell of the machine falls on both. Gives milliseconds. */
export function alternate(rounds, ours, reference, { warmUp = 0 } = {}) {
  const times = { ours: [], reference: [] };
  for (let round = -warmUp; round < rounds; round++) {
    for (const [side, work] of Object.entries({ ours, reference })) {
      const start = performance.now();
      work();
      if (round >= 0) times[side].push(performance.now() - start);
    }
  }
  return times;
}

export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: scratch, encoding: "utf8", maxBuffer: 1e9, ...options });
  if (result.status !== 0)
    throw new Error(`${program} ${args.join(" ")} failed: ${result.error ?? result.stderr}`);
  return result;
}

export const dicetrace = (args, options) => run(process.execPath, [here("../dist/cli.js"), ...args], options);

/** As `dicetrace`, with the process's peak memory in MB. Its output goes to `stdout` if that is an open file. */
export function measuredDicetrace(args, { stdout = "pipe", env } = {}) {
  const words = ["--require", here("peak-memory.cjs"), here("../dist/cli.js"), ...args];
  const result = run(process.execPath, words, { stdio: ["ignore", stdout, "pipe", "pipe"], env });
  return { stdout: result.stdout, megabytes: Number(result.output[3]) };
}

/** Prints one row of results. */
export function report({ work, ours, reference, result, target, met }) {
  console.log(`${met ? "met   " : "MISSED"}  ${work}\n          dicetrace  ${ours}`);
  if (reference) console.log(`          reference  ${reference}`);
  console.log(`          ${result}; the target is ${target}\n`);
}
