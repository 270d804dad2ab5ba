import { Worker } from "node:worker_threads";
import { describeThrow, InputError } from "@dicetrace/engine";
import type { Jobs } from "./jobs.ts";

export interface Call {
  id: number;
  job: keyof Jobs;
  input: unknown;
}

export type Message = { file: string } | { id: number; result: unknown } | { id: number; error: string };

/** A thread that does `Jobs`. A user's code cannot be unloaded and may never return, so each version gets new threads. */
export class JobThread {
  readonly #worker = new Worker(new URL("./dev-thread.js", import.meta.url));
  readonly #waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  #calls = 0;
  #ended: Error | undefined;

  /** `onFile` hears of each of the user's files that the thread reads. */
  constructor(onFile: (path: string) => void) {
    this.#worker.on("message", (message: Message) => {
      if ("file" in message) return onFile(message.file);
      const waiting = this.#waiting.get(message.id);
      this.#waiting.delete(message.id);
      if ("error" in message) waiting?.reject(new InputError(message.error));
      else waiting?.resolve(message.result as never);
    });
    this.#worker.on("error", (error) => this.#end(describeThrow(error)));
    this.#worker.on("exit", () => this.#end("the game's code has stopped running."));
  }

  run<J extends keyof Jobs>(job: J, input: Parameters<Jobs[J]>[0]): Promise<Awaited<ReturnType<Jobs[J]>>> {
    if (this.#ended) return Promise.reject(this.#ended);
    const call: Call = { id: ++this.#calls, job, input };
    this.#worker.postMessage(call);
    return new Promise((resolve, reject) => this.#waiting.set(call.id, { resolve, reject }));
  }

  /** As `run`, for a job that takes moments unless the user's code never returns. */
  runBriefly<J extends keyof Jobs>(
    job: J,
    input: Parameters<Jobs[J]>[0],
    seconds: number,
  ): Promise<Awaited<ReturnType<Jobs[J]>>> {
    const timer = setTimeout(() => {
      this.#end(`the game's code has not returned after ${seconds} seconds. Does it have an endless loop?`);
      this.stop();
    }, seconds * 1000);
    return this.run(job, input).finally(() => clearTimeout(timer));
  }

  stop(): void {
    void this.#worker.terminate();
  }

  #end(why: string): void {
    this.#ended ??= new InputError(why);
    for (const { reject } of this.#waiting.values()) reject(this.#ended);
    this.#waiting.clear();
  }
}
