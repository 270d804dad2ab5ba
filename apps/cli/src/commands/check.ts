import { freshSeed, type Game, InputError } from "@dicetrace/engine";
import { keepFailure } from "@dicetrace/page/node";
import type { Broken, CheckReport, failureStem, PropertyResult } from "@dicetrace/testkit";
import { type Command, Option } from "commander";
import {
  defineCommand,
  gameArgument,
  json,
  numberIn,
  type OutFlags,
  outFlags,
  properties,
  seed,
} from "../flags.ts";
import { gameNamed, moduleOf } from "../games.ts";
import { fileWord, logWords, viewCommand } from "../hints.ts";
import { loadProperties } from "../modules.ts";
import { OutFiles } from "../out-files.ts";
import { printJson, withProgress } from "../output.ts";
import { type SearchFlags, searchFlags, searchOptions } from "../search-flags.ts";
import { type SetupFlags, setupFlags, setupInput } from "../setup-flags.ts";

interface Flags extends SetupFlags, SearchFlags, OutFlags {
  properties?: string;
  runs?: number;
  seed?: number;
  vary: boolean;
  bail?: boolean;
  mustEnd?: boolean;
  mutate?: boolean;
  against?: string;
  json?: boolean;
}

/** Where a failure can be seen. */
interface Saved {
  log: string;
  view: string;
}

/** What `view` must be given to find a property's failure by itself. */
function propertyWords(game: Game, flags: Flags, { own, inherited }: PropertyResult): string[] {
  // `view` leaves out what a variant has only inherited, unless it is given the variant as its properties.
  const file = inherited ? moduleOf(game) : own ? undefined : flags.properties;
  return file === undefined ? [] : ["--properties", fileWord(file)];
}

/** Gives a function that saves each game once. */
function saver(game: Game, flags: Flags, out: OutFiles, report: CheckReport, stemOf: typeof failureStem) {
  const saved = new Map<Broken, Saved>();
  const save = (broken: Broken): Saved => {
    if (saved.has(broken)) return saved.get(broken)!;
    const { name, log, failure } = broken;
    const result = report.properties.find(({ counterexample }) => counterexample === broken);
    const isOfProperty = result && failure.kind === "property";
    const path = out.saveLog(stemOf(failure.title ? { ...failure, rule: name } : failure), log);
    if (!isOfProperty) keepFailure(path, log, failure);
    const words = [
      ...logWords({ game: moduleOf(game) }),
      ...(isOfProperty ? propertyWords(game, flags, result) : []),
    ];
    saved.set(broken, { log: path, view: viewCommand([path], failure.seq, words) });
    return saved.get(broken)!;
  };
  return save;
}

function resultAsJson(
  { name, proven, readsHistory, doubt: reason, inherited, counterexample }: PropertyResult,
  saved: Saved | undefined,
): object {
  if (!counterexample) return { name, ok: true, proven, readsHistory, reason };
  const { log, how, shortest, failure } = counterexample;
  const { explanation = null, attempt } = failure;
  // Scripts compare `message`, so the place of a property's throw has a field of its own.
  const [, message = how, thrownAt] = /^(threw ".*["…]) \((.+:\d+)\)$/.exec(how) ?? [];
  return {
    name,
    ok: false,
    proven,
    ...saved,
    moves: log.moves.length,
    message,
    thrownAt,
    explanation,
    attempt,
    shortest,
    inherited,
    reason,
  };
}

async function check(name: string, flags: Flags): Promise<void> {
  const game = await gameNamed(name);
  const properties = [...new Set([...(game.properties ?? []), ...(await loadProperties(flags.properties))])];
  if (properties.length === 0 && !flags.against && !flags.mustEnd && !flags.mutate) {
    throw new InputError(`${game.title} has no properties to check. Pass some with --properties FILE.`);
  }
  const against =
    flags.against === undefined ? undefined : { game: await gameNamed(flags.against), name: flags.against };
  const out = new OutFiles(flags);
  const { runs, vary, bail, mustEnd, seed = freshSeed() } = flags;
  const setup = await setupInput(game, flags, seed);
  const [testkit, { strengthOf }, { printCheck }] = await Promise.all([
    import("@dicetrace/testkit"),
    import("@dicetrace/testkit/strength"),
    import("../check-output.ts"),
  ]);
  const options = { properties, setup, seed, runs, vary, bail, mustEnd, ...searchOptions(flags) };
  const report = testkit.check(game, { ...options, against });
  const mutants =
    flags.mutate && report.ok
      ? testkit.mutantsOf(game, { ...options, against, withProgress }, report.explored)
      : undefined;

  const save = saver(game, flags, out, report, testkit.failureStem);
  const failures = [
    ...report.properties.map(({ counterexample }) => counterexample),
    mustEnd ? report.ends.stuck : undefined,
    ...(mutants ?? []).map((mutant) => (mutant.verdict === "survived" ? mutant.counterexample : undefined)),
  ].flatMap((broken) => (broken ? save(broken) : []));
  const viewOf = (broken: Broken) => save(broken).view;
  const strength = strengthOf(game, report, { mutants, save: viewOf, files: [moduleOf(game) ?? []].flat() });
  const ok = report.ok && failures.length === 0;
  process.exitCode = ok ? 0 : 1;

  if (!flags.json) return printCheck({ game, report, coverage: strength.coverage, mutants, viewOf }, flags);
  const { cases, sweep: exhaustive = null, sampled, explored } = report;
  const results = report.properties.map((result) =>
    resultAsJson(result, result.counterexample && save(result.counterexample)),
  );
  printJson({
    ok,
    seed,
    log: failures[0]?.log ?? null,
    properties: results,
    cases,
    exhaustive,
    sampled,
    explored,
    ...strength,
  });
}

export function addCheck(program: Command): void {
  defineCommand(program, "check", {
    summary: "hold a game to its properties and yours: prove them, or find a short game that breaks one",
    flags: [
      properties(),
      ...searchFlags(),
      new Option("--no-vary", "give whatever the setup flags do not name its default"),
      new Option("--bail", "stop at the first failure"),
      new Option("--must-end", "fail unless it is proven that the game can always end"),
      new Option("--mutate", "break each named guard and action in turn, and fail if no property notices"),
      new Option("--against <game>", "hold it to play as another version does"),
      new Option(
        "--runs <n>",
        "how many games to generate (default: 200); one is added for each edge case they miss",
      ).argParser(numberIn("--runs", 1)),
      seed("repeat an earlier run (default: a fresh seed)"),
      ...setupFlags(),
      ...outFlags("the first failure's log"),
      json(),
    ],
    examples: [
      "dicetrace check yahtzee",
      "dicetrace check snakes --exhaustive --must-end",
      "dicetrace check snakes --board classic --properties properties.mjs",
    ],
  })
    .argument(...gameArgument)
    .action(check);
}
