import fs from "node:fs";
import { attempt } from "@dicetrace/log/node";

export const MOST_LINES = 20_000;
const MOST_BYTES = 4_000_000;
const NEWLINE = 10;

/**
 * Takes one of a program's outputs, up to the limits. It is a file without a name, not a pipe:
 * Node queues what a full pipe does not take, and loses that at `process.exit` or in an endless loop.
 */
export class Capture {
  readonly fd: number;
  /** When it last grew. */
  latest: number | undefined;
  readonly #chunks: Buffer[] = [];
  #bytes = 0;
  #lines = 0;

  constructor(path: string) {
    this.fd = attempt("write", path, () => fs.openSync(path, "ax+"));
    fs.rmSync(path);
  }

  get isFull(): boolean {
    return this.#bytes > MOST_BYTES || this.#lines > MOST_LINES;
  }

  /** Reads what has been written since the last time. */
  collect(): void {
    while (!this.isFull) {
      const buffer = Buffer.allocUnsafe(32 * 1024);
      const length = fs.readSync(this.fd, buffer, 0, buffer.length, this.#bytes);
      if (length === 0) return;
      const chunk = Buffer.from(buffer.subarray(0, length));
      this.#chunks.push(chunk);
      this.#bytes += length;
      for (const byte of chunk) if (byte === NEWLINE) this.#lines++;
      this.latest = performance.now();
    }
  }

  /** Gives all the text. */
  close(): string {
    this.collect();
    fs.closeSync(this.fd);
    return Buffer.concat(this.#chunks).toString();
  }
}
