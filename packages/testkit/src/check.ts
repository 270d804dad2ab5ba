import {
  assumptionsOf,
  type Game,
  inherits,
  isAllBuiltIn,
  type Property,
  Random,
  type Setup,
  type SetupInput,
  watchingOutside,
} from "@dicetrace/engine";
import { against, checkComparable, type Version } from "./against.ts";
import { carriedContext } from "./carried-context.ts";
import { AgreesWithRival, type Broken, type Claim, Holds } from "./claims.ts";
import { type Counterexample, counterexampleOf } from "./counterexample.ts";
import { type Coverage, coverageOf } from "./coverage.ts";
import { type Ends, endsOf } from "./ends.ts";
import { type Explored, Explorer, limitsOf } from "./explorer.ts";
import { gamesForMissedCases } from "./find.ts";
import {
  type OnProgress,
  type Scope,
  type Swept,
  samplingHints,
  silently,
  sweepOf,
  type WithProgress,
} from "./hints.ts";
import { Judge } from "./judge.ts";
import { type Sampled, Sampler } from "./sampler.ts";
import { Setups } from "./setups.ts";
import { type Found, shorten } from "./shortener.ts";
import { StraightGames } from "./straight-games.ts";
import { acceptedUnoffered, unofferedMoves } from "./unoffered.ts";
import { attemptsOf, type Played, type Trial } from "./walker.ts";

const DEFAULT_RUNS = 200;
/** The moves of the search with which a plain check begins. */
const SMALL_SEARCH = 10_000;
/** The sampled moves after which a quick check starts no more games. */
const QUICK_SAMPLE = 15_000;
/** The moves of the two looks for carried context. The first comes before all else, since it explains other failures. */
const CONTEXT_MOVES = { first: 600, least: 4000, most: 40_000 };

const REMEMBERS = "the search found it true of every move, so it or the game remembers earlier calls";
const UNREPEATABLE =
  "it answers otherwise when this game is played again, so it remembers earlier calls, and the game may not be at fault";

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
  /** Fail unless it is proven that the game can always end. */
  mustEnd?: boolean;
  /** Another version, as which the game must play. */
  against?: Version;
  /** Keep to what a unit test has time for: fewer games where they are long, and a shorter sweep. */
  quick?: boolean;
  /** Try only what is on offer, and do not look for carried context. */
  offeredOnly?: boolean;
  /** With `false`, do not search for the edge cases that no generated game reached. */
  seeksCases?: boolean;
  withProgress?: WithProgress;
}

export interface PropertyResult {
  name: string;
  /** It holds in every game of the searched setup. */
  proven: boolean;
  readsHistory: boolean;
  /** What else keeps any search from proving it. */
  doubt?: string;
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
  /** In the order given, and then "plays as …". If the game itself is at fault, one more at the end says so. */
  properties: PropertyResult[];
  /** What the proofs take on trust. */
  assumes: string[];
  ends: Ends;
  /** The first command that was accepted though it was not on offer. */
  unoffered: Broken | undefined;
  coverage: Coverage;
  /** How many of the checked moves show each edge case. */
  cases: Record<string, number>;
  /** The setup that was searched. */
  setup: Setup;
  explored: Explored;
  hasEndlessThrows: boolean;
  sweep: Swept | undefined;
  sampled: Sampled;
  /** Whether it stopped early, at a failure. */
  stopped: boolean;
}

/** The stages of a check, and what they have found so far. */
export class Checker {
  readonly setups: Setups;
  readonly judge: Judge;
  readonly playsAs: Claim | undefined;
  readonly #options: CheckOptions;
  readonly #withProgress: WithProgress;
  readonly #seed: number;
  readonly #scope: Scope;
  readonly #claims: Claim[];
  readonly #explorer: Explorer;
  readonly #sampler: Sampler;
  readonly #taken = new Set<number>();
  /** The claims that the search has left standing, with no reason to doubt them. */
  #provable: Claim[] = [];
  /** Why nothing is proven of this game. */
  #doubt: string | undefined;
  #unoffered: Played | undefined;
  #swept: Swept | undefined;

