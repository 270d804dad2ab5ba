import fs from "node:fs";
import { InputError, type Move } from "@dicetrace/engine";
import { LONGEST_LINE, type LogSource, VERSION } from "../format.ts";
import { utf16Encoding } from "../lines.ts";
import type { LogReader } from "../reader.ts";
import { LineWriter } from "../writer.ts";
import { createFile, removeDrafts, syncIfPossible } from "./drafts.ts";
import { attempt, checkWritable, unusedName, writeAll } from "./files.ts";
import { identityOf, targetOf } from "./identity.ts";
import { lockLog, lockPathOf, release } from "./lock.ts";

const BATCH = 64 * 1024;

function* batches(writer: LineWriter, { header, moves }: LogSource): Generator<string> {
  let text = writer.header(header);
  for (const move of moves) {
    text += writer.move(move);
    if (text.length < BATCH) continue;
    yield text;
    text = "";
  }
  yield text;
}

/** A log on disk, held by its one writer. */
export class LogFile {
  readonly path: string;
  readonly #fd: number;
  readonly #identity: string | undefined;
  readonly #unlock: () => void;
  #lastSum: string | null;
  #size: number;
  #closed = false;

  private constructor(path: string, lastSum: string | null, unlock: () => void) {
    this.path = path;
    this.#lastSum = lastSum;
    this.#unlock = unlock;
    this.#fd = attempt("write", path, () => fs.openSync(path, "a+"));
    this.#identity = identityOf(path);
    this.#size = fs.fstatSync(this.#fd).size;
  }

  /** Starts a file with a header and any moves. If reading or writing them fails, no file is left. */
  static create(path: string, log: LogSource, replace: boolean): LogFile {
    checkWritable(path, replace);
    const unlock = lockLog(path);
    try {
      const writer = new LineWriter();
      createFile(path, batches(writer, log), replace);
      return new LogFile(path, writer.lastSum, unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** Takes the lock of a log that exists. Read the log to its end, and call `continueAfter` or `close`. */
  static hold(path: string): LogFile {
    attempt("read", path, () => fs.statSync(path));
    checkWritable(path, true);
    const unlock = lockLog(path);
    try {
      return new LogFile(path, null, unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** Readies the end of the file for more moves. Gives a warning if it set a torn last line aside. */
  continueAfter(reader: LogReader): string | undefined {
    this.#lastSum = reader.sealed ? reader.lastSum : null;
    const copy = attempt("write", this.path, () => this.#mendEnd(reader));
    return copy && `${this.path}:${reader.torn}: the last line was torn. Its bytes are set aside in ${copy}.`;
  }

  /** Stores all of these moves or none. After a failure they may be tried again. */
  append(moves: readonly Move[], { sync }: { sync: boolean }): void {
    if (this.#closed) throw new InputError(`${this.path} is closed. Open it again to play on.`);
    const writer = new LineWriter(this.#lastSum);
    const text = moves.map((move) => writer.move(move)).join("");
    attempt("write", this.path, () => {
      this.#refuseIfChanged();
      try {
        const length = writeAll(this.#fd, text);
        if (sync) fs.fsyncSync(this.#fd);
        this.#size += length;
      } catch (error) {
        fs.truncateSync(this.path, this.#size);
        throw error;
      }
    });
    this.#lastSum = writer.lastSum;
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    try {
      attempt("write", this.path, () => fs.fsyncSync(this.#fd));
    } finally {
      fs.closeSync(this.#fd);
      this.#unlock();
    }
  }

  /** The lock does not stop an editor, or a writer that came through a hard link. */
  #refuseIfChanged(): void {
    const replaced = identityOf(this.path) !== this.#identity;
    if (!replaced && fs.fstatSync(this.#fd).size === this.#size) return;
    const what = replaced ? "replaced, moved or deleted" : "changed by another writer";
    throw new InputError(
      `${this.path} was ${what}, so this move is not recorded. Resume the log to play on.`,
    );
  }

  #bytes(start: number, end: number): Buffer {
    const bytes = Buffer.alloc(end - start);
    fs.readSync(this.#fd, bytes, 0, bytes.length, start);
    return bytes;
  }

  /** Gives the file that a torn last line went to. */
  #mendEnd({ torn, header }: LogReader): string | undefined {
    this.#refuseIfChanged();
    if (utf16Encoding(this.#bytes(0, 4)) || header.version !== VERSION) {
      throw new InputError(
        `${this.path} is in UTF-16 or an older format, and cannot be appended to. Use fork to play on in a copy.`,
      );
    }
    const copy = torn === undefined ? undefined : this.#setLastLineAside();
    if (this.#bytes(this.#size - 1, this.#size).toString() !== "\n") this.#size += writeAll(this.#fd, "\n");
    return copy;
  }

  #setLastLineAside(): string {
    const end = this.#bytes(Math.max(0, this.#size - LONGEST_LINE - 1), this.#size);
    const piece = end.subarray(Math.max(end.lastIndexOf("\n"), end.lastIndexOf("\r")) + 1);
    const copy = unusedName((number) => `${this.path}.torn${number > 1 ? `-${number}` : ""}`);
    createFile(copy, [piece], false);
    this.#size -= piece.length;
    fs.truncateSync(this.path, this.#size);
    return copy;
  }
}

/**
 * Tidies up after a write that this process was stopped in: what is written is synced, and the drafts and the lock go.
 * Says whether the file was given up unwritten.
 */
export function tidyUp(path: string): boolean {
  const lock = lockPathOf(path);
  syncIfPossible(path);
  release(`${lock}.lock`);
  release(lock);
  return removeDrafts(targetOf(path));
}
