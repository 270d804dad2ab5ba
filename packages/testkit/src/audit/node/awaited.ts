// Taken from the module, since a test may have replaced the global with a fake.
import { setImmediate } from "node:timers";

/** A promise that notices when somebody waits for it. `await` calls `then` on a subclass, as it does not on a Promise. */
class Watched<T> extends Promise<T> {
  isAwaited = false;

  // biome-ignore lint/suspicious/noThenProperty: this is a promise
  override then<A, B>(...handlers: Parameters<typeof Promise.prototype.then<A, B>>): Promise<A | B> {
    this.isAwaited = true;
    return super.then(...handlers);
  }
}

/**
 * A test runner ends without waiting for a promise that nobody holds, and would call its test a pass.
 * So if nobody waits for this one at once, `error` is raised as an unhandled rejection, which fails the run.
 */
export function mustBeAwaited<T>(promise: Promise<T>, error: Error): Promise<T> {
  const watched = new Watched<T>((resolve) => resolve(promise));
  setImmediate(() => watched.isAwaited || Promise.reject(error));
  return watched;
}
