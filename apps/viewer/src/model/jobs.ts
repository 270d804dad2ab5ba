import type { Jobs, Reply } from "../worker.ts";
import InlineWorker from "../worker.ts?worker&inline";

/** One worker for each kind of job, so that a search does not wait for the solver. */
const workers = new Map<keyof Jobs, Worker>();
let lastId = 0;

export function inWorker<J extends keyof Jobs>(
  job: J,
  input: Parameters<Jobs[J]>[0],
  onProgress?: (share: number) => void,
): Promise<Awaited<ReturnType<Jobs[J]>>> {
  const worker = workers.get(job) ?? new InlineWorker();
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
