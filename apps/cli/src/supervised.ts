// What a command's thread tells the supervisor. Without one, as in a test, it tells nobody.
import { once } from "node:events";
import { type MessagePort, workerData } from "node:worker_threads";

/** What to say if the command is interrupted from now on. */
export interface LastWords {
  notes?: string[];
  json?: object;
}

export type Message =
  | { type: "ask"; prompt: string | undefined }
  | { type: "stop asking" }
  | { type: "last words"; words: LastWords }
  | { type: "writing"; path: string }
  | { type: "temporary folder"; path: string }
  | { type: "group started" | "group ended"; pid: number };

export interface Line {
  port: MessagePort;
  /** Shared by both threads, and indexed by `BUSY` and `STOPPING`. */
  flags: Int32Array;
}

export const BUSY = 0;
export const STOPPING = 1;

const line: Line | undefined = workerData?.supervisor;

export const tellSupervisor = (message: Message): void => line?.port.postMessage(message);

export const ifInterrupted = (words: LastWords): void => tellSupervisor({ type: "last words", words });

/** The next line of standard input, or `undefined` at its end. With a prompt, the line can be edited. */
export async function readLine(prompt: string | undefined): Promise<string | undefined> {
  if (!line) return undefined;
  tellSupervisor({ type: "ask", prompt });
  const [answer] = await once(line.port, "message");
  return answer ?? undefined;
}

/** Runs a short step for whose end an interruption waits. */
export function uninterrupted<T>(step: () => T): T {
  if (!line) return step();
  const { flags } = line;
  Atomics.store(flags, BUSY, 1);
  if (Atomics.load(flags, STOPPING)) {
    Atomics.store(flags, BUSY, 0);
    Atomics.wait(flags, STOPPING, 1);
  }
  try {
    return step();
  } finally {
    Atomics.store(flags, BUSY, 0);
  }
}
