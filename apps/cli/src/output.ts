// Everything that reaches a terminal goes through here, so that no text from a file can act as a control code.

import { isatty } from "node:tty";
import { styleText } from "node:util";
import { attempt, errorCode, writeAll } from "@dicetrace/log/node";

export type Tone = "green" | "red" | "yellow" | "bold" | "dim";

const [STDOUT, STDERR] = [1, 2];
const UNSAFE = /(?!\n)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Control characters are shown as JSON would write them, which also keeps JSON valid. */
export const printable = (text: string): string =>
  text.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

const closed = new Set<number>();

/** Whether whoever read the results has stopped reading. */
export const outputClosed = (): boolean => closed.has(STDOUT);

function write(fd: number, text: string): void {
  if (closed.has(fd)) return;
  attempt("write", "the output", () => {
    try {
      writeAll(fd, text);
    } catch (error) {
      closed.add(fd);
      if (fd === STDOUT && errorCode(error) !== "EPIPE" && errorCode(error) !== "ECONNRESET") throw error;
    }
  });
}

function writeLines(fd: number, lines: string | readonly string[], tone?: Tone): void {
  if (lines.length === 0 && typeof lines !== "string") return;
  const text = printable(typeof lines === "string" ? lines : lines.join("\n"));
  const coloured = tone && isatty(fd) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  write(fd, `${coloured ? styleText(tone, text, { validateStream: false }) : text}\n`);
}

/** A result. */
export const print = (lines: string | readonly string[], tone?: Tone): void =>
  writeLines(STDOUT, lines, tone);

export const printJson = (result: object): void => print(JSON.stringify(result));

/** A prompt, a note or an error. */
export const note = (lines: string | readonly string[], tone?: Tone): void => writeLines(STDERR, lines, tone);

export const warn = (message: string): void => note(`warning: ${message}`, "yellow");

const QUIET_MILLISECONDS = 500;
const BAR_WIDTH = 30;

/** Runs work that reports the share it has done: as a bar on a terminal, elsewhere as a line for each quarter. */
export function withProgress<T>(title: string, work: (onProgress: (share: number) => void) => T): T {
  const [started, terminal] = [performance.now(), isatty(STDERR)];
  let shown = -1;
  try {
    return work((share) => {
      const stage = Math.floor(share * (terminal ? 100 : 4));
      if (stage === shown || performance.now() - started < QUIET_MILLISECONDS) return;
      shown = stage;
      const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      write(
        STDERR,
        `${terminal ? "\r" : ""}${title} ${bar} ${Math.floor(share * 100)}%${terminal ? "" : "\n"}`,
      );
    });
  } finally {
    if (terminal && shown >= 0) write(STDERR, `\r${" ".repeat(title.length + BAR_WIDTH + 6)}\r`);
  }
}
