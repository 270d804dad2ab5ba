// Runs someone's program through the shell, within limits of time and output, and leaves no process behind.
import { type ChildProcess, spawn } from "node:child_process";
import fs from "node:fs";
import { constants } from "node:os";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { counted, quote } from "@dicetrace/engine";
import { attempt, temporaryPath } from "@dicetrace/log/node";
import type { Ending, Program, Run } from "@dicetrace/parts";
import { endGroup } from "../process-group.ts";
import { tellSupervisor, uninterrupted } from "../supervised.ts";

const MOST_LINES = 20_000;
const MOST_BYTES = 4_000_000;
/** More than a run has room to answer, and yet an end for programs that read all their input first. */
const ENTERS = "\n".repeat(3 * MOST_LINES);
/** How long to wait for the output of a program that has ended, if something still holds its pipe open. */
const DRAIN_MILLISECONDS = 500;
const NEWLINE = 10;

/** Exit codes of the shell's own. */
const CANNOT_RUN = [126, 127];
const FATAL_SIGNALS = ["SIGSEGV", "SIGABRT", "SIGFPE", "SIGBUS", "SIGILL"] as const;
const STACK_TRACE = /^(Exception in thread |Traceback \(most recent call last\)|panic: )/m;
const NAMES_AN_ERROR = /^(Exception in thread |panic: |[\w.$]*(Error|Exception)\b)/;

/** What a stream has given, up to the limits. */
class Capture {
  readonly #chunks: Buffer[] = [];
  #bytes = 0;
  #lines = 0;

  get isFull(): boolean {
    return this.#bytes > MOST_BYTES || this.#lines > MOST_LINES;
  }

  add(chunk: Buffer): void {
    if (this.isFull) return;
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    for (const byte of chunk) if (byte === NEWLINE) this.#lines++;
  }

  get text(): string {
    return Buffer.concat(this.#chunks).toString();
  }
}

/** The line of standard error that says most. */
function complaintIn(errors: string): string {
  const lines = errors.split("\n").filter((line) => line.trim() !== "");
  const line = lines.findLast((each) => NAMES_AN_ERROR.test(each)) ?? lines.at(-1);
  return line === undefined ? "" : `: ${quote(line.trim())}`;
}

/** An exit code alone is no crash: C's `void main` leaves any. */
function endingOf(code: number | null, signal: string | null, errors: string): Ending {
  const complaint = complaintIn(errors);
  const fatal = signal ?? FATAL_SIGNALS.find((name) => code === 128 + constants.signals[name]);
  if (fatal || code === null) return { kind: "crash", how: `is killed by ${fatal}${complaint}` };
  if (CANNOT_RUN.includes(code) && complaint)
    return { kind: "not started", how: `cannot be started${complaint}` };
  const failed = (code !== 0 && complaint !== "") || STACK_TRACE.test(errors);
  return failed ? { kind: "crash", how: `fails with exit code ${code}${complaint}` } : { kind: "exit", code };
}

export class ShellProgram implements Program {
  readonly #command: string;
  readonly #seconds: number;
  readonly #onRun: () => void;
  /** Standard input is a file: unlike the sockets that Node makes for pipes, it can be opened as /dev/stdin. */
  readonly #inputPath = temporaryPath("input");

  constructor(command: string, seconds: number, onRun: () => void = () => {}) {
    this.#command = command;
    this.#seconds = seconds;
    this.#onRun = onRun;
    tellSupervisor({ type: "temporary folder", path: dirname(this.#inputPath) });
  }

  async run(input: string, enters: boolean): Promise<Run> {
    this.#onRun();
    const child = this.#start(enters ? input + ENTERS : input);
    const output = new Capture();
    const ending = await this.#watch(child, output);
    if (child.pid) tellSupervisor({ type: "group ended", pid: child.pid });
    const { text } = output;
    return { output: ending.kind === "exit" ? text : text.slice(0, text.lastIndexOf("\n") + 1), ending };
  }

  awaitNewSeed(): Promise<void> {
    return delay(1020 - (Date.now() % 1000));
  }

  #start(input: string): ChildProcess {
    const path = this.#inputPath;
    const fd = attempt("write", path, () => {
      fs.writeFileSync(path, input);
      return fs.openSync(path, "r");
    });
    return uninterrupted(() => {
      const child = spawn(this.#command, {
        shell: true,
        detached: process.platform !== "win32",
        stdio: [fd, "pipe", "pipe"],
        // Python would lose what it had printed before a hang.
        env: { ...process.env, PYTHONUNBUFFERED: "1" },
      });
      fs.closeSync(fd);
      if (child.pid) tellSupervisor({ type: "group started", pid: child.pid });
      return child;
    });
  }

  #watch(child: ChildProcess, output: Capture): Promise<Ending> {
    const errors = new Capture();
    let stoppedFor: Ending | undefined;
    const stop = (reason: Ending) => {
      stoppedFor ??= reason;
      if (child.pid) endGroup(child.pid);
    };
    const capturing = (capture: Capture) => (chunk: Buffer) => {
      capture.add(chunk);
      if (capture.isFull) stop({ kind: "endless output", how: "prints without end" });
    };
    child.stdout!.on("data", capturing(output));
    child.stderr!.on("data", capturing(errors));

    const timeout: Ending = {
      kind: "timeout",
      how: `is still running after ${counted(this.#seconds, "second")}`,
    };
    let timer = setTimeout(() => stop(timeout), this.#seconds * 1000);
    child.on("exit", () => {
      clearTimeout(timer);
      endGroup(child.pid!);
      timer = setTimeout(() => {
        child.stdout!.destroy();
        child.stderr!.destroy();
      }, DRAIN_MILLISECONDS);
    });
    return new Promise<Ending>((resolve) => {
      child.on("error", (error) =>
        resolve({ kind: "not started", how: `cannot be started: ${error.message}` }),
      );
      child.on("close", (code, signal) => resolve(stoppedFor ?? endingOf(code, signal, errors.text)));
    }).finally(() => clearTimeout(timer));
  }
}
