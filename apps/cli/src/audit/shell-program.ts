// Runs someone's program through the shell, within limits of time and output, and leaves no process behind.
import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { counted } from "@dicetrace/engine";
import { attempt, temporaryPath } from "@dicetrace/log/node";
import type { Ending, Enters, Program, Run } from "@dicetrace/parts";
import { endGroup } from "../process-group.ts";
import { tellSupervisor, uninterrupted } from "../supervised.ts";
import { endingOf } from "./ending.ts";

const MOST_LINES = 20_000;
const MOST_BYTES = 4_000_000;
const MANY_ENTERS = "\n".repeat(3 * MOST_LINES);
/** A program that reads all its input first would never print, so the first run with endless input is given up early. */
const SILENT_PROBE_MILLISECONDS = 2000;
/** How long to wait for the output of a program that has ended, if something still holds its pipe open. */
const DRAIN_MILLISECONDS = 500;
const NEWLINE = 10;

/** What a stream has given, up to the limits. */
class Capture {
  readonly #chunks: Buffer[] = [];
  #bytes = 0;
  #lines = 0;
  /** When the last chunk came. */
  latest: number | undefined;

  get isFull(): boolean {
    return this.#bytes > MOST_BYTES || this.#lines > MOST_LINES;
  }

  add(chunk: Buffer): void {
    if (this.isFull) return;
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    for (const byte of chunk) if (byte === NEWLINE) this.#lines++;
    this.latest = performance.now();
  }

  get text(): string {
    return Buffer.concat(this.#chunks).toString();
  }
}

/** Presses Enter whenever the program prints, and now and then besides. */
function keepPressingEnter(child: ChildProcess, input: string): void {
  const stdin = child.stdin!.on("error", () => {});
  const press = () => stdin.writableLength === 0 && stdin.write("\n");
  const timer = setInterval(press, 5);
  child.stdout!.on("data", press);
  child.on("close", () => clearInterval(timer));
  stdin.write(input);
}

export class ShellProgram implements Program {
  readonly #command: string;
  readonly #seconds: number;
  readonly #inputPath = temporaryPath("input");
  #hasHadEndlessInput = false;
  /** Whether to run it under stdbuf. That is not done until it is needed, since it upsets sanitizers. */
  #lineBuffered: boolean | undefined;

  constructor(command: string, seconds: number) {
    this.#command = command;
    this.#seconds = seconds;
    tellSupervisor({ type: "temporary folder", path: dirname(this.#inputPath) });
  }

  async run(input: string, enters: Enters): Promise<Run> {
    const isProbe = enters === "endless" && !this.#hasHadEndlessInput;
    this.#hasHadEndlessInput ||= isProbe;
    const output = new Capture();
    const ending = await this.#watch(this.#start(input, enters), output, isProbe);
    // A C program that hangs takes with it what it had printed into its buffer.
    if (ending.kind === "timeout" && !isProbe)
      this.#lineBuffered ??= spawnSync("stdbuf", ["-oL", "true"]).status === 0;
    const { text } = output;
    return { output: ending.kind === "exit" ? text : text.slice(0, text.lastIndexOf("\n") + 1), ending };
  }

  awaitNewSeed(): Promise<void> {
    return delay(1020 - (Date.now() % 1000));
  }

  #start(input: string, enters: Enters): ChildProcess {
    if (enters === "endless") {
      const child = this.#spawn("pipe");
      keepPressingEnter(child, input);
      return child;
    }
    // Unlike the sockets that Node makes for pipes, a file can be opened as /dev/stdin.
    const path = this.#inputPath;
    const fd = attempt("write", path, () => {
      fs.writeFileSync(path, enters === "many" ? input + MANY_ENTERS : input);
      return fs.openSync(path, "r");
    });
    try {
      return this.#spawn(fd);
    } finally {
      fs.closeSync(fd);
    }
  }

  #spawn(stdin: number | "pipe"): ChildProcess {
    const options: SpawnOptions = {
      detached: process.platform !== "win32",
      stdio: [stdin, "pipe", "pipe"],
      env: { ...process.env, PYTHONUNBUFFERED: "1" },
    };
    return uninterrupted(() => {
      const child = this.#lineBuffered
        ? spawn("stdbuf", ["-oL", "/bin/sh", "-c", this.#command], options)
        : spawn(this.#command, { ...options, shell: true });
      if (child.pid) tellSupervisor({ type: "group started", pid: child.pid });
      return child;
    });
  }

  #watch(child: ChildProcess, output: Capture, isProbe: boolean): Promise<Ending> {
    const errors = new Capture();
    let stoppedFor: Ending | undefined;
    const stop = (reason: Ending) => {
      stoppedFor ??= reason;
      if (child.pid && child.exitCode === null) endGroup(child.pid);
    };
    const capturing = (capture: Capture) => (chunk: Buffer) => {
      capture.add(chunk);
      if (capture.isFull) stop({ kind: "endless output", how: "prints without end" });
    };
    child.stdout!.on("data", capturing(output));
    child.stderr!.on("data", capturing(errors));

    const timers = [setTimeout(() => stop(this.#timeout(output)), this.#seconds * 1000)];
    if (isProbe) {
      timers.push(setTimeout(() => output.latest ?? stop(this.#timeout(output)), SILENT_PROBE_MILLISECONDS));
    }
    const clearTimers = () => timers.splice(0).forEach(clearTimeout);
    child.on("exit", () => {
      clearTimers();
      endGroup(child.pid!);
      tellSupervisor({ type: "group ended", pid: child.pid! });
      const letGo = () => [child.stdout, child.stderr].map((stream) => stream!.destroy());
      timers.push(setTimeout(letGo, DRAIN_MILLISECONDS));
    });
    return new Promise<Ending>((resolve) => {
      child.on("error", ({ message }) =>
        resolve({ kind: "not started", how: `cannot be started: ${message}` }),
      );
      child.on("close", (code, signal) => resolve(stoppedFor ?? endingOf(code, signal, errors.text)));
    }).finally(clearTimers);
  }

  #timeout({ latest = -Infinity }: Capture): Ending {
    return {
      kind: "timeout",
      how: `is still running after ${counted(this.#seconds, "second")}`,
      wasPrinting: performance.now() - latest < (this.#seconds * 1000) / 4,
    };
  }
}
