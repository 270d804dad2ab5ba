// The functions of `dicetrace/testing`, which check their arguments and turn a failure into an error.
import {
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
import { assertProperties, replay } from "@dicetrace/replay";
import type { Arbitrary } from "fast-check";
import { GameArbitrary } from "../arbitrary.ts";
import { type CheckOptions, type CheckReport, check } from "../check.ts";
import { failedLogCheck, logChecks, moveChecks, SOME_GAME_ENDS } from "../conformance.ts";
import { gameInWords } from "../describe.ts";
import type { Explored } from "../explorer.ts";
import { type Finding, find as findMove, type Question } from "../find.ts";
import { checkCall } from "../options.ts";
import { failureInWords } from "../report.ts";
import { type Sampled, Sampler } from "../sampler.ts";
import { Setups } from "../setups.ts";
import { saveFailure } from "./failure-files.ts";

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

interface Checked {
  cases: Record<string, number>;
  /** `proven`: it holds in every game of the setup that was searched. */
  properties: { name: string; proven: boolean; readsHistory: boolean }[];
  explored: Explored;
  sampled: Sampled;
}

const SEARCH_OPTIONS = ["setup", "seed", "exhaustive", "maxStates", "maxMoves"] as const;
const CONFORMANCE = { runs: 30, maxStates: 50 };

/** A fast-check arbitrary of whole games. `setup` pins what it names, and the rest varies. */
export function games<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(game: Game<S, C, E, U, I>, options: { setup?: NoInfer<I> } = {}): Arbitrary<Log<C, E, U>> {
  checkCall("games", game, options, ["setup"]);
  const arbitrary: Arbitrary<Log> = new GameArbitrary(
    new Setups(game, options.setup ?? {}, { vary: true, seed: 0 }),
  );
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
  const question = (options.where ? { where: options.where } : { case: options.case }) as Question;
  return findMove(game, question, options) as Finding<Log<C, E, U>>;
}

function checkOrThrow(game: Game, options: CheckOptions): CheckReport {
  const report = check(game, { ...options, bail: true, quick: true });
  const failed = report.properties.find(({ counterexample }) => counterexample);
  if (!failed) return report;
  const { log, failure } = failed.counterexample!;
  throw new Error(failureInWords(game, failed, report.seed, saveFailure(game, log, failure)).join("\n"));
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
  options: RunOptions<NoInfer<I>> &
    SearchOptions & {
      /** With `false`, what `setup` does not name has its default. */
      vary?: boolean;
    } = {},
): Checked {
  checkCall("assertProperty", game, options, [...SEARCH_OPTIONS, "runs", "vary"]);
  const properties: unknown = [property].flat();
  assertProperties(properties);
  const report = checkOrThrow(game, { ...options, properties });
  const { cases, explored, sampled } = report;
  return {
    cases,
    properties: report.properties.map(({ name, proven, readsHistory }) => ({ name, proven, readsHistory })),
    explored,
    sampled,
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
  checkOrThrow(game, { properties, setup, runs, seed, maxStates: CONFORMANCE.maxStates });
  const sampler = new Sampler(new Setups(game, setup, { vary: true, seed }), new Random(seed));
  const logs = Array.from({ length: runs }, () => sampler.log());
  const checks = logChecks(game);
  const failed = failedLogCheck(checks, logs);
  if (failed) failWith(failed.name, failed.log, failed.sentence);
  if (!logs.some((log) => replay(game, log).over)) failWith(SOME_GAME_ENDS, logs[0]!);
  return [...[...properties, ...checks].map(({ name }) => name), SOME_GAME_ENDS];
}
