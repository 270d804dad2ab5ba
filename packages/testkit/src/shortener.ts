import { type Attempt, Random, type State, sum } from "@dicetrace/engine";
import { beam } from "./beam.ts";
import { type Edit, editedGames, everyEdit, type ScriptedMove, scripted, simplerSetups } from "./edits.ts";
import { Explorer } from "./explorer.ts";
import type { OnProgress } from "./hints.ts";
import { Sampler } from "./sampler.ts";
import type { Setups } from "./setups.ts";
import { distanceBetween, nearerTargets } from "./targets.ts";
import { someThrows } from "./throws.ts";
import { historyOf, type SearchNode, type Trial } from "./walker.ts";

/** How many moves each stage may try. Counting moves, not time, keeps a seed repeatable. */
const BUDGET = { setup: 10_000, aim: 90_000, edits: 15_000, proof: 10_000 };
/** The narrow beam has room for each face of a die, and for no dice, for each of two players. */
const NARROW = 14;
const WIDE = 42;
/** A beam gives up after so many moves for each player that bring it no nearer. */
const PATIENCE_PER_PLAYER = 8;
const FRESH_STARTS = 5;
const MOVES_TO_FIND_ANOTHER = 8000;
/** A fresh start from a game so many times as long as the best would hardly overtake it. */
const LONGEST_FRESH_START = 4;

/** A game that ends in the move that was looked for. */
export interface Found {
  trial: Trial;
  /** Whether every shorter game of its setup was tried, equal states merged. */
  shortest: boolean;
}

/** Work that yields each move it tries, and is told whether that move is the one looked for. */
type Shortening<Result> = Generator<Trial, Result, boolean>;

function scriptOf(trial: Trial): ScriptedMove[] {
  const { walker, from, path } = trial;
  const last = trial.move ?? { ...path, events: [], before: from.state, setup: walker.setup };
  return [...historyOf(trial), last].map((move) => scripted(walker.game, move));
}

/** Takes one game, and keeps the simplest that it has found like it. */
class Shortener {
  best: Trial;
  /** How many more moves it may try. */
  left: number;

  constructor(trial: Trial, moves: number) {
    this.best = trial;
    this.left = moves;
  }

  /** Takes the first of these trials that is the one looked for. */
  *take(trials: Iterable<Trial>): Shortening<boolean> {
    for (const trial of trials) {
      if (this.left === 0) break;
      this.left--;
      if (yield trial) {
        this.best = trial;
        return true;
      }
    }
    return false;
  }

  /** Goes round the edits until none works. After a success it goes on from the same place. */
  *edit(
    setups: Setups,
    editsOf: (...game: Parameters<typeof everyEdit>) => Iterable<Edit>,
  ): Shortening<void> {
    for (let from: number | undefined = 0; from !== undefined; ) {
      const { walker } = this.best;
      const edits = [...editsOf(setups, walker.setup, scriptOf(this.best))];
      from = yield* this.#firstThatWorks(editedGames(setups, walker, edits, from));
    }
  }

  *#firstThatWorks(games: ReturnType<typeof editedGames>): Shortening<number | undefined> {
    for (const { index, trials } of games) {
      if (this.left === 0) break;
      if (yield* this.take(trials)) return index;
    }
    return undefined;
  }

  /**
   * Searches from the start for a quicker way to the state before the last move. Much of that state is beside the point
   * and only costs moves, so it also aims at states like it that are nearer to the start.
   */
  *aim(width: number): Shortening<void> {
    while (yield* this.#aimAt(this.best.from.state, width));
    const failed = new Set<string>();
    while (this.left > 0) {
      const { from, walker } = this.best;
      const target = nearerTargets(from.state, walker.start.state).find(({ name }) => !failed.has(name));
      if (!target) return;
      const gained = yield* this.#aimAt(target.state, width);
      if (!gained) failed.add(target.name);
    }
  }

  #aimAt(target: unknown, width: number): Shortening<boolean> {
    const { walker, path } = this.best;
    const used = [...historyOf(this.best), path].map(({ faces }) => faces);
    const attemptsAt = (node: SearchNode): Attempt[] =>
      walker
        .choicesAt(node)
        .flatMap(({ command, need }) => someThrows(need, used).map((faces) => ({ command, faces })));
    const distance = (state: State) => distanceBetween(state, target);
    const patience = PATIENCE_PER_PLAYER * walker.setup.players.length;
    return this.take(beam(walker, { distance, attemptsAt, width, depth: path.length - 1, patience }));
  }
}

function* edited(
  setups: Setups,
  trial: Trial,
  edits: typeof simplerSetups | typeof everyEdit,
  moves: number,
): Shortening<Trial> {
  const shortener = new Shortener(trial, moves);
  yield* shortener.edit(setups, edits);
  return shortener.best;
}

/** Tries the shorter games, shortest first. Gives the best game, and the length up to which none will do. */
function* searchedBelow(trial: Trial): Shortening<{ trial: Trial; ruledOut: number }> {
  const depth = trial.path.length - 1;
  const explorer = new Explorer(trial.walker, { states: Infinity, moves: BUDGET.proof, depth });
  const { explored } = explorer;
  for (const shorter of explorer.trials()) {
    if (yield shorter) return { trial: shorter, ruledOut: explored.depth };
  }
  return { trial, ruledOut: explored.complete ? depth : explored.depth };
}

/**
 * The same fault can often be met in several ways, and no small step leads from one to another. So this samples for
 * more of them, first on the setup that has the most defaults.
 */
function* withFreshStarts(setups: Setups, shortener: Shortener): Shortening<void> {
  const sampler = new Sampler(setups, new Random(0), LONGEST_FRESH_START * shortener.best.path.length);
  for (let start = 0; start < FRESH_STARTS; start++) {
    const { best } = shortener;
    const setup = start === 0 ? setups.plain : best.walker.setup;
    const left = Math.min(MOVES_TO_FIND_ANOTHER, shortener.left);
    const other = new Shortener(best, left);
    const isFound = yield* other.take(sampler.endlessly(setup));
    other.left += shortener.left - left;
    if (isFound) yield* other.aim(NARROW);
    shortener.left = other.left;
    if (other.best.path.length < best.path.length) shortener.best = other.best;
    if (!isFound && setup === best.walker.setup) return;
  }
}

/** Looks for a game as short and plain as can be that also ends in the move looked for. It needs no hints from the game. */
export function* shortening(setups: Setups, found: Found): Shortening<Found> {
  const plainer = yield* edited(setups, found.trial, simplerSetups, BUDGET.setup);
  if (found.shortest && plainer === found.trial) return found;
  const searched = yield* searchedBelow(plainer);
  const shortener = new Shortener(searched.trial, BUDGET.aim);
  if (searched.trial.path.length > searched.ruledOut + 1) {
    yield* shortener.aim(NARROW);
    yield* withFreshStarts(setups, shortener);
    yield* shortener.aim(WIDE);
  }
  const simplest = yield* edited(setups, shortener.best, everyEdit, BUDGET.edits);
  // A short game may fit a still simpler setup, of which nothing is known yet.
  const { trial, ruledOut } =
    simplest.walker.setup === plainer.walker.setup
      ? { ...searched, trial: simplest }
      : yield* searchedBelow(simplest);
  return { trial, shortest: trial.path.length <= ruledOut + 1 };
}

const ALL_MOVES = sum(Object.values(BUDGET));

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
    onProgress?.(Math.min(1, moves / ALL_MOVES));
    asked = work.next(matters(asked.value));
  }
  return asked.value;
}
