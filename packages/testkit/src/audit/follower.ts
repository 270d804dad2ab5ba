import { copyOf, InputError, isRecord, quote, type Setup } from "@dicetrace/engine";
import type { Walker } from "../walker.ts";
import { attemptsOf, moveOf, type Path, type Played, type Trial } from "../walker.ts";
import type { Failed, Work } from "./calls.ts";
import { type Mismatch, mismatchOf } from "./comparing.ts";
import type { Implementation, Session } from "./implementation.ts";

/** What went wrong at a trial's move. */
export type Difference = { trial: Played } & (Mismatch | (Failed & { call: "start" | "play" }));

function assertSession(value: unknown): asserts value is Session {
  if (isRecord(value) && typeof value.play === "function") return;
  throw new InputError(`start must return an object with a function play(move), not ${quote(value)}.`);
}

/**
 * Takes an implementation through the games that a search tries. Its state cannot be copied, so a game that does not
 * go on from the last one is played again from the start. Only one of its games is in use at a time.
 */
export class Follower {
  /** How many times `start` or `play` has been called. */
  calls = 0;
  readonly #implementation: Implementation;
  readonly #copySetup: (setup: Setup) => Setup;
  readonly #onProgress: ((calls: number) => void) | undefined;
  #last: { session: Session; walker: Walker; path: Path } | undefined;

  constructor(
    implementation: Implementation,
    copySetup: (setup: Setup) => Setup,
    onProgress?: (calls: number) => void,
  ) {
    this.#implementation = implementation;
    this.#copySetup = copySetup;
    this.#onProgress = onProgress;
  }

  /** Whether this trial takes only one move of the implementation. */
  isNext({ walker, from }: Played): boolean {
    return from.path === undefined || (this.#last?.walker === walker && this.#last.path === from.path);
  }

  /** Compares each of these trials in turn. A throw in the game's own code is an error, and no finding. */
  *firstDifference(trials: Iterable<Trial>, mostCalls = Infinity): Work<Difference | undefined> {
    const limit = this.calls + mostCalls;
    for (const trial of trials) {
      const difference = yield* this.differenceAt({ ...trial, move: moveOf(trial), error: undefined });
      if (difference || this.calls > limit) return difference;
    }
    return undefined;
  }

  /** Compares the two sides after a trial's move, and not after those that lead to it. */
  *differenceAt(trial: Played): Work<Difference | undefined> {
    const { walker, from, path } = trial;
    let session = from.path && this.isNext(trial) ? this.#last!.session : undefined;
    const attempts = session ? [path] : attemptsOf(path);
    this.#last = undefined;
    this.#onProgress?.(this.calls);
    if (!session) {
      this.calls++;
      const setup = this.#copySetup(walker.setup);
      const started = yield () => this.#implementation.start!(setup);
      if (started.kind !== "value") return { ...started, trial, call: "start" };
      assertSession(started.value);
      session = started.value;
    }

    let answer: unknown;
    for (const { command, faces } of attempts) {
      this.calls++;
      const move = { command: copyOf(command), faces: [...faces] };
      const played = yield () => session.play(move);
      if (played.kind !== "value") return { ...played, trial, call: "play" };
      answer = played.value;
    }
    this.#last = { session, walker, path };
    const mismatch = mismatchOf(walker.game, trial.move, answer);
    return mismatch && { ...mismatch, trial };
  }
}
