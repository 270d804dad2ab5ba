// The other end of a `JobThread`.
import { parentPort } from "node:worker_threads";
import { describeThrow, InputError } from "@dicetrace/engine";
import type { Call, Message } from "./job-thread.ts";
import { Jobs } from "./jobs.ts";

const send = (message: Message) => parentPort!.postMessage(message);

// A thread is started ahead of the save that it will serve, so that this wait is over by then.
await import("../vite/load.ts");
const jobs = new Jobs((file) => send({ file }));

parentPort!.on("message", async ({ id, job, input }: Call) => {
  try {
    send({ id, result: await jobs[job](input as never) });
  } catch (error) {
    send({ id, error: error instanceof InputError ? error.message : describeThrow(error) });
  }
});
