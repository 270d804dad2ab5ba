import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Log } from "../format.ts";
import { writeLog } from "../writer.ts";
import { createFile } from "./drafts.ts";
import { attempt } from "./files.ts";

/** A path in a new folder among the system's temporary files. */
export function temporaryPath(name: string): string {
  return join(
    attempt("write", tmpdir(), () => fs.mkdtempSync(join(tmpdir(), "dicetrace-"))),
    name,
  );
}

export function saveTemporary(log: Log): string {
  const path = temporaryPath("failure.jsonl");
  createFile(path, [writeLog(log)], false);
  return path;
}
