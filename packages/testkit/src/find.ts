import {
  counted,
  describeThrow,
  edgeCase,
  type Game,
  InputError,
  type MoveWithHistory,
  Random,
  type SetupInput,
} from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import { beam } from "./beam.ts";
import { type Explored, Explorer, type Limits, limitsOf } from "./explorer.ts";
import {
  type CaseGuide,
  guideFor,
  type OnProgress,
  samplingHints,
  silently,
  sweepOf,
  type WithProgress,
} from "./hints.ts";
import { Sampler } from "./sampler.ts";
import { Setups } from "./setups.ts";
import { type Found, shorten } from "./shortener.ts";
import { lengthOf, logOf, moveOf, type SearchNode, type Trial, Walker } from "./walker.ts";
import { WatchedMove } from "./watched-move.ts";

export interface Finding<L = Log> {
  found: boolean;
  /** A game whose last move is the one asked for. */
  log: L | null;
  /** That no shorter game exists or, if none was found, that none exists at all. */
  proven: boolean;
  /** Why nothing was found, or why the answer is not proven. */
  reason: string | null;
  /** How many states the search reached. */
  states: number;
  /** Every game of up to this many moves was tried. It is 0 for a question that reads the history. */
  depth: number;
}

export type Question = { case: string } | { where(move: MoveWithHistory): unknown };

export interface FindOptions {
  /** What it does not name has its default. */
  setup?: SetupInput;
  seed?: number;
  /** Search further, and do not sample. */
  exhaustive?: boolean;
  maxStates?: number;
  /** The longest game to sample. */
  maxMoves?: number;
  withProgress?: WithProgress;
}

/** How many moves each stage may try. */
interface Effort {
  search: number;
  sample: number;
}

const USUAL: Effort = { search: 120_000, sample: 80_000 };
const SLIGHT: Effort = { search: 500, sample: 1000 };
/** Where a plan has led to the case, a search can add only the proof that a very short game is the shortest. */
const MOVES_BESIDE_PLAN = 10_000;
const SAMPLED_GAMES = 500;
const STEERING_WIDTH = 2;

const READS_HISTORY = "It reads the history, so the search, which merges equal states, proves nothing of it.";

/** The ways to look for one move under one setup. */
class Finder {
  #readsHistory = false;
  #stopsAtThrow = false;
  readonly #setups: Setups;
  readonly #walker: Walker;
  readonly #question: Question;
  readonly #options: FindOptions;
  readonly #withProgress: WithProgress;
  readonly #guide: CaseGuide;

  constructor(game: Game, question: Question, options: FindOptions) {
    const { setup = {}, seed = 0, withProgress = silently } = options;
    const name = "case" in question ? question.case : undefined;
    if (name !== undefined) edgeCase(game, name);
    this.#setups = new Setups(game, setup, { vary: false, seed });
    this.#walker = new Walker(game, this.#setups.plain);
    this.#question = question;
    this.#options = options;
    this.#withProgress = withProgress;
    this.#guide = withProgress("Preparing", (onProgress) =>
      name === undefined ? {} : guideFor(this.#walker, name, onProgress),
    );
  }

  find(): Finding {
    const { impossible } = this.#guide;
    if (impossible) return { found: false, log: null, proven: true, ...impossible, depth: 0 };

    const planned = this.#planned();
    const depth = planned && planned.path.length - 1;
    const explorer = this.#explorer({ ...this.#limits(planned ? MOVES_BESIDE_PLAN : USUAL.search), depth });
    const searched = this.#withProgress("Searching", (onProgress) =>
      this.#first(explorer.trials(onProgress)),
    );
    const { explored } = explorer;
    const trial = searched ?? planned;
    const isSettled = searched !== undefined || explored.complete || explored.depth === depth;
    if (isSettled && !this.#readsHistory) {
      const reason = trial ? null : `The search ended after ${counted(explored.states, "state")}.`;
      return this.#finding(trial, explored, { proven: true, reason });
    }
    if (trial || this.#options.exhaustive) return this.#unproven(trial, explored);
    return this.#findBeyond(explored);
  }

