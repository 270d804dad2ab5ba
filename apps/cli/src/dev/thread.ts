// The other end of a `JobThread`.
import { parentPort } from "node:worker_threads";
import { answerCall } from "@dicetrace/page";
import { Jobs } from "./jobs.ts";

// A thread is started ahead of the save that it will serve, so that this wait is over by then.
await import("../vite/load.ts");
const jobs = new Jobs();
parentPort!.on("message", (call) => answerCall(jobs, call, (answer) => parentPort!.postMessage(answer)));
