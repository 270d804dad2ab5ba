import { type Move, type MoveWithHistory, type PlayedMove, showsCase } from "@dicetrace/engine";
import { historyOf, type Played } from "./walker.ts";

const WATCHER = Symbol("watcher");

type Watched = { [WATCHER]: WatchedMove };

// All views share these. Getters made anew for each move would add a tenth to the time of a search.
const PAST: PropertyDescriptorMap = {
  seq: {
    enumerable: true,
    get(this: Watched) {
      return this[WATCHER].readSeq();
    },
  },
  history: {
    enumerable: true,
    get(this: Watched) {
      return this[WATCHER].readHistory();
    },
  },
};

const PREVIOUS: ProxyHandler<Watched> = {
  get: (watched, field) => Reflect.get(watched[WATCHER].readPrevious(), field),
  has: (watched, field) => field in watched[WATCHER].readPrevious(),
  ownKeys: (watched) => Reflect.ownKeys(watched[WATCHER].readPrevious()),
  getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
};

/**
 * A move for predicates to look at. A search goes on from only one of the games that lead to a state, so it proves
 * nothing of a predicate that asks which game that was. This notices when one does.
 */
export class WatchedMove {
  /** Whether `history`, `seq` or the previous move has been read since the last `reset`. */
  wasPastRead = false;
  readonly view: MoveWithHistory;
  readonly #trial: Played;
  readonly #previous: Move | undefined;
  #history: PlayedMove[] | undefined;

  constructor(trial: Played) {
    const { command, faces, events, before, after, setup } = trial.move;
    const present: object = { command, faces, events, before, after, setup, [WATCHER]: this };
    const previous: object | undefined = trial.from.path && new Proxy({ [WATCHER]: this }, PREVIOUS);
    this.view = Object.freeze(Object.defineProperties(present, PAST)) as MoveWithHistory;
    this.#previous = previous as Move | undefined;
    this.#trial = trial;
  }

  /** Makes it ready for another predicate, which gets a history of its own. */
  reset(): void {
    this.wasPastRead = false;
    this.#history = undefined;
  }

  shows(caseName: string): boolean {
    const { game } = this.#trial.walker;
    // No getter can notice a test of whether there is a previous move at all.
    if (game.cases![caseName]!.shows.length > 1) this.wasPastRead = true;
    return showsCase(game, caseName, this.view, this.#previous);
  }

  readSeq(): number {
    this.wasPastRead = true;
    return this.#trial.move.seq;
  }

  readHistory(): PlayedMove[] {
    this.wasPastRead = true;
    this.#history ??= historyOf(this.#trial);
    return this.#history;
  }

  readPrevious(): PlayedMove {
    this.wasPastRead = true;
    const { walker, from } = this.#trial;
    return walker.lastMoveOf(from.path!);
  }
}
