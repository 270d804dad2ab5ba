// Runs someone's program through the shell, within limits of time and output, and leaves no process behind.
import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { counted, messageOf } from "@dicetrace/engine";
import { temporaryPath } from "@dicetrace/log/node";
import type { Ending, Enters, Patience, Program, Run } from "@dicetrace/parts";
import { endGroup } from "../process-group.ts";
import { tellSupervisor, uninterrupted } from "../supervised.ts";
import { endingOf } from "./ending.ts";
import { allAtOnce, Capture, lineByLine, MOST_LINES, type Supply } from "./streams.ts";

const IS_POSIX = process.platform !== "win32";
const MANY_ENTERS = "\n".repeat(3 * MOST_LINES);
const WATCH_MILLISECONDS = 4;
/** A probe may be silent for this long, or for three times as long as any run that has ended by itself. */
const SILENT_PROBE_MILLISECONDS = 2500;
/** Ends the program's group when descriptor 3 closes, so that it cannot outlive a killed audit and fill the disk. */
const WATCHDOG = "( (read _ <&3; kill -9 0) & ) >/dev/null 2>&1; exec 3<&-; ";
const ENDLESS_OUTPUT: Ending = { kind: "endless output", how: "prints without end" };

type Streams = [input: Supply, output: Capture, errors: Capture];

const wholeLines = (text: string) => text.slice(0, text.lastIndexOf("\n") + 1);

export class ShellProgram implements Program {
  readonly #command: string;
  readonly #seconds: number;
  readonly #path = temporaryPath("stream");
  #longestSilence = SILENT_PROBE_MILLISECONDS;
  /** Whether to run it under stdbuf. That is not done until it is needed, since it upsets sanitizers. */
  #lineBuffered: boolean | undefined;
  /** It opens /dev/stdout, which empties a file. */
  #needsPipes = false;

  constructor(command: string, seconds: number) {
    this.#command = command;
    this.#seconds = seconds;
    tellSupervisor({ type: "temporary folder", path: dirname(this.#path) });
  }

  async run(text: string, enters: Enters, patience: Patience): Promise<Run> {
    const input =
      enters === "endless"
        ? lineByLine(`${this.#path}.pipe`, text)
        : allAtOnce(`${this.#path}.in`, enters === "many" ? text + MANY_ENTERS : text);
    const output = new Capture(`${this.#path}.out`, this.#needsPipes);
    const errors = new Capture(`${this.#path}.err`, this.#needsPipes);
    const ending = await this.#watch([input, output, errors], patience);
    const isSpoilt = output.wasOverwritten || errors.wasOverwritten;
    const ignoredInput = input.close();
    output.close();
    errors.close();
    if (isSpoilt) {
      this.#needsPipes = true;
      return this.run(text, enters, patience);
    }
    if (ending.kind !== "timeout")
      return { output: ending.kind === "exit" ? output.text : wholeLines(output.text), ending };
    // A C program that hangs takes with it what it had printed into its buffer.
    this.#lineBuffered ??= patience.isProbe ? undefined : spawnSync("stdbuf", ["-oL", "true"]).status === 0;
    return { output: wholeLines(output.text), ending: { ...ending, ignoredInput } };
  }

  awaitNewSeed(): Promise<void> {
    return delay(1020 - (Date.now() % 1000));
  }

  #spawn(streams: Streams): ChildProcess {
    const script = IS_POSIX ? WATCHDOG + this.#command : this.#command;
    const options: SpawnOptions = {
      detached: IS_POSIX,
      stdio: [...streams.map(({ stdio }) => stdio), "pipe"],
      env: { ...process.env, PYTHONUNBUFFERED: "1" },
    };
    return uninterrupted(() => {
      const child = this.#lineBuffered
        ? spawn("stdbuf", ["-oL", "/bin/sh", "-c", script], options)
        : spawn(script, { ...options, shell: true });
      if (child.pid) tellSupervisor({ type: "group started", pid: child.pid });
      child.stdin?.on("error", () => {});
      return child;
    });
  }

  /** Runs the program until it ends, or has to be stopped. */
  async #watch(streams: Streams, patience: Patience): Promise<Ending> {
    const [input, output, errors] = streams;
    const child = this.#spawn(streams);
    const started = performance.now();
    const timeout = this.#clock(output, patience);
    let stoppedFor: Ending | undefined;
    const collect = () => {
      output.collect();
      errors.collect();
      if (output.isFull || errors.isFull) stoppedFor ??= ENDLESS_OUTPUT;
    };
    const timer = setInterval(() => {
      input.topUp?.(child.stdin);
      collect();
      stoppedFor ??= timeout();
      if (stoppedFor && child.pid) endGroup(child.pid);
    }, WATCH_MILLISECONDS);
    try {
      await once(child, "exit");
    } catch (error) {
      return { kind: "not started", how: `cannot be started: ${messageOf(error)}` };
    } finally {
      clearInterval(timer);
      child.stdio[3]?.destroy();
    }
    // On Windows the id of a process that has ended may be another's already.
    if (IS_POSIX) endGroup(child.pid!);
    tellSupervisor({ type: "group ended", pid: child.pid! });
    collect();
    if (!stoppedFor) this.#longestSilence = Math.max(this.#longestSilence, 3 * (performance.now() - started));
    return stoppedFor ?? endingOf(child.exitCode, child.signalCode, errors.text);
  }

  /** Gives a function that says when a run's time is up. Time runs from the last move that was printed. */
  #clock(output: Capture, { isProbe, enoughMoves, movesIn }: Patience): () => Ending | undefined {
    const limit = this.#seconds * 1000;
    const started = performance.now();
    const last = { moves: 0, movedAt: started, countedAt: started };
    const timeout = (when: string, wasMoving = false): Ending => ({
      kind: "timeout",
      how: `is still running ${when.replace("TIME", counted(this.#seconds, "second"))}`,
      wasMoving,
    });
    return () => {
      const now = performance.now();
      if (isProbe && now - (output.latest ?? started) > this.#longestSilence) return timeout("in silence");
      // Counting moves takes a reading of the whole output, which a quick program is spared.
      if (now - last.countedAt < limit / 4) return undefined;
      const moves = movesIn(wholeLines(output.text));
      last.countedAt = now;
      if (moves > last.moves) {
        Object.assign(last, { moves, movedAt: output.latest });
        if (now - started > limit && moves >= enoughMoves) return timeout("after TIME", true);
      }
      if (now - last.movedAt < limit) return undefined;
      return timeout(moves > 0 ? "TIME after its last move" : "after TIME");
    };
  }
}
