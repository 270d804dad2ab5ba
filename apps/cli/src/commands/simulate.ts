import {
  checkWinnable,
  columns,
  counted,
  freshSeed,
  indented,
  lengthChart,
  percent,
  resolveSetup,
  strategyNames,
} from "@dicetrace/engine";
import { type Interval, type Simulation, simulate as simulateGames } from "@dicetrace/replay";
import { type Command, Option } from "commander";
import { defineCommand, gameArgument, json, maxStates, numberIn, seed, strategy } from "../flags.ts";
import { gameNamed } from "../games.ts";
import { print, printJson, warn, withProgress } from "../output.ts";
import { type SetupFlags, setupFlags, setupInput } from "../setup-flags.ts";
import { strategiesOf } from "../strategies.ts";

type Flags = SetupFlags & {
  games: number;
  seed?: number;
  strategy: string;
  maxStates?: number;
  maxMoves?: number;
  json?: boolean;
};

function simulationLines(
  { games, seed, unfinished, meanTurns, meanMoves, lengths, winShares, meanScores, intervals }: Simulation,
  players: string[],
  maxMoves: number | undefined,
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
  const orTooLong = maxMoves === undefined ? "" : ` or reached --max-moves ${maxMoves}`;
  return [
    `${counted(games, "game")} from seed ${seed}, with 95% confidence intervals`,
    ...indented([
      `mean turns in a whole game ${fixed(meanTurns)} ${within(intervals.meanTurns, fixed)}`.trimEnd(),
      `mean moves in a whole game ${fixed(meanMoves)} ${within(intervals.meanMoves, fixed)}`.trimEnd(),
      ...columns([["", "wins", "", "mean score"], ...rows], [1, 3]),
    ]),
    ...(unfinished > 0
      ? [`${counted(unfinished, "game")} could no longer end${orTooLong}, and stopped there with no winner.`]
      : []),
    ...(lengths ? lengthChart("Moves that a game takes", lengths) : []),
  ];
}

async function simulate(name: string, flags: Flags): Promise<void> {
  const game = await gameNamed(name);
  const { games, maxMoves, seed = freshSeed() } = flags;
  const setup = resolveSetup(game, await setupInput(game, flags, seed), seed);
  for (const warning of checkWinnable(game, setup)) warn(warning);
  const strategy = await strategiesOf(game, setup, flags);
  const result = withProgress("Simulating", (report) =>
    simulateGames(game, {
      games,
      seed,
      setup,
      strategy,
      maxMoves,
      onProgress: (played) => report(played / games),
    }),
  );
  const names = strategyNames(game, setup, flags.strategy);
  const seats = setup.players.map((player, seat) =>
    flags.strategy === "simple" ? player : `${player} (${names[seat]})`,
  );
  if (flags.json) printJson({ ...result, players: setup.players });
  else print(simulationLines(result, seats, maxMoves));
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
      maxStates(),
      new Option("--max-moves <n>", "count a game that needs more moves as unfinished").argParser(
        numberIn("--max-moves", 0),
      ),
      ...setupFlags(),
      json(),
    ],
    examples: [
      "dicetrace simulate snakes --games 1000000 --rule capture=true",
      "dicetrace simulate yahtzee --players 2 --strategy best,simple",
    ],
  })
    .argument(...gameArgument)
    .action(simulate);
}
