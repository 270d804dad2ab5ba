import { Worker } from "node:worker_threads";
import { describeThrow } from "@dicetrace/engine";
import { Caller } from "@dicetrace/page";
import type { Jobs } from "./jobs.ts";

/** How long a job may work without a word. Some stages of a check tell no progress. */
const SILENT_SECONDS = { load: 10, open: 10, decide: 10, check: 60 };

/** The processor's time, and not the clock's: a thread that a busy machine keeps waiting is in no loop. */
function secondsWorked(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** A thread that does `Jobs`. A user's code cannot be unloaded and may never return, so each version gets new threads. */
export class JobThread {
  readonly #worker = new Worker(new URL("./dev-thread.js", import.meta.url));
  readonly #caller = new Caller<Jobs>(this.#worker);
  #lastHeard = 0;

  constructor() {
    this.#worker.on("message", (answer) => {
      this.#lastHeard = secondsWorked();
      this.#caller.hear(answer);
    });
    this.#worker.on("error", (error) => this.#caller.fail(describeThrow(error)));
    this.#worker.on("exit", () => this.#caller.fail("the game's code has stopped running."));
  }

  get hasEnded(): boolean {
    return this.#caller.failure !== undefined;
  }

  readonly run: Caller<Jobs>["call"] = (job, input, onNews) => {
    const seconds = SILENT_SECONDS[job];
    const began = secondsWorked();
    const timer = setInterval(() => {
      if (secondsWorked() - Math.max(began, this.#lastHeard) < seconds) return;
      this.#caller.fail(
        `the game's code has not returned after ${seconds} seconds. Does it have an endless loop?`,
      );
      this.stop();
    }, 500);
    return this.#caller.call(job, input, onNews).finally(() => clearInterval(timer));
  };

  stop(): void {
    void this.#worker.terminate();
  }
}
