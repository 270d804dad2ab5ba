// An audit is written once, as a generator that yields each call of the user's code. `run` makes those calls, and
// is async only if one of them is.
import { isRecord } from "@dicetrace/engine";

/** A call that gave no value. */
export type Failed = { kind: "crash"; error: unknown } | { kind: "hang"; seconds: number };

export type Outcome = { kind: "value"; value: unknown } | Failed;

export type Work<T> = Generator<() => unknown, T, Outcome>;

const returned = (value: unknown): Outcome => ({ kind: "value", value });
const crashed = (error: unknown): Outcome => ({ kind: "crash", error });

function outcomeOf(call: () => unknown): Outcome | Promise<Outcome> {
  try {
    const value = call();
    const isPromise = isRecord(value) && typeof value.then === "function";
    return isPromise ? Promise.resolve(value).then(returned, crashed) : returned(value);
  } catch (error) {
    return crashed(error);
  }
}

function within(seconds: number, outcome: Promise<Outcome>): Promise<Outcome> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve({ kind: "hang", seconds }), seconds * 1000);
    outcome.then(resolve).then(() => clearTimeout(timer));
  });
}

async function finish<T>(work: Work<T>, first: Promise<Outcome>, timeout?: number): Promise<T> {
  let outcome: Outcome | Promise<Outcome> = first;
  for (;;) {
    if (outcome instanceof Promise) outcome = await (timeout ? within(timeout, outcome) : outcome);
    const step = work.next(outcome);
    if (step.done) return step.value;
    outcome = outcomeOf(step.value);
  }
}

/** `timeout` is how many seconds a promise may take. Nothing here can stop a call that never returns. */
export function run<T>(work: Work<T>, timeout?: number): T | Promise<T> {
  let step = work.next();
  while (!step.done) {
    const outcome = outcomeOf(step.value);
    if (outcome instanceof Promise) return finish(work, outcome, timeout);
    step = work.next(outcome);
  }
  return step.value;
}
