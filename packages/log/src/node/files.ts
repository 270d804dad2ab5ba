import fs from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@dicetrace/engine";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than the system allows",
  ENAMETOOLONG: "its name is too long",
  ELOOP: "its links lead in a circle",
  EIO: "the disk reported an error",
  EEXIST: "it exists already. Pass --force to replace it, or choose another name",
};

export const errorCode = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | null)?.code;

/** Runs a file operation, and turns its failure into one sentence. */
export function attempt<T>(verb: "read" | "write", path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    throw new InputError(`cannot ${verb} ${path}: ${CAUSES[code] ?? (error as Error).message}.`);
  }
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** A pipe that another process left non-blocking says EAGAIN where it would have waited. */
function patiently(operation: () => number): number {
  for (;;) {
    try {
      return operation();
    } catch (error) {
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      sleep(2);
    }
  }
}

/** A file's bytes, or those of standard input for `-`. Each chunk overwrites the one before. */
export function* readChunks(path: string): Generator<Uint8Array> {
  const fd = path === "-" ? 0 : attempt("read", path, () => fs.openSync(path, "r"));
  const buffer = new Uint8Array(64 * 1024);
  try {
    for (;;) {
      const length = attempt("read", path, () => patiently(() => fs.readSync(fd, buffer)));
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  } finally {
    if (fd !== 0) fs.closeSync(fd);
  }
}

export function writeAll(fd: number, content: string | Uint8Array): number {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  for (let at = 0; at < bytes.length; ) at += patiently(() => fs.writeSync(fd, bytes, at));
  return bytes.length;
}

/** Refuses a path that cannot be written, or that is taken and may not be replaced. */
export function checkWritable(path: string, replace: boolean): void {
  const found = attempt("write", path, () => fs.statSync(path, { throwIfNoEntry: false }));
  if (found?.isDirectory()) throw new InputError(`cannot write ${path}: ${CAUSES.EISDIR}.`);
  if (found && !found.isFile()) throw new InputError(`cannot write ${path}: it is not an ordinary file.`);
  if (found && !replace) throw new InputError(`cannot write ${path}: ${CAUSES.EEXIST}.`);
  if (!fs.existsSync(dirname(path))) {
    throw new InputError(`cannot write ${path}: there is no folder ${dirname(path)}.`);
  }
}

/** The first of `name(1)`, `name(2)`, … that no file has. */
export function unusedName(name: (attempt: number) => string): string {
  for (let number = 1; ; number++) {
    if (!fs.existsSync(name(number)) && !fs.existsSync(`${name(number)}.lock`)) return name(number);
  }
}
