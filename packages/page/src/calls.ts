// Both ends of a call to another thread: the page's worker, or a thread of `dev`.
import { describeThrow, InputError } from "@dicetrace/engine";

/** Each job takes its input, and a function by which to send news while it works. */
type Jobs<T> = Record<keyof T, (input: never, tell: never) => unknown>;
type News<Job> = Job extends (input: never, tell: (news: infer N) => void) => unknown ? N : never;

export interface Call {
  id: number;
  job: PropertyKey;
  input: unknown;
}

export type Answer = { id: number } & ({ news: unknown } | { result: unknown } | { error: string });

export async function answerCall<T extends Jobs<T>>(
  jobs: T,
  { id, job, input }: Call,
  post: (answer: Answer) => void,
): Promise<void> {
  const tell = (news: unknown) => post({ id, news });
  try {
    post({ id, result: await jobs[job as keyof T](input as never, tell as never) });
  } catch (error) {
    post({ id, error: error instanceof InputError ? error.message : describeThrow(error) });
  }
}

interface Waiting {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onNews?(news: unknown): void;
}

/** Its owner passes on what the worker says to `hear`, and its end to `fail`. */
export class Caller<T extends Jobs<T>> {
  failure: Error | undefined;
  readonly #worker: { postMessage(call: Call): void };
  readonly #waiting = new Map<number, Waiting>();
  #calls = 0;

  constructor(worker: { postMessage(call: Call): void }) {
    this.#worker = worker;
  }

  call<J extends keyof T>(
    job: J,
    input: Parameters<T[J]>[0],
    onNews?: (news: News<T[J]>) => void,
  ): Promise<Awaited<ReturnType<T[J]>>> {
    if (this.failure) return Promise.reject(this.failure);
    const id = ++this.#calls;
    this.#worker.postMessage({ id, job, input });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject, onNews }));
  }

  hear(answer: Answer): void {
    const waiting = this.#waiting.get(answer.id);
    if (!("news" in answer)) this.#waiting.delete(answer.id);
    if ("news" in answer) waiting?.onNews?.(answer.news);
    else if ("error" in answer) waiting?.reject(new InputError(answer.error));
    else waiting?.resolve(answer.result);
  }

  /** Fails every call, waiting or yet to come. */
  fail(why: string): void {
    this.failure ??= new InputError(why);
    for (const { reject } of this.#waiting.values()) reject(this.failure);
    this.#waiting.clear();
  }
}
