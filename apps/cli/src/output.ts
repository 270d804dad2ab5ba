// Everything that reaches a terminal goes through here, so that no text from a file can act as a control code.

import { Writable } from "node:stream";
import { isatty, WriteStream } from "node:tty";
import { styleText } from "node:util";
import { attempt, errorCode, writeAll } from "@dicetrace/log/node";
import { printable } from "./printable.ts";

export type Tone = "green" | "red" | "yellow" | "bold" | "dim";

const STDOUT = 1;
const STDERR = 2;

const closed = new Set<number>();

/** Whether whoever read the results has stopped reading. */
export const outputClosed = (): boolean => closed.has(STDOUT);

const terminals = new Map<number, WriteStream>();

/** A Windows console shows UTF-8 only if it comes through a stream. */
function terminalOf(fd: number): WriteStream {
  const terminal = terminals.get(fd) ?? new WriteStream(fd).on("error", () => closed.add(fd));
  terminals.set(fd, terminal);
  return terminal;
}

function write(fd: number, text: string | Buffer): void {
  if (closed.has(fd)) return;
  attempt("write", "the output", () => {
    try {
      if (isatty(fd)) terminalOf(fd).write(text);
      else writeAll(fd, text);
    } catch (error) {
      closed.add(fd);
      if (fd === STDOUT && errorCode(error) !== "EPIPE" && errorCode(error) !== "ECONNRESET") throw error;
    }
  });
}

function streamOf(fd: number): Writable {
  if (isatty(fd)) return terminalOf(fd);
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      write(fd, chunk);
      done();
    },
  });
}

/** Lets what a user's module prints appear at once and in order, and keeps it out of the JSON. */
export function takeOverStreams(json: boolean): void {
  Object.defineProperties(process, {
    stdout: { value: streamOf(json ? STDERR : STDOUT) },
    stderr: { value: streamOf(STDERR) },
  });
}

let statusWidth = 0;

/** Replaces the terminal's unfinished last line. It must not wrap, since only one row can be written over. */
function showStatus(text: string): void {
  if (text === "" && statusWidth === 0) return;
  const line = text.slice(0, (terminalOf(STDERR).columns || 80) - 1);
  write(STDERR, `\r${" ".repeat(statusWidth)}\r${line}`);
  statusWidth = line.length;
}

function writeLines(fd: number, lines: string | readonly string[], tone?: Tone): void {
  if (lines.length === 0 && typeof lines !== "string") return;
  const text = printable(typeof lines === "string" ? lines : lines.join("\n"));
  const coloured = tone && isatty(fd) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  showStatus("");
  write(fd, `${coloured ? styleText(tone, text, { validateStream: false }) : text}\n`);
}

/** A result. */
export const print = (lines: string | readonly string[], tone?: Tone): void =>
  writeLines(STDOUT, lines, tone);

export const printJson = (result: object): void => print(JSON.stringify(result));

/** A prompt, a note or an error. */
export const note = (lines: string | readonly string[], tone?: Tone): void => writeLines(STDERR, lines, tone);

export const warn = (message: string): void => note(`warning: ${message}`, "yellow");

const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 30;

/** How far some work is: its share from 0 to 1, or words such as "12,000 states" where its length is unknown. */
export type Progress = number | string;

function progressLine(title: string, progress: Progress): string {
  if (typeof progress === "string") return printable(`${title}… ${progress}`);
  const bar = "█".repeat(Math.round(progress * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  return `${printable(title)} ${bar} ${Math.floor(progress * 100)}%`;
}

/**
 * Runs work, async or not, and after a second shows the progress that it reports. Reporting is cheap.
 * A terminal gets one line that changes. Elsewhere a share gets a line for each quarter, and words get none.
 */
export function withProgress<T>(title: string, work: (report: (progress: Progress) => void) => T): T {
  const terminal = isatty(STDERR);
  let drawAfter = performance.now() + QUIET_MILLISECONDS;
  let latest: Progress = "";
  let quarterShown = -1;

  function report(progress: Progress): void {
    latest = progress;
    if (performance.now() < drawAfter) return;
    drawAfter = performance.now() + REDRAW_MILLISECONDS;
    if (terminal) showStatus(progressLine(title, progress));
    else if (typeof progress === "number" && Math.floor(progress * 4) > quarterShown) {
      quarterShown = Math.floor(progress * 4);
      note(progressLine(title, progress));
    }
  }

  // Async work may wait for long without reporting.
  const timer = setInterval(() => report(latest), REDRAW_MILLISECONDS).unref();
  const finish = () => {
    clearInterval(timer);
    showStatus("");
  };
  let result: T | undefined;
  try {
    result = work(report);
    return result;
  } finally {
    if (result instanceof Promise) result.then(finish, finish);
    else finish();
  }
}
