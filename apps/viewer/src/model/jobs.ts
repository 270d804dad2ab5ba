import { Caller } from "@dicetrace/page";
import type { Jobs } from "../worker.ts";

/** One worker for each kind of job, so that a search does not wait for the solver. */
const workers = new Map<keyof Jobs, { worker: Worker; caller: Caller<Jobs> }>();

/** Runs the page's own script once more, where it finds no document and serves jobs. */
function startWorker(): Worker {
  const { src, text } = document.getElementById("viewer") as HTMLScriptElement;
  if (src) return new Worker(src, { type: "module" });
  return new Worker(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
}

/** A job that is cancelled never answers. */
export function cancelJobs(job: keyof Jobs): void {
  workers.get(job)?.worker.terminate();
  workers.delete(job);
}

export const inWorker: Caller<Jobs>["call"] = (job, input, onNews) => {
  if (!workers.has(job)) {
    const worker = startWorker();
    const caller = new Caller<Jobs>(worker);
    worker.onmessage = ({ data }) => caller.hear(data);
    worker.onerror = () => caller.fail("the browser could not run this in the background.");
    workers.set(job, { worker, caller });
  }
  return workers.get(job)!.caller.call(job, input, onNews);
};
