// The last release, built from this repository's history, for the rows that are held against it.
import fs from "node:fs";
import { join } from "node:path";
import { here, run, scratch } from "./measure.mjs";

const RELEASE = "2375ca5";

/** Its folder. `DICETRACE_RELEASE` names one that is built already. */
export function releaseFolder() {
  const folder = process.env.DICETRACE_RELEASE ?? join(scratch, "release");
  if (fs.existsSync(folder)) return folder;
  run("git", ["clone", "--quiet", here(".."), folder]);
  run("git", ["checkout", "--quiet", RELEASE], { cwd: folder });
  run(process.execPath, ["scripts/run.mjs", "build"], { cwd: folder });
  return folder;
}

export const released = (args) => run(process.execPath, [join(releaseFolder(), "dist/cli.js"), ...args]);
