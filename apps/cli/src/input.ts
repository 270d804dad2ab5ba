import fs from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@dicetrace/engine";
import { type Line, linesOf } from "@dicetrace/log";
import { attempt, readChunks, temporaryPath, writeAll } from "@dicetrace/log/node";
import { OutFiles } from "./out-files.ts";
import { tellSupervisor } from "./supervised.ts";
import { willRead } from "./used-files.ts";

let standardInputTaken = false;

/**
 * The one way in which a command reads a file that the user named.
 * A pipe can be read only once, so what is read from it is copied aside.
 */
export class Input {
  readonly path: string;
  /** What to call it in messages. */
  readonly name: string;
  #copy: { path: string; fd: number; rest: Iterator<Uint8Array> } | undefined;

  constructor(path: string) {
    if (path !== "-") willRead(path);
    else if (standardInputTaken) {
      throw new InputError("standard input can be read only once, but - is given twice.");
    }
    standardInputTaken ||= path === "-";
    this.path = path;
    this.name = path === "-" ? "standard input" : path;
  }

  /** From the beginning, each time. Each chunk overwrites the one before. */
  chunks(): Iterable<Uint8Array> {
    return this.#isPipe ? this.#pipedChunks() : readChunks(this.path);
  }

  /** From the beginning, each time. */
  lines(): Iterable<Line> {
    return linesOf(this.chunks(), this.name);
  }

  /** A path at which a later command finds the same content. For a pipe, that is a new recording. */
  lastingPath(): string {
    return this.#copy ? new OutFiles().save("input", ".txt", this.chunks()) : this.path;
  }

  get #isPipe(): boolean {
    if (this.path === "-") return true;
    const found = attempt("read", this.path, () => fs.statSync(this.path));
    return found.isFIFO() || found.isSocket();
  }

  *#pipedChunks(): Generator<Uint8Array> {
    if (this.#copy) yield* readChunks(this.#copy.path);
    else {
      const path = temporaryPath("input");
      tellSupervisor({ type: "temporary folder", path: dirname(path) });
      this.#copy = {
        path,
        fd: attempt("write", path, () => fs.openSync(path, "wx")),
        rest: readChunks(this.path),
      };
    }
    const { path, fd, rest } = this.#copy;
    for (let next = rest.next(); !next.done; next = rest.next()) {
      attempt("write", path, () => writeAll(fd, next.value));
      yield next.value;
    }
  }
}
