import { columns, counted, freshSeed, grouped, InputError, indented } from "@dicetrace/engine";
import type { CheckReport } from "@dicetrace/testkit";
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
import { logWords, viewCommand } from "../hints.ts";
import { loadProperties } from "../modules.ts";
import { OutFiles } from "../out-files.ts";
import { print, printJson } from "../output.ts";
import { type SetupFlags, setupFlags, setupInput } from "../setup-flags.ts";

type Flags = SetupFlags & OutFlags & { properties?: string; runs?: number; seed?: number; json?: boolean };

function coverageLines({ sweep, sampled, cases }: CheckReport, seed: number): string[] {
  const rows = Object.entries(cases).map(([name, count]) => [
    name,
    grouped(count),
    count === 0 ? "not reached" : "",
  ]);
  const rest = sweep ? "; the other tokens' squares, earlier moves and unpinned rules are only sampled" : "";
  return [
    "",
    ...(sweep ? [`${sweep.complete ? "Exhaustive" : "In order of length"}: ${sweep.description}.`] : []),
    `Sampled: ${counted(sampled.games, "game")} (${counted(sampled.moves, "move")}) from seed ${seed}${rest}.`,
    ...(rows.length > 0 ? ["", "Moves that reached each edge case", ...indented(columns(rows, [1]))] : []),
  ];
}

async function check(name: string, flags: Flags): Promise<void> {
  const game = await gameNamed(name);
  const properties = [...(game.properties ?? []), ...(await loadProperties(flags.properties))];
  if (properties.length === 0)
    throw new InputError(`${game.title} has no properties to check. Pass some with --properties FILE.`);
  const out = new OutFiles(flags);
  const seed = flags.seed ?? freshSeed();
  const pins = await setupInput(game, flags, seed);
  const testkit = await import("@dicetrace/testkit");
  const report = testkit.check(testkit.kitOf(game), {
    properties,
    pins,
    seed,
    runs: flags.runs ?? testkit.DEFAULT_RUNS,
  });

  const firstFailure = report.properties.findIndex(({ failure }) => failure);
  const results = report.properties.map(({ name, failure }) => {
    if (!failure) return { name, ok: true };
    const log = out.saveLog(`${game.id}-failure`, failure.log);
    const moves = failure.log.moves.length;
    return {
      name,
      ok: false,
      log,
      moves,
      message: failure.how,
      view: viewCommand([log], moves, logWords({ game: moduleOf(game) })),
    };
  });
  process.exitCode = firstFailure < 0 ? 0 : 1;
  if (flags.json) {
    const { cases, sweep: exhaustive = null, sampled } = report;
    return printJson({
      ok: firstFailure < 0,
      seed,
      log: results[firstFailure]?.log ?? null,
      properties: results,
      cases,
      exhaustive,
      sampled,
    });
  }
  for (const { name, ok } of results) print(`${ok ? "ok    " : "FAILED"}  ${name}`, ok ? "green" : "red");
  for (const [index, { name, failure }] of report.properties.entries()) {
    if (failure)
      print(["", ...testkit.failureInWords(game, name, failure, seed), `View it: ${results[index]!.view}`]);
  }
  print(coverageLines(report, seed));
}

export function addCheck(program: Command): void {
  defineCommand(program, "check", {
    summary: "hold a game to its properties and yours, over generated games",
    flags: [
      properties(),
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
      "dicetrace check snakes --board classic --properties properties.mjs",
    ],
  })
    .argument(...gameArgument)
    .action(check);
}
