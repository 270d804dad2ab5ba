// Runs someone's program through the shell, within limits of time and output, and leaves no process behind.
import {
  type ChildProcess,
  type SpawnOptions,
  type StdioOptions,
  spawn,
  spawnSync,
} from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { counted, messageOf } from "@dicetrace/engine";
import { attempt, temporaryPath } from "@dicetrace/log/node";
import type { Ending, Enters, Program, Run } from "@dicetrace/parts";
import { endGroup } from "../process-group.ts";
import { tellSupervisor, uninterrupted } from "../supervised.ts";
import { Capture, MOST_LINES } from "./capture.ts";
import { endingOf } from "./ending.ts";

const MANY_ENTERS = "\n".repeat(3 * MOST_LINES);
const WATCH_MILLISECONDS = 4;
/** A program that reads all its input first would never print, so the first run with endless input is given up early. */
const SILENT_PROBE_MILLISECONDS = 2000;
/** No file above about 1 GB, so that a program that outlives a killed audit cannot fill the disk. */
const LIMIT_FILES = "ulimit -f 2000000 2>/dev/null; ";
const ENDLESS_OUTPUT: Ending = { kind: "endless output", how: "prints without end" };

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
    const output = new Capture(`${this.#inputPath}.out`);
    const errors = new Capture(`${this.#inputPath}.err`);
    const stdin =
      enters === "endless" ? "pipe" : this.#fileOf(enters === "many" ? input + MANY_ENTERS : input);
    const child = this.#spawn([stdin, output.fd, errors.fd]);
    if (stdin === "pipe") child.stdin?.on("error", () => {}).write(input);
    else fs.closeSync(stdin);

    const stoppedFor = await this.#watch(child, output, errors, isProbe);
    const text = output.close();
    const complaints = errors.close();
    const ending =
      stoppedFor ?? (output.isFull ? ENDLESS_OUTPUT : endingOf(child.exitCode, child.signalCode, complaints));
    // A C program that hangs takes with it what it had printed into its buffer.
    if (ending.kind === "timeout" && !isProbe)
      this.#lineBuffered ??= spawnSync("stdbuf", ["-oL", "true"]).status === 0;
    return { output: ending.kind === "exit" ? text : text.slice(0, text.lastIndexOf("\n") + 1), ending };
  }

  awaitNewSeed(): Promise<void> {
    return delay(1020 - (Date.now() % 1000));
  }

  /** Unlike the sockets that Node makes for pipes, a file can be opened as /dev/stdin. */
  #fileOf(input: string): number {
    return attempt("write", this.#inputPath, () => {
      fs.writeFileSync(this.#inputPath, input);
      return fs.openSync(this.#inputPath, "r");
    });
  }

  #spawn(stdio: StdioOptions): ChildProcess {
    const isPosix = process.platform !== "win32";
    const script = isPosix ? LIMIT_FILES + this.#command : this.#command;
    const options: SpawnOptions = {
      detached: isPosix,
      stdio,
      env: { ...process.env, PYTHONUNBUFFERED: "1" },
    };
    return uninterrupted(() => {
      const child = this.#lineBuffered
        ? spawn("stdbuf", ["-oL", "/bin/sh", "-c", script], options)
        : spawn(script, { ...options, shell: true });
      if (child.pid) tellSupervisor({ type: "group started", pid: child.pid });
      return child;
    });
  }

  /** Waits for the program's end, pressing Enter if its input is endless. Gives the reason if it had to be stopped. */
  async #watch(
    child: ChildProcess,
    output: Capture,
    errors: Capture,
    isProbe: boolean,
  ): Promise<Ending | undefined> {
    const started = performance.now();
    let stoppedFor: Ending | undefined;
    const timer = setInterval(() => {
      output.collect();
      errors.collect();
      if (child.stdin?.writableLength === 0) child.stdin.write("\n");
      const elapsed = performance.now() - started;
      const isSilentProbe = isProbe && output.latest === undefined && elapsed > SILENT_PROBE_MILLISECONDS;
      if (output.isFull || errors.isFull) stoppedFor ??= ENDLESS_OUTPUT;
      if (elapsed > this.#seconds * 1000 || isSilentProbe) stoppedFor ??= this.#timeout(output);
      if (stoppedFor && child.pid) endGroup(child.pid);
    }, WATCH_MILLISECONDS);
    try {
      await once(child, "exit");
      endGroup(child.pid!);
      tellSupervisor({ type: "group ended", pid: child.pid! });
      return stoppedFor;
    } catch (error) {
      return { kind: "not started", how: `cannot be started: ${messageOf(error)}` };
    } finally {
      clearInterval(timer);
    }
  }

  #timeout({ latest = -Infinity }: Capture): Ending {
    return {
      kind: "timeout",
      how: `is still running after ${counted(this.#seconds, "second")}`,
      wasPrinting: performance.now() - latest < (this.#seconds * 1000) / 4,
    };
  }
}
