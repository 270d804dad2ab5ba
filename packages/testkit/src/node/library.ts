// The functions of `dicetrace/testing`, which check their arguments and turn a failure into an error.
import {
  assertGame,
  type CaseName,
  type CaseNames,
  type Command,
  type Game,
  type GameEvent,
  InputError,
  indented,
  type MoveWithHistory,
  type Property,
  Random,
  type Setup,
  type SetupInput,
  type State,
} from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import type { MoveQuestion } from "@dicetrace/odds";
import { assertProperties, replay } from "@dicetrace/replay";
import type { Arbitrary } from "fast-check";
import { gameArbitrary } from "../arbitrary.ts";
import { type CheckOptions, type CheckReport, check } from "../check.ts";
import type { Broken } from "../claims.ts";
import { failedLogCheck, logChecks, moveChecks, SOME_GAME_ENDS } from "../conformance.ts";
import { gameInWords } from "../describe.ts";
import { checkDrawn } from "../drawn-setups.ts";
import type { Explored } from "../explorer.ts";
import { type Finding, find as findMove } from "../find.ts";
import { type Mutant, mutantsOf } from "../mutants.ts";
import { checkCall, isArbitrary } from "../options.ts";
import { failureInWords, NOT_KNOWN_TO_END, storyOf, stuckHeadline, survivorHeadline } from "../report.ts";
import { type Sampled, Sampler } from "../sampler.ts";
import { Setups } from "../setups.ts";
import { pageOf, saveFailure } from "./failure-files.ts";
import { fastCheck } from "./fast-check.ts";
import { type Strength, strengthOf } from "./strength.ts";

interface RunOptions<I> {
  /** Pins what it names. The rest of each setup varies. */
  setup?: I;
  /** How many games to generate. */
  runs?: number;
  /** Default: 0, so that a test does the same on every run. */
  seed?: number;
}

interface SearchOptions {
  /** Try every game of one setup, up to 2,000,000 states, and generate none. */
  exhaustive?: boolean;
  /** The search's bound. */
  maxStates?: number;
  /** The longest game to generate. */
  maxMoves?: number;
}

interface Checked extends Strength {
  cases: Record<string, number>;
  /** `proven`: it holds in every game of the setup that was searched. `reason` says why else no search could prove it. */
  properties: { name: string; proven: boolean; readsHistory: boolean; reason?: string }[];
  explored: Explored;
  sampled: Sampled;
}

const SEARCH_OPTIONS = ["setup", "seed", "exhaustive", "maxStates", "maxMoves"] as const;
const CONFORMANCE = { runs: 30, maxStates: 50 };

/** A setup, or a fast-check arbitrary that draws and shrinks them. */
type Drawable<I> = I | Arbitrary<I>;

const withoutArbitrary = (options: { setup?: unknown }): object =>
  isArbitrary(options?.setup) ? { ...options, setup: undefined } : options;

/** A fast-check arbitrary of whole games. `setup` pins what it names, and the rest varies. */
export function games<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(game: Game<S, C, E, U, I>, options: { setup?: Drawable<NoInfer<I>> } = {}): Arbitrary<Log<C, E, U>> {
  checkCall("games", game, withoutArbitrary(options), ["setup"]);
  const arbitrary = gameArbitrary(fastCheck(), game, options.setup ?? {});
  return arbitrary as Arbitrary<Log<C, E, U>>;
}

/** A short game whose last move shows an edge case, or is one of which `where` is true. */
export function find<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
  Known extends string = string,
  Given extends string = string,
>(
  game: Game<S, C, E, U, I> & CaseNames<Known>,
  options: SearchOptions & { setup?: NoInfer<I>; seed?: number } & (
      | { case: CaseName<Given, NoInfer<Known>>; where?: undefined }
      | { case?: undefined; where(move: NoInfer<MoveWithHistory<S, C, E, U>>): unknown }
    ),
): Finding<Log<C, E, U>> {
  checkCall("find", game, options, ["case", "where", ...SEARCH_OPTIONS]);
  if ((options.case === undefined) === (options.where === undefined)) {
    throw new InputError("find takes either case, the name of an edge case, or where, a function of a move.");
  }
  const question = (options.where ? { where: options.where } : { case: options.case }) as MoveQuestion;
  return findMove(game, question, options) as Finding<Log<C, E, U>>;
}

const storyWithPage = (game: Game, headline: (broken: Broken) => string, broken: Broken): string =>
  storyOf(game, headline(broken), broken, saveFailure(game, broken.log, broken.failure)).join("\n");

