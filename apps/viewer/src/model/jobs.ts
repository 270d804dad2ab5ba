import type { Jobs, Reply } from "../worker.ts";

/** One worker for each kind of job, so that a search does not wait for the solver. */
const workers = new Map<keyof Jobs, Worker>();
let lastId = 0;

/** Runs the page's own script once more, where it finds no document and serves jobs. */
function startWorker(): Worker {
  const { src, text } = document.getElementById("viewer") as HTMLScriptElement;
  if (src) return new Worker(src, { type: "module" });
  return new Worker(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
}

export function cancelJobs(job: keyof Jobs): void {
  workers.get(job)?.terminate();
  workers.delete(job);
}

/** A job that is cancelled never answers. */
export function inWorker<J extends keyof Jobs>(
  job: J,
  input: Parameters<Jobs[J]>[0],
  onProgress?: (share: number) => void,
): Promise<Awaited<ReturnType<Jobs[J]>>> {
  const worker = workers.get(job) ?? startWorker();
  workers.set(job, worker);
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    const listener = ({ data }: MessageEvent<Reply>) => {
      if (data.id !== id) return;
      if ("progress" in data) return onProgress?.(data.progress);
      worker.removeEventListener("message", listener);
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.result as Awaited<ReturnType<Jobs[J]>>);
    };
    worker.addEventListener("message", listener);
    worker.addEventListener(
      "error",
      () => reject(new Error("the browser could not run this in the background.")),
      { once: true },
    );
    worker.postMessage({ id, job, input });
  });
}