  /** Looks further than the search got. */
  #findBeyond(explored: Explored): Finding {
    const steered = this.#steered();
    if (steered) return this.#unproven(steered, explored);
    const sampler = this.#sampler();
    const sampled = this.#swept() ?? this.#sampled(sampler, USUAL.sample);
    if (!sampled) {
      return this.#unproven(
        undefined,
        explored,
        `None of ${counted(sampler.sampled.games, "generated game")} shows it.`,
      );
    }
    const { trial, shortest } = this.#shortened(sampled);
    const isProven = !this.#readsHistory && (shortest || trial.path.length === explored.depth + 1);
    return isProven
      ? this.#finding(trial, explored, { proven: true, reason: null })
      : this.#unproven(trial, explored);
  }

  #unproven(trial: Trial | undefined, explored: Explored, ...more: string[]): Finding {
    const why = this.#readsHistory
      ? READS_HISTORY
      : `The search used up its budget after ${counted(explored.states, "state")}, and ruled out every game of up to ${counted(explored.depth, "move")}.`;
    return this.#finding(trial, explored, { proven: false, reason: [why, ...more].join(" ") });
  }

  #finding(
    trial: Trial | undefined,
    { states, depth }: Explored,
    proof: Pick<Finding, "proven" | "reason">,
  ): Finding {
    const log = trial ? logOf(trial) : null;
    return { found: log !== null, log, ...proof, states, depth: this.#readsHistory ? 0 : depth };
  }

  findQuickly(): Trial | undefined {
    this.#stopsAtThrow = true;
    if (this.#guide.impossible) return undefined;
    const planned = this.#planned();
    if (planned) return planned;
    const explorer = this.#explorer(this.#limits(SLIGHT.search));
    const searched = this.#first(explorer.trials());
    if (searched || explorer.explored.complete) return searched;
    return this.#steered() ?? this.#sampled(this.#sampler(), SLIGHT.sample);
  }

  readonly #matches = (trial: Trial): boolean => {
    if (trial.error && this.#stopsAtThrow) return true;
    const question = this.#question;
    const watched = new WatchedMove({ ...trial, move: moveOf(trial), error: undefined });
    const answer = this.#walker.askAt(trial.from, () =>
      "case" in question ? watched.shows(question.case) : answerOf(question.where, watched.view),
    );
    this.#readsHistory ||= watched.wasPastRead;
    return Boolean(answer);
  };

  #first(trials: Iterable<Trial>): Trial | undefined {
    for (const trial of trials) if (this.#matches(trial)) return trial;
    return undefined;
  }

  #limits(usualMoves: number): Limits {
    return limitsOf(this.#options, usualMoves + (this.#guide.moves ?? 0));
  }

  #explorer(limits: Limits): Explorer {
    return new Explorer(this.#walker, limits, this.#guide);
  }

  #planned(): Trial | undefined {
    const { game, setup } = this.#walker;
    const plan = "case" in this.#question && samplingHints(game).plan?.(setup, this.#question.case);
    return plan ? this.#first(this.#walker.play(plan)) : undefined;
  }

  #steered(): Trial | undefined {
    const { distance, attempts, moves = USUAL.search } = this.#guide;
    if (!distance || !attempts) return undefined;
    const depth = moves / (attempts.length * STEERING_WIDTH);
    return this.#withProgress("Steering", (onProgress) => {
      const attemptsAt = (node: SearchNode) => {
        onProgress(lengthOf(node) / depth);
        return attempts;
      };
      return this.#first(beam(this.#walker, { distance, attemptsAt, width: STEERING_WIDTH, depth }));
    });
  }

  #swept(): Trial | undefined {
    const sweep = sweepOf(this.#walker, { pins: this.#setups.pins, quick: true });
    return sweep && this.#withProgress("Sweeping", (onProgress) => this.#first(sweep.trials(onProgress)));
  }

  #sampler(): Sampler {
    return new Sampler(this.#setups, new Random(this.#options.seed ?? 0), this.#options.maxMoves);
  }

  #sampled(sampler: Sampler, moves: number): Trial | undefined {
    return this.#withProgress("Sampling", (onProgress) =>
      this.#first(sampler.games(SAMPLED_GAMES, moves, onProgress)),
    );
  }

  #shortened(trial: Trial): Found {
    return this.#withProgress("Shortening", (onProgress) =>
      shorten(this.#setups, { trial, shortest: false }, this.#matches, onProgress),
    );
  }
}

function answerOf(where: (move: MoveWithHistory) => unknown, move: MoveWithHistory): unknown {
  let answer: unknown;
  try {
    answer = where(move);
  } catch (error) {
    throw new InputError(`the where condition threw at move ${move.seq}: ${describeThrow(error)}`, {}, error);
  }
  if (answer instanceof Promise) answer.catch(() => {});
  if (answer instanceof Promise || typeof answer === "function" || Array.isArray(answer)) {
    // Even an empty list would count as true.
    const kind = answer instanceof Promise ? "promise" : Array.isArray(answer) ? "list" : "function";
    throw new InputError(`the where condition gave a ${kind}, not true or false.`);
  }
  return answer;
}

/** Looks for a shortest game of one setup whose last move answers a question. */
export const find = (game: Game, question: Question, options: FindOptions = {}): Finding =>
  new Finder(game, question, options).find();

/** For each edge case whose count is still 0, a game that shows it or ends in a throw, if one is cheap to find. */
export function* gamesForMissedCases(
  setups: Setups,
  sampler: Sampler,
  counts: Readonly<Record<string, number>>,
  onProgress?: OnProgress,
): Generator<Trial> {
  const names = Object.keys(counts);
  for (const [index, name] of names.entries()) {
    onProgress?.(index / names.length);
    if (counts[name] !== 0) continue;
    const options = { setup: setups.showcase(name), maxMoves: sampler.maxMoves };
    const trial = new Finder(setups.game, { case: name }, options).findQuickly();
    if (trial) yield* sampler.replay(trial);
  }
}

/** A setup in which an edge case can happen, as far as the game knows. */
export const showcase = (game: Game, name: string): SetupInput =>
  new Setups(game, {}, { vary: true, seed: 0 }).showcase(name);
