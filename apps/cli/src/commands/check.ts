import {
  changedRules,
  columns,
  counted,
  freshSeed,
  type Game,
  grouped,
  InputError,
  indented,
} from "@dicetrace/engine";
import { keepFailure } from "@dicetrace/page/node";
import type { CheckReport, PropertyResult } from "@dicetrace/testkit";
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
import { print, printJson } from "../output.ts";
import { type SearchFlags, searchFlags, searchOptions } from "../search-flags.ts";
import { type SetupFlags, setupFlags, setupInput } from "../setup-flags.ts";

interface Flags extends SetupFlags, SearchFlags, OutFlags {
  properties?: string;
  runs?: number;
  seed?: number;
  vary: boolean;
  bail?: boolean;
  json?: boolean;
}

/** Where a failure can be seen. */
interface Saved {
  log: string;
  view: string;
}

function viewOf(
  game: Game,
  flags: Flags,
  { own, inherited, counterexample }: PropertyResult,
  log: string,
): string {
  const { kind, seq } = counterexample!.failure;
  const given = own || kind === "throw" ? undefined : flags.properties;
  // `view` leaves out what a variant has only inherited, unless it is given the variant as its properties.
  const file = inherited ? moduleOf(game) : given;
  const more = file === undefined ? [] : ["--properties", fileWord(file)];
  return viewCommand([log], seq, [...logWords({ game: moduleOf(game) }), ...more]);
}

function resultAsJson(
  { name, proven, readsHistory, inherited, counterexample }: PropertyResult,
  saved: Saved | undefined,
): object {
  if (!counterexample) return { name, ok: true, proven, readsHistory };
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
  };
}

function printVerdict(
  { name, proven, readsHistory, inherited, counterexample }: PropertyResult,
  stopped: boolean,
): void {
  if (counterexample) print(`FAILED  ${name}${inherited ? " (inherited)" : ""}`, "red");
  else if (proven) print(`proven  ${name}`, "green");
  else if (stopped) print(`?       ${name}`, "dim");
  else print(`ok      ${name}${readsHistory ? " (not proven: it reads the history)" : ""}`, "green");
}

function searchLine(game: Game, { setup, explored, properties }: CheckReport): string {
  const { states, moves, depth, complete } = explored;
  const rules = changedRules(game, setup).join(" ") || "no house rules";
  const merged = properties.some(({ readsHistory }) => readsHistory) ? ", equal states merged" : "";
  const reach = complete ? "every game" : `every game of up to ${counted(depth, "move")}`;
  return `Searched: ${reach} with ${counted(setup.players.length, "player")} and ${rules} (${counted(states, "state")}, ${counted(moves, "move")}${merged}).`;
}

function coverageLines(game: Game, report: CheckReport, flags: Flags): string[] {
  const { explored, sweep, sampled, seed, stopped } = report;
  const cut =
    sampled.cut > 0
      ? `${counted(sampled.cut, "was", "were")} cut short; --max-moves lets them go on`
      : "none was cut short";
  const reachedBound = flags.exhaustive && !explored.complete && report.ok;
  return [
    searchLine(game, report),
    reachedBound && "The search ended at its bound, so nothing is proven. --max-states raises it.",
    sweep && !stopped && `Swept: ${sweep.description}.`,
    sampled.games > 0 &&
      `Sampled: ${counted(sampled.games, "game")} (${counted(sampled.moves, "move")}) from seed ${seed}; ${cut}.`,
    stopped && flags.bail && "It stopped at the first failure.",
  ].filter((line) => typeof line === "string");
}

function caseLines({ cases, stopped }: CheckReport): string[] {
  const rows = Object.entries(cases).map(([name, count]) => [
    name,
    grouped(count),
    count === 0 ? "not reached" : "",
  ]);
  return rows.length > 0 && !stopped
    ? ["", "Moves that reached each edge case", ...indented(columns(rows, [1]))]
    : [];
}

async function check(name: string, flags: Flags): Promise<void> {
  const game = await gameNamed(name);
  const properties = [...new Set([...(game.properties ?? []), ...(await loadProperties(flags.properties))])];
  if (properties.length === 0) {
    throw new InputError(`${game.title} has no properties to check. Pass some with --properties FILE.`);
  }
  const out = new OutFiles(flags);
  const { runs, vary, bail, seed = freshSeed() } = flags;
  const setup = await setupInput(game, flags, seed);
  const testkit = await import("@dicetrace/testkit");
  const report = testkit.check(game, { properties, setup, seed, runs, vary, bail, ...searchOptions(flags) });

  const saved = new Map<PropertyResult, Saved>();
  for (const result of report.properties) {
    if (!result.counterexample) continue;
    const { log, failure } = result.counterexample;
    const path = out.saveLog(testkit.failureStem(failure), log);
    if (failure.kind === "throw") keepFailure(path, log, failure);
    saved.set(result, { log: path, view: viewOf(game, flags, result, path) });
  }
  process.exitCode = report.ok ? 0 : 1;

  if (flags.json) {
    const { ok, cases, sweep: exhaustive = null, sampled, explored } = report;
    const log = [...saved.values()][0]?.log ?? null;
    const results = report.properties.map((result) => resultAsJson(result, saved.get(result)));
    printJson({ ok, seed, log, properties: results, cases, exhaustive, sampled, explored });
    return;
  }
  // No property has seen a move that throws, or any game beyond it.
  const threw = report.properties.some(({ counterexample }) => counterexample?.failure.kind === "throw");
  for (const result of report.properties) printVerdict(result, report.stopped || threw);
  for (const [result, { view }] of saved)
    print(["", ...testkit.failureInWords(game, result, seed, [`View it: ${view}`])]);
  print(["", ...coverageLines(game, report, flags), ...caseLines(report)]);
}

export function addCheck(program: Command): void {
  defineCommand(program, "check", {
    summary: "hold a game to its properties and yours: prove them, or find a short game that breaks one",
    flags: [
      properties(),
      ...searchFlags(),
      new Option("--no-vary", "give whatever the setup flags do not name its default"),
      new Option("--bail", "stop at the first failure"),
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
      "dicetrace check snakes --exhaustive",
      "dicetrace check snakes --board classic --properties properties.mjs",
    ],
  })
    .argument(...gameArgument)
    .action(check);
}
