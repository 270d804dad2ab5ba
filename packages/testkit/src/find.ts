import { assumptionsOf, counted, type Game, type SetupInput, watchingOutside } from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import type { MoveQuestion } from "@dicetrace/odds";
import { Explorer, limitsOf } from "./explorer.ts";
import { Finder, type FinderOptions } from "./finder.ts";
import type { GuidedSearch } from "./guided-search.ts";
import type { OnProgress } from "./hints.ts";
import { Asker } from "./question.ts";
import type { Sampler } from "./sampler.ts";
import { Setups } from "./setups.ts";
import type { Found } from "./shortener.ts";
import { StraightGames } from "./straight-games.ts";
import { logOf, type Trial } from "./walker.ts";

export interface Finding<L = Log> {
  found: boolean;
  /** A game whose last move is the one asked for. */
  log: L | null;
  /** That no shorter game exists or, if none was found, that none exists at all. */
  proven: boolean;
  /** Why nothing was found, why the answer is not proven, or what its proof assumes. */
  reason: string | null;
  /** How many states the search reached. */
  states: number;
  /** Every game of up to this many moves was tried. It is 0 for a question that reads the history. */
  depth: number;
}

export interface FindOptions extends FinderOptions {
  /** Search further, and do not sample. */
  exhaustive?: boolean;
  maxStates?: number;
}

/** How many moves each stage may try. */
const USUAL = { search: 120_000, sample: 80_000 };
const SLIGHT = { search: 500, sample: 1000 };
/** Where a plan has led to the case, a search can add only the proof that a very short game is the shortest. */
const MOVES_BESIDE_PLAN = 10_000;

const READS_HISTORY = "It reads the history, so the search, which merges equal states, proves nothing of it.";
const REMEMBERS =
  "it matches in a game that is played straight through, but not in the search, so it or the game remembers earlier calls";

/** Looks further than the search got. */
function foundBeyond(finder: Finder): Found | undefined {
  const steered = finder.steered();
  if (steered) return { trial: steered, shortest: false };
  const trial = finder.swept() ?? finder.sampled(USUAL.sample);
  return trial && finder.shortened(trial);
}

function whyUnfinished(search: Explorer | GuidedSearch): string {
  const { states, depth } = search.explored;
  const stop =
    search instanceof Explorer && search.hasEndlessThrows
      ? "left out the longest throws of dice that roll on for ever. It reached"
      : "used up its budget after";
  return `The search ${stop} ${counted(states, "state")}, and ruled out every game of up to ${counted(depth, "move")}.`;
}

/** All that the looking has shown. */
interface Evidence extends Partial<Found> {
  search: Explorer | GuidedSearch;
  /** Why the search cannot be trusted, if playing straight through has shown a reason. */
  doubt?: string;
}

function look(finder: Finder, asker: Asker, options: FindOptions): Evidence {
  const planned = finder.planned();
  const limits = limitsOf(options, (planned ? MOVES_BESIDE_PLAN : USUAL.search) + (finder.guide.moves ?? 0));
  const { trial = planned, search } = finder.searched({
    ...limits,
    depth: planned && planned.path.length - 1,
  });
  if (trial) return { search, trial };
  if (!search.explored.complete || asker.readsHistory)
    return options.exhaustive ? { search } : { search, ...foundBeyond(finder) };
  // Only a built-in game has a guide, and its rules and edge cases remember nothing.
  if (!(search instanceof Explorer)) return { search };
  const games = new StraightGames(finder.setups, search, options.seed ?? 0);
  const played = finder.first("Playing", () => games.trials());
  return { search, trial: played, doubt: played ? REMEMBERS : games.doubt };
}

/** Why no search could prove anything of this question, if there is a reason. */
function distrustOf(finder: Finder, asker: Asker, evidence: Evidence): string | undefined {
  if (asker.readsHistory) return READS_HISTORY;
  const doubt =
    (asker.outsideUse && `it uses ${asker.outsideUse}`) ?? finder.setups.walker().doubt ?? evidence.doubt;
  return doubt && `Nothing is proven, since ${doubt}.`;
}

function findWith(game: Game, asker: Asker, options: FindOptions): Finding {
  const { question } = asker;
  const finder = new Finder(game, "case" in question ? question.case : undefined, asker.matches, options);
  const { impossible } = finder.guide;
  if (impossible) return { found: false, log: null, proven: true, ...impossible, depth: 0 };

  const evidence = look(finder, asker, options);
  const { trial, search, shortest } = evidence;
  const { states, depth, complete } = search.explored;
  const distrust = distrustOf(finder, asker, evidence);
  const proven =
    !distrust && (complete || shortest === true || (trial !== undefined && trial.path.length <= depth + 1));

  const reasons = proven ? [] : [distrust ?? whyUnfinished(search)];
  const { games } = finder.sampler.sampled;
  if (!trial && games > 0) reasons.push(`None of ${counted(games, "generated game")} shows it.`);
  if (proven && !trial) reasons.push(`The search ended after ${counted(states, "state")}.`, ...asker.remarks);
  if (proven) {
    const assumptions = assumptionsOf(game, search instanceof Explorer && search.hasMergedOrders);
    reasons.push(...assumptions.map((fact) => `The proof assumes that ${fact}.`));
  }
  const log = trial ? logOf(trial) : null;
  return {
    found: log !== null,
    log,
    proven,
    reason: reasons.join(" ") || null,
    states,
    depth: distrust ? 0 : depth,
  };
}

/** Looks for a shortest game of one setup whose last move answers a question. */
export const find = (game: Game, question: MoveQuestion, options: FindOptions = {}): Finding =>
  watchingOutside(() => findWith(game, new Asker(question), options));

/** A game that shows an edge case or breaks down, if one is cheap to find. */
function findQuickly(game: Game, name: string, options: FinderOptions): Trial | undefined {
  const { matches } = new Asker({ case: name });
  const finder = new Finder(game, name, (trial) => trial.error !== undefined || matches(trial), options);
  if (finder.guide.impossible) return undefined;
  const planned = finder.planned();
  if (planned) return planned;
  const { trial, search } = finder.searched(limitsOf({}, SLIGHT.search + (finder.guide.moves ?? 0)));
  return trial || search.explored.complete ? trial : (finder.steered() ?? finder.sampled(SLIGHT.sample));
}

/** For each edge case whose count is still 0, a game that shows it or breaks down, if one is cheap to find. */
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
    const trial = findQuickly(setups.game, name, options);
    if (trial) yield* sampler.replay(trial);
  }
}

/** A setup in which an edge case can happen, as far as the game knows. */
export const showcase = (game: Game, name: string): SetupInput =>
  new Setups(game, {}, { vary: true, seed: 0 }).showcase(name);
