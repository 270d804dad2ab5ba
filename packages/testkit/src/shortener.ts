import type { Attempt } from "@dicetrace/engine";
import { beam } from "./beam.ts";
import { distanceBetween } from "./distance.ts";
import { type Edit, everyEdit, type ScriptedMove, simplerSetups } from "./edits.ts";
import { Explorer } from "./explorer.ts";
import type { OnProgress } from "./hints.ts";
import type { Setups } from "./setups.ts";
import { someThrows } from "./throws.ts";
import { historyOf, type SearchNode, type Trial, Walker } from "./walker.ts";

/** How many moves each stage may try. */
const BUDGET = { setup: 10_000, beam: 70_000, edits: 20_000, proof: 10_000 };
const FIRST_WIDTH = 8;

/** A game that ends in the move that was looked for. */
export interface Found {
  trial: Trial;
  /** Whether every shorter game of its setup was tried, equal states merged. */
  shortest: boolean;
}

/** Work that yields each move it tries, and is told whether that move is the one looked for. */
type Asking<Result> = Generator<Trial, Result, boolean>;

function scriptOf(trial: Trial): ScriptedMove[] {
  const earlier = historyOf(trial).map((move) => ({ ...move, player: move.before.player }));
  const { command, faces } = trial.path;
  return [...earlier, { command, faces, player: trial.from.state.player, events: trial.move?.events ?? [] }];
}

class Shortener {
  readonly #setups: Setups;
  #best: Trial;
  /** The moves that this stage may still try. */
  #left = 0;

  constructor(setups: Setups, trial: Trial) {
    this.#setups = setups;
    this.#best = trial;
  }

  *run(isShortest: boolean): Asking<Found> {
    const first = this.#best;
    yield* this.#edit(simplerSetups, BUDGET.setup);
    if (isShortest && this.#best === first) return { trial: first, shortest: true };
    yield* this.#aim();
    yield* this.#edit(everyEdit, BUDGET.edits);
    const shortest = yield* this.#tryEveryShorterGame();
    return { trial: this.#best, shortest };
  }

  /** Takes the first of these trials that is the one looked for. */
  *#take(trials: Iterable<Trial>): Asking<boolean> {
    for (const trial of trials) {
      if (yield trial) {
        this.#best = trial;
        return true;
      }
      if (--this.#left <= 0) break;
    }
    return false;
  }

  /** Goes round the edits until none works. After a success it goes on from the same place. */
  *#edit(editsOf: (...game: Parameters<typeof everyEdit>) => Iterable<Edit>, budget: number): Asking<void> {
    const editsOfBest = () => [...editsOf(this.#setups, this.#best.walker.setup, scriptOf(this.#best))];
    this.#left = budget;
    let edits = editsOfBest();
    let index = 0;
    for (let failed = 0; failed < edits.length && this.#left > 0; ) {
      const { setup, script } = edits[index % edits.length]!;
      const { walker } = this.#best;
      const player = setup === walker.setup ? walker : new Walker(walker.game, setup);
      if (yield* this.#take(player.play(script()))) {
        edits = editsOfBest();
        failed = 0;
      } else {
        index++;
        failed++;
      }
    }
  }

  /** Searches from the start for a quicker way to a state like the one before the last move. */
  *#aim(): Asking<void> {
    this.#left = BUDGET.beam;
    for (let width = FIRST_WIDTH; this.#left > 0 && width < BUDGET.beam; ) {
      const { walker, from, path } = this.#best;
      const used = scriptOf(this.#best).map(({ faces }) => faces);
      const attemptsAt = (node: SearchNode): Attempt[] =>
        walker
          .choicesAt(node)
          .flatMap(({ command, need }) => someThrows(need, used).map((faces) => ({ command, faces })));
      const distance = (state: unknown) => distanceBetween(state, from.state);
      const gained = yield* this.#take(beam(walker, { distance, attemptsAt, width, depth: path.length - 1 }));
      if (!gained) width *= 2;
    }
  }

  *#tryEveryShorterGame(): Asking<boolean> {
    const depth = this.#best.path.length - 1;
    const explorer = new Explorer(this.#best.walker, { states: Infinity, moves: BUDGET.proof, depth });
    this.#left = Infinity;
    const gained = yield* this.#take(explorer.trials());
    return gained || explorer.explored.complete || explorer.explored.depth === depth;
  }
}

const ALL_MOVES = BUDGET.setup + BUDGET.beam + BUDGET.edits + BUDGET.proof;

/** Looks for a game as short and plain as can be that also ends in the move looked for. It needs no hints from the game. */
export const shortening = (setups: Setups, { trial, shortest }: Found): Asking<Found> =>
  new Shortener(setups, trial).run(shortest);

/** `shortening`, for a judge that answers at once. */
export function shorten(
  setups: Setups,
  found: Found,
  matters: (trial: Trial) => boolean,
  onProgress?: OnProgress,
): Found {
  const work = shortening(setups, found);
  let asked = work.next();
  for (let moves = 0; !asked.done; moves++) {
    onProgress?.(moves / ALL_MOVES);
    asked = work.next(matters(asked.value));
  }
  return asked.value;
}
