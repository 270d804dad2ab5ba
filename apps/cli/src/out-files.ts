import fs from "node:fs";
import { InputError } from "@dicetrace/engine";
import type { LogSource } from "@dicetrace/log";
import {
  attempt,
  checkWritable,
  createFile,
  LogFile,
  lockPathOf,
  refuseIfLocked,
  unusedName,
} from "@dicetrace/log/node";
import type { OutFlags } from "./flags.ts";
import { tellSupervisor } from "./supervised.ts";
import { enterLoadedModules, willWrite } from "./used-files.ts";

const FOLDER = "recordings";

/** A name under `recordings/` that no file has. */
function recordingPath(stem: string, extension: string): string {
  attempt("write", `${FOLDER}/`, () => fs.existsSync(FOLDER) || fs.mkdirSync(FOLDER, { recursive: true }));
  return unusedName(
    (number) => `${FOLDER}/${stem.replace(/[^\w-]+/g, "-").slice(0, 60)}-${number}${extension}`,
  );
}

function refuseIfInUse(path: string): void {
  if (fs.existsSync(path)) enterLoadedModules();
  refuseIfLocked(path);
}

/**
 * The one way in which a command writes files. Make it before the work, so that a bad `--out` is refused at once.
 * The first file that it saves goes to `--out`. Any other gets a new name under `recordings/`, from its `stem`.
 */
export class OutFiles {
  #named: string | undefined;
  readonly #force: boolean;

  constructor({ out, force = false }: OutFlags = {}) {
    this.#named = out;
    this.#force = force;
    if (out === undefined) return;
    if (out === "-" || out === "") {
      throw new InputError("a file to write needs a name; it cannot be standard output.");
    }
    willWrite(out);
    checkWritable(out, force);
    refuseIfInUse(out);
  }

  /** Writes a whole file or nothing, and gives its path. Each part is written before the next is asked for. */
  save(stem: string, extension: string, parts: Iterable<string | Uint8Array>): string {
    return this.#create(stem, extension, (path, replace) => {
      createFile(path, parts, replace);
      return path;
    });
  }

  /** Writes a whole log, and gives its path. */
  saveLog(stem: string, log: LogSource): string {
    const file = this.openLog(stem, log);
    file.close();
    return file.path;
  }

  /** Starts a log to which more moves can be added. */
  openLog(stem: string, log: LogSource): LogFile {
    return this.#create(stem, ".jsonl", (path, replace) => {
      willWrite(lockPathOf(path));
      return LogFile.create(path, log, replace);
    });
  }

  #create<T>(stem: string, extension: string, create: (path: string, replace: boolean) => T): T {
    const named = this.#named;
    this.#named = undefined;
    if (named !== undefined) {
      refuseIfInUse(named);
      tellSupervisor({ type: "writing", path: named });
      return create(named, this.#force);
    }
    for (;;) {
      const path = recordingPath(stem, extension);
      willWrite(path);
      tellSupervisor({ type: "writing", path });
      try {
        return create(path, false);
      } catch (error) {
        // Another process took the same name first.
        if (path === recordingPath(stem, extension)) throw error;
      }
    }
  }
}
