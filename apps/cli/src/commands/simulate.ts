import {
  checkWinnable,
  columns,
  counted,
  freshSeed,
  indented,
  percent,
  resolveSetup,
} from "@dicetrace/engine";
import { type Interval, type Simulation, simulate as simulateGames } from "@dicetrace/replay";
import { type Command, Option } from "commander";
import { defineCommand, gameArgument, json, numberIn, seed, strategy } from "../flags.ts";
import { gameNamed, strategyNamed } from "../games.ts";
import { print, printJson, warn, withProgress } from "../output.ts";
import { type SetupFlags, setupFlags, setupInput } from "../setup-flags.ts";

type Flags = SetupFlags & { games: number; seed?: number; strategy: string; json?: boolean };

function simulationLines(
  { games, seed, unfinished, meanTurns, winShares, meanScores, intervals }: Simulation,
  players: string[],
): string[] {
  const fixed = (value: number) => value.toFixed(3);
  const share = (value: number) => percent(value, 2);
  const within = (interval: Interval | null | undefined, format: (value: number) => string) =>
    interval ? `(${interval.map(format).join(" to ")})` : "";
  const rows = players.map((name, seat) => [
    name,
    share(winShares[seat]!),
    within(intervals.winShares[seat], share),
    fixed(meanScores[seat]!),
    within(intervals.meanScores[seat], fixed),
  ]);
  return [
    `${counted(games, "game")} from seed ${seed}, with 95% confidence intervals`,
    ...indented([
      `mean turns in a whole game ${fixed(meanTurns)} ${within(intervals.meanTurns, fixed)}`.trimEnd(),
      ...columns([["", "wins", "", "mean score"], ...rows], [1, 3]),
    ]),
    ...(unfinished > 0
      ? [`${counted(unfinished, "game")} could no longer end, and stopped there with no winner.`]
      : []),
  ];
}

async function simulate(name: string, flags: Flags): Promise<void> {
  const game = await gameNamed(name);
  const { games, seed = freshSeed() } = flags;
  const setup = resolveSetup(game, await setupInput(game, flags, seed), seed);
  for (const warning of checkWinnable(game, setup)) warn(warning);
  const strategy = await strategyNamed(game, flags.strategy, setup);
  const result = withProgress("Simulating", (report) =>
    simulateGames(game, { games, seed, setup, strategy, onProgress: (played) => report(played / games) }),
  );
  if (flags.json) printJson({ ...result, players: setup.players });
  else print(simulationLines(result, setup.players));
}

export function addSimulate(program: Command): void {
  defineCommand(program, "simulate", {
    summary: "play many games, and record none",
    flags: [
      new Option("--games <n>", "how many games to play")
        .argParser(numberIn("--games", 1, 2 ** 32))
        .default(1000),
      seed("the seed of the dice (default: a fresh one)"),
      strategy(),
      ...setupFlags(),
      json(),
    ],
    examples: ["dicetrace simulate snakes --games 1000000 --rule capture=true"],
  })
    .argument(...gameArgument)
    .action(simulate);
}
