import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt } from "./files.ts";

/** A path in a new folder among the system's temporary files. */
export function temporaryPath(name: string): string {
  return join(
    attempt("write", tmpdir(), () => fs.mkdtempSync(join(tmpdir(), "dicetrace-"))),
    name,
  );
}