function checkOrThrow(game: Game, given: CheckOptions, drawn?: Arbitrary<SetupInput>): CheckReport {
  const options = { ...given, bail: true, quick: true };
  const report = drawn ? checkDrawn(fastCheck(), game, drawn, options) : check(game, options);
  if (report.ok) return report;
  const failed = report.properties.find(({ counterexample }) => counterexample);
  const { stuck } = report.ends;
  if (!failed)
    throw new Error(
      stuck ? storyWithPage(game, stuckHeadline, stuck) : `${NOT_KNOWN_TO_END} Try exhaustive or maxStates.`,
    );
  const { log, failure } = failed.counterexample!;
  throw new Error(failureInWords(game, failed, report.seed, saveFailure(game, log, failure)).join("\n"));
}

function mutateOrThrow(game: Game, options: CheckOptions, explored: Explored): Mutant[] {
  const mutants = mutantsOf(game, { ...options, quick: true }, explored);
  const survivors = mutants.flatMap((mutant) => (mutant.verdict === "survived" ? mutant.counterexample : []));
  if (survivors.length === 0) return mutants;
  throw new Error(survivors.map((each) => storyWithPage(game, survivorHeadline, each)).join("\n\n"));
}

/** Throws at the first move that breaks a property, with a short game, its log and its page. */
export function assertProperty<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(
  game: Game<S, C, E, U, I>,
  property: NoInfer<Property<S, C, E, U> | readonly Property<S, C, E, U>[]>,
  options: RunOptions<Drawable<NoInfer<I>>> &
    SearchOptions & {
      /** With `false`, what `setup` does not name has its default. */
      vary?: boolean;
      /** Fail unless it is proven that the game can always end. */
      mustEnd?: boolean;
      /** Break each named guard and action in turn, and fail if no property notices one. */
      mutate?: boolean;
      /** Another version, as which the game must play. The list of properties may then be empty. */
      against?: Game;
    } = {},
): Checked {
  checkCall("assertProperty", game, withoutArbitrary(options), [
    ...SEARCH_OPTIONS,
    "runs",
    "vary",
    "mustEnd",
    "mutate",
    "against",
  ]);
  const { mutate, against: other, setup, ...others } = options;
  const drawn = isArbitrary(setup) ? setup : undefined;
  if (drawn && mutate) throw new InputError("mutate takes one setup, not an arbitrary.");
  const rest = { ...others, setup: drawn ? undefined : (setup as I) };
  const properties = [property].flat() as Property[];
  if (properties.length > 0 || !(other || options.mustEnd)) assertProperties(properties as unknown);
  if (other) assertGame(other);
  const against = other && {
    game: other,
    name: other.title === game.title ? "the other version" : other.title,
  };
  const report = checkOrThrow(game, { ...rest, properties, against }, drawn);
  const mutants = mutate ? mutateOrThrow(game, { ...rest, properties, against }, report.explored) : undefined;
  const { cases, explored, sampled } = report;
  return {
    cases,
    properties: report.properties.map(({ name, proven, readsHistory, doubt }) => ({
      name,
      proven,
      readsHistory,
      ...(doubt && { reason: doubt }),
    })),
    explored,
    sampled,
    ...strengthOf(game, report, { mutants, save: ({ log, failure }) => pageOf(game, log, failure) }),
  };
}

/** Throws unless a game keeps its own properties and all that the engine relies on. Gives the names of the checks. */
export function conformance<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(game: Game<S, C, E, U, I>, options: RunOptions<NoInfer<I>> = {}): string[] {
  checkCall("conformance", game, options, ["setup", "runs", "seed"]);
  const { setup = {}, runs = CONFORMANCE.runs, seed = 0 } = options;
  function failWith(name: string, log: Log, sentence = ""): never {
    const message = `${game.title} fails the check "${name}" (seed ${seed}).`;
    const failure = {
      kind: "property",
      seq: log.moves.length,
      rule: name,
      message,
      explanation: sentence,
    } as const;
    const story = indented([...(sentence ? [sentence] : []), ...gameInWords(game, log)]);
    throw new Error([message, ...story, ...saveFailure(game, log, failure)].join("\n"));
  }

  const properties = [...moveChecks(game), ...(game.properties ?? [])];
  checkOrThrow(game, { properties, setup, runs, seed, maxStates: CONFORMANCE.maxStates, offeredOnly: true });
  const sampler = new Sampler(new Setups(game, setup, { vary: true, seed }), new Random(seed));
  const logs = Array.from({ length: runs }, () => sampler.log());
  const checks = logChecks(game);
  const failed = failedLogCheck(checks, logs);
  if (failed) failWith(failed.name, failed.log, failed.sentence);
  if (!logs.some((log) => replay(game, log).over)) failWith(SOME_GAME_ENDS, logs[0]!);
  return [...[...properties, ...checks].map(({ name }) => name), SOME_GAME_ENDS];
}
