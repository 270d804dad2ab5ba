// A program's standard streams.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { attempt, errorCode } from "@dicetrace/log/node";

export const MOST_LINES = 20_000;
const MOST_BYTES = 4_000_000;
const NEWLINE = 10;
/** It heads a file of output, and is gone if the program has opened that file anew, as /dev/stdout. */
const MARK = "\0dicetrace\0";

/** Java's readers look for more just after they have read a line, so the next must not come at once. */
const CALLS_BETWEEN_LINES = 10;

/** The program's end of a stream, and ours. */
interface Ends {
  theirs: number;
  ours: number;
}

/** Unlike the sockets that Node makes for pipes, this can be opened again, and read from either end without waiting. */
function openPipe(path: string, flags: "r" | "w"): Ends {
  spawnSync("mkfifo", [path]);
  return attempt("write", path, () => {
    const ours = fs.openSync(path, fs.constants.O_RDWR | fs.constants.O_NONBLOCK);
    const theirs = fs.openSync(path, flags);
    fs.rmSync(path);
    return { theirs, ours };
  });
}

function openFile(path: string): Ends {
  return attempt("write", path, () => {
    const theirs = fs.openSync(path, "ax");
    fs.writeSync(theirs, MARK);
    const ours = fs.openSync(path, "r");
    fs.readSync(ours, Buffer.alloc(MARK.length));
    fs.rmSync(path);
    return { theirs, ours };
  });
}

/** What there is to read now, which may be nothing. */
function readSome(fd: number, position: number | null = null): Buffer {
  const buffer = Buffer.allocUnsafe(32 * 1024);
  try {
    return Buffer.from(buffer.subarray(0, fs.readSync(fd, buffer, 0, buffer.length, position)));
  } catch (error) {
    if (errorCode(error) === "EAGAIN") return Buffer.alloc(0);
    throw error;
  }
}

/** A program's standard input. */
export interface Supply {
  stdio: number | "pipe";
  /** Called often while the program runs, with the pipe that Node made, if it made one. */
  topUp?(pipe: NodeJS.WritableStream | null): void;
  /** Gives whether the program is known to have read nothing. */
  close(): boolean;
}

export function allAtOnce(path: string, text: string): Supply {
  attempt("write", path, () => fs.writeFileSync(path, text));
  const fd = fs.openSync(path, "r");
  return {
    stdio: fd,
    close() {
      const isUnread = fs.readFileSync(fd).length === Buffer.byteLength(text);
      fs.closeSync(fd);
      return isUnread;
    },
  };
}

/** Each line waits until the one before has been read, so no buffer takes another's. Enter follows for ever. */
export function lineByLine(path: string, text: string): Supply {
  const lines = text.match(/.*\n/g) ?? [];
  const next = () => lines.shift() ?? "\n";
  if (process.platform === "win32")
    return { stdio: "pipe", topUp: (pipe) => pipe?.write(next()), close: () => false };
  const { theirs, ours } = openPipe(path, "r");
  let pause = 0;
  return {
    stdio: theirs,
    topUp() {
      // The only way to tell whether a pipe is empty is to take what is in it.
      const unread = readSome(ours);
      if (unread.length > 0) fs.writeSync(ours, unread);
      else if (pause-- <= 0) {
        pause = lines.length > 0 ? CALLS_BETWEEN_LINES : 0;
        fs.writeSync(ours, next());
      }
    },
    close() {
      for (const fd of [theirs, ours]) fs.closeSync(fd);
      return false;
    },
  };
}

/**
 * Takes one of a program's outputs, up to the limits. As a rule it is a file without a name, not a pipe:
 * Node queues what a full pipe does not take, and loses that at `process.exit` or in an endless loop.
 */
export class Capture {
  /** When it last grew. */
  latest: number | undefined;
  readonly #ends: Ends;
  readonly #isPipe: boolean;
  readonly #chunks: Buffer[] = [];
  #bytes = 0;
  #lines = 0;

  constructor(path: string, isPipe = false) {
    this.#ends = isPipe ? openPipe(path, "w") : openFile(path);
    this.#isPipe = isPipe;
  }

  get stdio(): number {
    return this.#ends.theirs;
  }

  get isFull(): boolean {
    return this.#bytes > MOST_BYTES || this.#lines > MOST_LINES;
  }

  get wasOverwritten(): boolean {
    return !this.#isPipe && readSome(this.#ends.ours, 0).toString("latin1", 0, MARK.length) !== MARK;
  }

  get text(): string {
    return Buffer.concat(this.#chunks).toString();
  }

  /** Reads what has been written since the last time. */
  collect(): void {
    while (!this.isFull) {
      const chunk = readSome(this.#ends.ours);
      if (chunk.length === 0) return;
      this.#chunks.push(chunk);
      this.#bytes += chunk.length;
      for (const byte of chunk) if (byte === NEWLINE) this.#lines++;
      this.latest = performance.now();
    }
  }

  close(): void {
    this.collect();
    for (const fd of Object.values(this.#ends)) fs.closeSync(fd);
  }
}
