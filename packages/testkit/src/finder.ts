import { edgeCase, type Game, Random, type SetupInput } from "@dicetrace/engine";
import { beam } from "./beam.ts";
import { Explorer, type Limits } from "./explorer.ts";
import { GuidedSearch } from "./guided-search.ts";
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
import { lengthOf, type SearchNode, type Trial } from "./walker.ts";

export interface FinderOptions {
  /** What it does not name has its default. */
  setup?: SetupInput;
  seed?: number;
  /** The longest game to sample. */
  maxMoves?: number;
  withProgress?: WithProgress;
}

const SAMPLED_GAMES = 500;
const STEERING = { width: 2, moves: 120_000 };

/** The ways to look for one move under one setup. Each gives the first trial that matches, and none claims anything. */
export class Finder {
  readonly setups: Setups;
  readonly sampler: Sampler;
  /** What the game knows of the edge case, if one is looked for. */
  readonly guide: CaseGuide;
  readonly #caseName: string | undefined;
  readonly #matches: (trial: Trial) => boolean;
  readonly #withProgress: WithProgress;

  constructor(
    game: Game,
    caseName: string | undefined,
    matches: (trial: Trial) => boolean,
    options: FinderOptions,
  ) {
    const { setup = {}, seed = 0, maxMoves, withProgress = silently } = options;
    if (caseName !== undefined) edgeCase(game, caseName);
    this.setups = new Setups(game, setup, { vary: false, seed });
    this.sampler = new Sampler(this.setups, new Random(seed), maxMoves);
    this.#caseName = caseName;
    this.#matches = matches;
    this.#withProgress = withProgress;
    this.guide = withProgress("Preparing", (onProgress) =>
      caseName === undefined ? {} : guideFor(this.setups.walker(), caseName, onProgress),
    );
  }

  first(title: string, trials: (onProgress: OnProgress) => Iterable<Trial>): Trial | undefined {
    return this.#withProgress(title, (onProgress) => {
      for (const trial of trials(onProgress)) if (this.#matches(trial)) return trial;
      return undefined;
    });
  }

  /** Follows the game's own plan for the edge case. */
  planned(): Trial | undefined {
    const walker = this.setups.walker();
    const plan = this.#caseName && samplingHints(walker.game).plan?.(walker.setup, this.#caseName);
    return plan ? this.first("Planning", () => walker.play(plan)) : undefined;
  }

  /** Tries the shortest games first. */
  searched(limits: Limits): { trial: Trial | undefined; search: Explorer | GuidedSearch } {
    const walker = this.setups.walker();
    const guide = this.guide.search;
    const search = guide ? new GuidedSearch(walker, limits, guide) : new Explorer(walker, limits);
    return { trial: this.first("Searching", (onProgress) => search.trials(onProgress)), search };
  }

  /** Heads for where the game guesses that the edge case is. */
  steered(): Trial | undefined {
    const { distance, search, moves = STEERING.moves } = this.guide;
    if (!distance || !search) return undefined;
    const depth = moves / (search.attempts.length * STEERING.width);
    return this.first("Steering", (onProgress) => {
      const attemptsAt = (node: SearchNode) => {
        onProgress(lengthOf(node) / depth);
        return search.attempts;
      };
      return beam(this.setups.walker(), { distance, attemptsAt, width: STEERING.width, depth });
    });
  }

  swept(): Trial | undefined {
    const sweep = sweepOf(this.setups.walker(), { pins: this.setups.pins, quick: true });
    return sweep && this.first("Sweeping", (onProgress) => sweep.trials(onProgress));
  }

  sampled(moves: number): Trial | undefined {
    return this.first("Sampling", (onProgress) => this.sampler.games(SAMPLED_GAMES, moves, onProgress));
  }

  shortened(trial: Trial): Found {
    return this.#withProgress("Shortening", (onProgress) =>
      shorten(this.setups, { trial, shortest: false }, this.#matches, onProgress),
    );
  }
}
