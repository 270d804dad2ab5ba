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
  /** Where the bytes of a torn last line were set aside, if there was one. */
  tornCopy: string | undefined;
  readonly #fd: number;
  readonly #identity: string | undefined;
  readonly #unlock: () => void;
  #writer: LineWriter;
  #size: number;

  private constructor(path: string, writer: LineWriter, unlock: () => void) {
    this.path = path;
    this.#writer = writer;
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
      return new LogFile(path, writer, unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** Opens a log for more moves. `prepare` runs under the lock and reads the log to its end; if it throws, the file is untouched. */
  static async resume<T extends { reader: LogReader }>(
    path: string,
    prepare: () => Promise<T>,
  ): Promise<T & { file: LogFile }> {
    attempt("read", path, () => fs.statSync(path));
    checkWritable(path, true);
    const unlock = lockLog(path);
    let file: LogFile | undefined;
    try {
      file = new LogFile(path, new LineWriter(), unlock);
      const prepared = await prepare();
      const { reader } = prepared;
      file.#writer = new LineWriter(reader.sealed ? reader.lastSum : null);
      attempt("write", path, file.#mendEnd.bind(file, reader));
      return { ...prepared, file };
    } catch (error) {
      if (file) fs.closeSync(file.#fd);
      unlock();
      throw error;
    }
  }

  /** Stores all of these moves or none. After a failure the file must be closed. */
  append(moves: readonly Move[], { sync }: { sync: boolean }): void {
    const text = moves.map((move) => this.#writer.move(move)).join("");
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
  }

  close(): void {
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

  #mendEnd({ torn, header }: LogReader): void {
    this.#refuseIfChanged();
    if (utf16Encoding(this.#bytes(0, 4)) || header.version !== VERSION) {
      throw new InputError(
        `${this.path} is in UTF-16 or an older format, and cannot be appended to. Use fork to play on in a copy.`,
      );
    }
    if (torn !== undefined) {
      const end = this.#bytes(Math.max(0, this.#size - LONGEST_LINE - 1), this.#size);
      const piece = end.subarray(Math.max(end.lastIndexOf("\n"), end.lastIndexOf("\r")) + 1);
      this.tornCopy = unusedName((number) => `${this.path}.torn${number > 1 ? `-${number}` : ""}`);
      createFile(this.tornCopy, [piece], false);
      this.#size -= piece.length;
      fs.truncateSync(this.path, this.#size);
    }
    if (this.#bytes(this.#size - 1, this.#size).toString() !== "\n") this.#size += writeAll(this.#fd, "\n");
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