  /** The check stops at the failure of a decisive claim. */
  constructor(game: Game, options: CheckOptions, isDecisive = (_claim: Claim) => options.bail === true) {
    const { properties, setup = {}, seed = 0, exhaustive, vary = true, maxMoves, against: other } = options;
    const ours = { game, name: "this game" };
    const walk = {
      taken: this.#taken,
      rivalFor: other && against(ours, other, setup.rules),
      unfrozen: !other && isAllBuiltIn(game, properties),
    };
    this.#options = options;
    this.#withProgress = options.withProgress ?? silently;
    this.#seed = seed;
    this.setups = new Setups(game, setup, { vary: vary && !exhaustive, seed, walk });
    if (other) checkComparable(ours, other, this.setups.plain, setup.rules);
    this.#scope = { pins: this.setups.pins, quick: options.quick === true && !exhaustive };
    this.playsAs = other && new AgreesWithRival(`plays as ${other.name}`, "The two versions differ");
    this.#claims = [
      ...properties.map((property) => new Holds(property)),
      ...(this.playsAs ? [this.playsAs] : []),
    ];
    this.judge = new Judge(game, this.#claims, isDecisive);
    this.#sampler = new Sampler(this.setups, new Random(seed), maxMoves);
    const usualMoves = samplingHints(game).searchMoves?.(this.#scope) ?? SMALL_SEARCH;
    this.#explorer = new Explorer(this.setups.walker(), limitsOf(options, usualMoves));
  }

  /** Searches one setup, sweeps what the game knows how to, and samples games of many setups. */
  tryGames(): void {
    const { exhaustive, runs, quick, offeredOnly } = this.#options;
    this.#stage("Searching", (onProgress) => this.#explorer.trials(onProgress));
    // A later stage may meet other setups, where a property reads what it never did in the search.
    if (this.#explorer.explored.complete)
      this.#provable = this.#claims.filter((claim) => !claim.failed && !claim.readsHistory);
    if (!offeredOnly)
      this.#stage("Trying what is not on offer", (onProgress) => this.#unofferedMoves(onProgress), false);

    const sweep = sweepOf(this.#explorer.walker, this.#scope);
    if (sweep) this.#stage("Sweeping", (onProgress) => sweep.trials(onProgress));
    this.#swept = sweep?.coverage();
    if (exhaustive) return;

    const mostMoves = quick && runs === undefined ? QUICK_SAMPLE : Infinity;
    this.#stage("Sampling", (onProgress) => this.#sampler.games(runs ?? DEFAULT_RUNS, mostMoves, onProgress));
    if (this.#options.seeksCases === false) return;
    this.#stage("Looking for edge cases", (onProgress) =>
      gamesForMissedCases(this.setups, this.#sampler, this.judge.cases, onProgress),
    );
  }

  /** Ask once, after `tryGames`. */
  ends(): Ends {
    return this.#doubt ? { alwaysCan: null } : endsOf(this.#explorer);
  }

  /** A short game that breaks a claim that has failed. */
  shortened(claim: Claim): Found {
    const trial = claim.failed!;
    // What remembers earlier calls would be led astray by all the games that shortening tries.
    if (claim.doubt === REMEMBERS) return { trial, shortest: false };
    const shortest =
      trial.walker.setup === this.setups.plain && trial.path.length <= this.#explorer.explored.depth + 1;
    return this.#withProgress("Shortening", (onProgress) =>
      shorten(this.setups, { trial, shortest }, (other) => claim.isBrokenBy(other), onProgress),
    );
  }

  run(): CheckReport {
    const { judge } = this;
    const { explored, walker } = this.#explorer;
    let context = this.#carriedContext(CONTEXT_MOVES.first);
    if (!context) {
      this.tryGames();
      this.#guardProofs();
      const moves = Math.min(Math.max(CONTEXT_MOVES.least, explored.moves / 2), CONTEXT_MOVES.most);
      if (!judge.isDone) context = this.#carriedContext(moves);
    }
    if (context) this.#doubt = "the machine reads context that an earlier move left";

    const claims = [...this.#claims, ...(judge.noBreakdown.failed ? [judge.noBreakdown] : [])];
    const properties = [...claims.map((claim) => this.#resultOf(claim)), ...(context ? [context] : [])];
    const ends = this.ends();
    const isKnownWhole = explored.complete && !this.#doubt;
    return {
      ok:
        properties.every(({ counterexample }) => !counterexample) &&
        (!this.#options.mustEnd || ends.alwaysCan === true),
      seed: this.#seed,
      properties,
      assumes: isKnownWhole ? assumptionsOf(walker.game, this.#explorer.hasMergedOrders) : [],
      ends,
      unoffered: this.#unoffered && acceptedUnoffered(this.#unoffered),
      coverage: coverageOf(walker.game, this.#taken, isKnownWhole),
      cases: judge.cases,
      setup: walker.setup,
      explored,
      hasEndlessThrows: this.#explorer.hasEndlessThrows,
      sweep: this.#swept,
      sampled: this.#sampler.sampled,
      stopped: judge.isDone || context !== undefined,
    };
  }

  #stage(title: string, trials: (onProgress: OnProgress) => Iterable<Trial>, countsCases = true): void {
    if (this.judge.isDone) return;
    this.#withProgress(title, (onProgress) => this.judge.judgeAll(trials(onProgress), { countsCases }));
  }

  *#unofferedMoves(onProgress: OnProgress): Generator<Trial> {
    for (const trial of unofferedMoves(this.#explorer, onProgress)) {
      this.#unoffered ??= trial;
      yield trial;
    }
  }

  #guardProofs(): void {
    const { explored, walker } = this.#explorer;
    const standing = this.#provable.filter(({ failed }) => !failed);
    if (explored.complete) {
      const games = new StraightGames(this.setups, this.#explorer, this.#seed);
      new Judge(walker.game, standing).judgeAll(games.trials(), { countsCases: false });
      this.#doubt = games.doubt;
    }
    this.#doubt = walker.doubt ?? this.#doubt;
    for (const claim of standing) if (claim.failed) claim.doubt = REMEMBERS;
  }

  #carriedContext(moves: number): PropertyResult | undefined {
    const { setup = {}, exhaustive, vary = true, offeredOnly } = this.#options;
    const scope = { setup, vary: vary && !exhaustive, seed: this.#seed, moves };
    const counterexample = offeredOnly ? undefined : carriedContext(this.setups.game, scope);
    const facts = { proven: false, readsHistory: false, own: false, inherited: false };
    return counterexample && { name: counterexample.name, ...facts, counterexample };
  }

  /** Whether a claim's failing game, played straight through, breaks it just where the search says that it does. */
  #failsAgain(claim: Claim): boolean {
    const { walker, path } = claim.failed!;
    const first = [...walker.play(attemptsOf(path))].findIndex((trial) => claim.isBrokenBy(trial)) + 1;
    const heldUpTo =
      walker === this.#explorer.walker ? Math.min(this.#explorer.explored.depth, path.length - 1) : 0;
    return first > heldUpTo;
  }

  #resultOf(claim: Claim): PropertyResult {
    const { game } = this.setups;
    if (claim instanceof Holds && claim.failed && !this.#failsAgain(claim)) claim.doubt ??= UNREPEATABLE;
    const doubt = claim.doubt ?? this.#doubt;
    const proven = this.#provable.includes(claim) && !claim.failed && !doubt;
    const own = claim instanceof Holds && (game.properties ?? []).includes(claim.property);
    const counterexample = claim.failed && counterexampleOf(this.shortened(claim), claim);
    return {
      name: counterexample?.name ?? claim.name,
      proven,
      readsHistory: claim.readsHistory && !proven,
      doubt,
      own,
      inherited: own && inherits(game, "properties"),
      counterexample,
    };
  }
}

/** Holds a game to some properties: proves them where it can, and gives a short game for each that fails. */
export const check = (game: Game, options: CheckOptions): CheckReport =>
  watchingOutside(() => new Checker(game, options).run());
