import type { EdgeCase, Move, MoveWithHistory, PlayedMove } from "@dicetrace/engine";
import { historyOf, type Played } from "./walker.ts";

/**
 * A move for predicates to look at. A search goes on from only one of the games that lead to a state, so it proves
 * nothing of a predicate that asks which game that was. This notices when one does.
 */
export class WatchedMove {
  /** Whether `history`, `seq` or the previous move has been read since the last `reset`. */
  wasPastRead = false;
  readonly view: MoveWithHistory;
  readonly #trial: Played;
  #history: PlayedMove[] | undefined;
  #previous: Move | undefined;

  constructor(trial: Played) {
    const { seq, command, faces, events, before, after, setup } = trial.move;
    const watched = this;
    this.#trial = trial;
    this.view = Object.freeze({
      command,
      faces,
      events,
      before,
      after,
      setup,
      get seq() {
        watched.wasPastRead = true;
        return seq;
      },
      get history() {
        watched.wasPastRead = true;
        watched.#history ??= historyOf(trial);
        return watched.#history;
      },
    });
  }

  /** Makes it ready for another predicate, which gets a history of its own. */
  reset(): void {
    this.wasPastRead = false;
    this.#history = undefined;
  }

  shows(edgeCase: EdgeCase): boolean {
    // No getter can notice a test of whether there is a previous move at all.
    if (edgeCase.shows.length > 1) this.wasPastRead = true;
    this.#previous ??= this.#lazyPrevious();
    return edgeCase.shows(this.view, this.#previous);
  }

  #lazyPrevious(): Move | undefined {
    const { walker, from } = this.#trial;
    const { path } = from;
    if (!path) return undefined;
    const read = () => {
      this.wasPastRead = true;
      return walker.lastMoveOf(path);
    };
    return new Proxy({} as Move, {
      get: (_target, field) => Reflect.get(read(), field),
      has: (_target, field) => field in read(),
      ownKeys: () => Reflect.ownKeys(read()),
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    });
  }
}
