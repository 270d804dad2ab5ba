import {
  type Command,
  checkOptions,
  checkSeed,
  type Game,
  type GameEvent,
  InputError,
  type Property,
  quote,
  type Setup,
  type SetupInput,
  type State,
  wholeNumber,
} from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import { assertProperties } from "@dicetrace/replay";
import type { Arbitrary } from "fast-check";
import { GameArbitrary } from "./arbitrary.ts";
import { check, DEFAULT_RUNS, failureInWords } from "./check.ts";
import { brokenLogDuty, logDuties, moveDuties, SOME_GAME_ENDS } from "./conformance.ts";
import { type Finding, findCase } from "./find.ts";
import { kitOf } from "./kit.ts";

export interface RunOptions<I = SetupInput> {
  /** Pins what it names. The rest of each setup varies. */
  setup?: I;
  /** How many games to generate. */
  runs?: number;
  /** Default: 0, so that a test does the same on every run. */
  seed?: number;
}

/** The functions of `dicetrace/testing` that draw on what each game knows about testing itself. */
export interface Toolbox {
  /** A fast-check arbitrary of whole games. `setup` pins what it names, and the rest varies. */
  games<S extends State, C extends Command, E extends GameEvent, U extends Setup, I extends SetupInput>(
    game: Game<S, C, E, U, I>,
    options?: { setup?: NoInfer<I> },
  ): Arbitrary<Log<C, E, U>>;

  /** A short game whose last move shows an edge case. */
  find<S extends State, C extends Command, E extends GameEvent, U extends Setup, I extends SetupInput>(
    game: Game<S, C, E, U, I>,
    options: { case: string; setup?: NoInfer<I>; seed?: number },
  ): Finding<Log<C, E, U>>;

  /** Throws if some generated move breaks a property, with the shrunk game and the path of its log. */
  assertProperty<
    S extends State,
    C extends Command,
    E extends GameEvent,
    U extends Setup,
    I extends SetupInput,
  >(
    game: Game<S, C, E, U, I>,
    property: NoInfer<Property<S, C, E, U> | readonly Property<S, C, E, U>[]>,
    options?: RunOptions<NoInfer<I>>,
  ): { cases: Record<string, number> };

  /** Throws unless a game keeps its own properties and all that the engine relies on. Gives the names of the checks. */
  conformance<S extends State, C extends Command, E extends GameEvent, U extends Setup, I extends SetupInput>(
    game: Game<S, C, E, U, I>,
    options?: RunOptions<NoInfer<I>>,
  ): string[];
}

const CONFORMANCE_RUNS = 30;

/** `save` stores a failing game's log, and gives its path. */
export function toolboxWith(save: (log: Log) => string): Toolbox {
  function failWith(game: Game, lines: string[], log: Log): never {
    const module = kitOf(game).find ? "" : " --game YOUR_MODULE";
    const view = `npx dicetrace view ${quote(save(log))} --at ${log.moves.length}${module}`;
    throw new Error([...lines, `View it: ${view}`].join("\n"));
  }

  function assertProperty(game: Game, given: Property | readonly Property[], options: RunOptions = {}) {
    checkOptions("assertProperty", options, ["setup", "runs", "seed"]);
    const { setup: pins = {}, runs = DEFAULT_RUNS, seed = 0 } = options;
    const properties: unknown = [given].flat();
    assertProperties(properties);
    if (!wholeNumber(1, Infinity)(runs)) throw new InputError(`runs must be 1 or more, not ${quote(runs)}.`);
    const report = check(kitOf(game), { properties, pins, runs, seed: checkSeed(seed) });
    for (const { name, failure } of report.properties) {
      if (failure) failWith(game, failureInWords(game, name, failure, seed), failure.log);
    }
    return { cases: report.cases };
  }

  function conformance(game: Game, { setup = {}, runs = CONFORMANCE_RUNS, seed = 0 }: RunOptions = {}) {
    const properties = [...moveDuties(game), ...(game.properties ?? [])];
    assertProperty(game, properties, { setup, runs, seed });
    const broken = brokenLogDuty(kitOf(game), setup, runs, seed);
    if (broken)
      failWith(game, [`${game.title} fails the check "${broken.name}" (seed ${seed}).`], broken.log);
    return [...[...properties, ...logDuties(game)].map(({ name }) => name), SOME_GAME_ENDS];
  }

  return {
    games: (game: Game, options?: RunOptions) =>
      new GameArbitrary(kitOf(game), options?.setup ?? {}) as Arbitrary<Log>,
    find: (game: Game, options: RunOptions & { case: string }) =>
      findCase(kitOf(game), options.case, options.setup ?? {}, options.seed),
    assertProperty,
    conformance,
  } as Toolbox;
}
