import { type Game, resolveSetup, type Setup, strategyNames } from "@dicetrace/engine";
import type { MoveQuestion } from "@dicetrace/odds";
import { partsOf, type Report } from "@dicetrace/parts";
import type { Command } from "commander";
import { defineCommand, gameArgument, json, maxStates, seed, strategy } from "../flags.ts";
import { gameNamed } from "../games.ts";
import { keepHeapSmall } from "../heap.ts";
import { hostFor } from "../host.ts";
import { print, printJson } from "../output.ts";
import { type SetupFlags, setupFlags, setupInput } from "../setup-flags.ts";
import { type QuestionFlags, questionFlags, questionOf, warnOfUnseenFields } from "../where.ts";

type Flags = SetupFlags &
  QuestionFlags & { strategy?: string; maxStates?: number; seed?: number; json?: boolean };

/** A built-in game's own figures are those of best play. Its graph adds only the chance of a move. */
async function reportOn(
  game: Game,
  setup: Setup,
  flags: Flags,
  asked?: { question: MoveQuestion; name: string },
): Promise<Report> {
  const host = hostFor(game, flags);
  const own = await partsOf(game).odds?.();
  const names = flags.strategy === undefined ? undefined : strategyNames(game, setup, flags.strategy);
  const isOwn = own && !(own.best && names?.some((name) => name !== "best"));
  const ownReport = isOwn ? own.analyze(setup, host) : undefined;
  if (ownReport && !asked) return ownReport;

  const [{ analyzeOnGraph }, { analysisLines, matchLine }] = await Promise.all([
    import("@dicetrace/parts/graph-odds"),
    import("@dicetrace/odds"),
  ]);
  keepHeapSmall();
  const options = { strategy: names, question: asked?.question, whyNoGraph: own?.whyNoGraph?.(setup) };
  const analysis = analyzeOnGraph(game, setup, host, options);
  const {
    chance,
    error,
    game: { reason },
  } = analysis;
  const answer = asked ? ["", matchLine(asked.name, analysis)] : [];
  if (!ownReport)
    return {
      json: analysis,
      lines: () => [...analysisLines(analysis, setup), ...(error === null ? [] : answer)],
    };
  return {
    json: { ...ownReport.json, chance, error, ...(chance === null && { reason }) },
    lines: () => [...ownReport.lines(), ...answer],
  };
}

async function analyze(name: string, flags: Flags): Promise<void> {
  const game = await gameNamed(name);
  const asked = questionOf(game, flags);
  const seed = flags.seed ?? 0;
  const setup = resolveSetup(game, await setupInput(game, flags, seed), seed);
  const report = await reportOn(game, setup, flags, asked);
  if (asked && Reflect.get(report.json, "chance") === 0) warnOfUnseenFields(asked.question);
  if (flags.json) printJson(report.json);
  else print(report.lines());
}

export function addAnalyze(program: Command): void {
  defineCommand(program, "analyze", {
    summary: "work out a game's exact odds",
    flags: [
      strategy().default(undefined, "best, or simple for more than two players"),
      ...questionFlags("give the chance that a game has a move "),
      maxStates(),
      ...setupFlags(),
      seed("the seed of a random board (default: 0)"),
      json(),
    ],
    examples: [
      "dicetrace analyze snakes --rule finish=bounce --case bounce-onto-snake",
      "dicetrace analyze yahtzee --rule joker=forced",
    ],
  })
    .argument(...gameArgument)
    .action(analyze);
}
