import fs from "node:fs";
import { resolve } from "node:path";
import { InputError } from "@dicetrace/engine";
import type { LogSource } from "@dicetrace/log";
import { attempt, checkWritable, LogFile, refuseIfLocked, unusedName } from "@dicetrace/log/node";
import type { OutFlags } from "./flags.ts";

const FOLDER = "recordings";

/** A name under `recordings/` that no file has. */
export function recordingPath(stem: string, extension: string): string {
  attempt("write", `${FOLDER}/`, () => fs.existsSync(FOLDER) || fs.mkdirSync(FOLDER, { recursive: true }));
  return unusedName(
    (number) => `${FOLDER}/${stem.replace(/[^\w-]+/g, "-").slice(0, 60)}-${number}${extension}`,
  );
}

const realPath = (path: string) => (fs.existsSync(path) ? fs.realpathSync(path) : resolve(path));

/** Refuses a file to write before any work is done. Not even `--force` may replace one of `others`. */
export function checkOut(
  path: string | undefined,
  force: boolean | undefined,
  others: readonly (string | undefined)[] = [],
): void {
  if (path === undefined) return;
  if (path === "-" || path === "")
    throw new InputError("a file to write needs a name; it cannot be standard output.");
  if (others.some((other) => other !== undefined && realPath(other) === realPath(path))) {
    throw new InputError(
      `cannot write ${path}: this command uses it for something else. Choose another name.`,
    );
  }
  checkWritable(path, force ?? false);
  if (fs.existsSync(`${path}.lock`)) refuseIfLocked(path);
}

export function createLog({ out, force = false }: OutFlags, stem: string, log: LogSource): LogFile {
  if (out !== undefined) return LogFile.create(out, log, force);
  for (;;) {
    const path = recordingPath(stem, ".jsonl");
    try {
      return LogFile.create(path, log, false);
    } catch (error) {
      // Another process took the same name first.
      if (path === recordingPath(stem, ".jsonl")) throw error;
    }
  }
}

/** Writes a whole log, and gives its path. */
export function saveLog(flags: OutFlags, stem: string, log: LogSource): string {
  const file = createLog(flags, stem, log);
  file.close();
  return file.path;
}
