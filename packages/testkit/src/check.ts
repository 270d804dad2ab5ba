import { type Game, inherits, type Property, Random, type Setup, type SetupInput } from "@dicetrace/engine";
import { type Counterexample, counterexampleOf } from "./counterexample.ts";
import { type Explored, Explorer, limitsOf } from "./explorer.ts";
import { gamesForMissedCases } from "./find.ts";
import {
  type Coverage,
  type Occasion,
  type OnProgress,
  samplingHints,
  silently,
  sweepOf,
  type WithProgress,
} from "./hints.ts";
import { Judge, type Standing } from "./judge.ts";
import { type Sampled, Sampler } from "./sampler.ts";
import { Setups } from "./setups.ts";
import { shorten } from "./shortener.ts";
import { type Trial, Walker } from "./walker.ts";

const DEFAULT_RUNS = 200;
/** The moves of the search with which a plain check begins. */
const SMALL_SEARCH = 10_000;
/** The sampled moves after which a quick check starts no more games. */
const QUICK_SAMPLE = 15_000;

const NO_THROW = "the game's code does not throw";

export interface CheckOptions {
  properties: readonly Property[];
  /** Pins what it names. */
  setup?: SetupInput;
  seed?: number;
  runs?: number;
  /** Search one setup to its end, and do not sample. */
  exhaustive?: boolean;
  /** With `false`, what `setup` does not name has its default. */
  vary?: boolean;
  /** Stop at the first failure. */
  bail?: boolean;
  maxStates?: number;
  /** The longest game to sample. */
  maxMoves?: number;
  /** Keep to what a unit test has time for: fewer games where they are long, and a shorter sweep. */
  quick?: boolean;
  withProgress?: WithProgress;
}

export interface PropertyResult {
  name: string;
  /** It holds in every game of the searched setup. */
  proven: boolean;
  readsHistory: boolean;
  /** It is one of the game's `properties`. */
  own: boolean;
  /** It is the base game's, and this variant has other rules. */
  inherited: boolean;
  counterexample?: Counterexample;
}

/** Plain data. */
export interface CheckReport {
  ok: boolean;
  seed: number;
  /** In the order given. If the game's code threw, one more at the end says so. */
  properties: PropertyResult[];
  /** How many of the checked moves show each edge case. */
  cases: Record<string, number>;
  /** The setup that was searched. */
  setup: Setup;
  explored: Explored;
  sweep: Coverage | undefined;
  sampled: Sampled;
  /** Whether it stopped early, at a failure. */
  stopped: boolean;
}

class Checker {
  readonly #game: Game;
  readonly #options: CheckOptions;
  readonly #withProgress: WithProgress;
  readonly #seed: number;
  readonly #setups: Setups;
  readonly #walker: Walker;
  readonly #occasion: Occasion;
  readonly #judge: Judge;
  readonly #sampler: Sampler;

  constructor(game: Game, options: CheckOptions) {
    const { properties, setup = {}, seed = 0, exhaustive, vary = true, bail = false, maxMoves } = options;
    this.#game = game;
    this.#options = options;
    this.#withProgress = options.withProgress ?? silently;
    this.#seed = seed;
    this.#setups = new Setups(game, setup, { vary: vary && !exhaustive, seed });
    this.#walker = new Walker(game, this.#setups.plain);
    this.#occasion = { pins: this.#setups.pins, quick: options.quick === true && !exhaustive };
    this.#judge = new Judge(game, properties, bail);
    this.#sampler = new Sampler(this.#setups, new Random(seed), maxMoves);
  }

  run(): CheckReport {
    const judge = this.#judge;
    const explored = this.#search();
    // A later stage may meet other setups, where a property reads what it never did in the search.
    const readHistory = new Set(judge.properties.filter(({ readsHistory }) => readsHistory));
    const sweep = this.#sweep();
    if (!this.#options.exhaustive) this.#sample();

    const standings = [...judge.properties, ...(judge.noThrow.failed ? [judge.noThrow] : [])];
    const properties = standings.map((standing) => {
      const proven = explored.complete && !readHistory.has(standing) && !standing.failed;
      const counterexample = this.#counterexample(standing, explored);
      const own = this.#isOwn(standing);
      return {
        name: standing.property?.name ?? NO_THROW,
        proven,
        readsHistory: standing.readsHistory && !proven,
        own,
        inherited: own && inherits(this.#game, "properties"),
        counterexample,
      };
    });
    return {
      ok: standings.every(({ failed }) => !failed),
      seed: this.#seed,
      properties,
      cases: judge.cases,
      setup: this.#setups.plain,
      explored,
      sweep,
      sampled: this.#sampler.sampled,
      stopped: judge.isDone,
    };
  }

  #stage(title: string, trials: (onProgress: OnProgress) => Iterable<Trial>): void {
    if (this.#judge.isDone) return;
    this.#withProgress(title, (onProgress) => this.#judge.judgeAll(trials(onProgress)));
  }

  #search(): Explored {
    const usualMoves = samplingHints(this.#game).searchMoves?.(this.#occasion) ?? SMALL_SEARCH;
    const explorer = new Explorer(this.#walker, limitsOf(this.#options, usualMoves));
    this.#stage("Searching", (onProgress) => explorer.trials(onProgress));
    const threw = this.#judge.noThrow.failed;
    if (!threw) return explorer.explored;
    // What lies beyond a move that throws was not tried.
    const depth = Math.min(explorer.explored.depth, threw.path.length - 1);
    return { ...explorer.explored, depth, complete: false };
  }

  #sweep(): Coverage | undefined {
    const sweep = sweepOf(this.#walker, this.#occasion);
    if (sweep) this.#stage("Sweeping", (onProgress) => sweep.trials(onProgress));
    return sweep?.coverage();
  }

  #sample(): void {
    const { runs, quick } = this.#options;
    const mostMoves = quick && runs === undefined ? QUICK_SAMPLE : Infinity;
    this.#stage("Sampling", (onProgress) => this.#sampler.games(runs ?? DEFAULT_RUNS, mostMoves, onProgress));
    this.#stage("Looking for edge cases", (onProgress) =>
      gamesForMissedCases(this.#setups, this.#sampler, this.#judge.cases, onProgress),
    );
  }

  #isOwn({ property }: Standing): boolean {
    return property !== undefined && (this.#game.properties ?? []).includes(property);
  }

  #counterexample(standing: Standing, { depth }: Explored): Counterexample | undefined {
    const trial = standing.failed;
    if (!trial) return undefined;
    const shortest = trial.walker.setup === this.#setups.plain && trial.path.length <= depth + 1;
    const found = this.#withProgress("Shortening", (onProgress) =>
      shorten(this.#setups, { trial, shortest }, (other) => standing.isBrokenBy(other), onProgress),
    );
    return counterexampleOf(found, standing);
  }
}

/** Searches one setup, sweeps what the game knows how to, samples games of many setups, and shortens what fails. */
export const check = (game: Game, options: CheckOptions): CheckReport => new Checker(game, options).run();
