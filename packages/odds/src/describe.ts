// Odds, for a terminal.
import { columns, counted, indented, lengthChart, percent, type Setup, signed } from "@dicetrace/engine";
import type { Analysis } from "./analysis.ts";
import type { CommandChance, Review } from "./review.ts";

const CHOICES_TOLD = 8;

const table = (rows: string[][], right: number[]) => indented(columns(rows, right));

/** A change of a chance, in percentage points. */
export const points = (change: number): string => signed(Math.abs(change) < 5e-4 ? 0 : change * 100, 1);

export const describeLoss = (loss: number): string => (loss < 1e-4 ? "under 0.01" : (loss * 100).toFixed(2));

/** A chance that would round to nothing is shown by its digits. */
export const describeChance = (chance: number): string =>
  chance > 0 && chance < 1e-4 ? chance.toExponential(2) : percent(chance, 2);

export function analysisLines(
  { game, error, lengths, strategy, states, assumes }: Analysis,
  { players }: Setup,
): string[] {
  const { winChances, noWinner, neverEnds, meanMoves, meanTurns, meanScores, reason } = game;
  if (!winChances) return [`There are no exact odds: ${reason}.`];
  const figure = (mean: number | null | undefined) => mean?.toFixed(4) ?? "none";
  const seats = players.map((name, seat) => [
    name,
    strategy[seat]!,
    describeChance(winChances[seat]!),
    figure(meanScores?.[seat]),
  ]);
  const rest = [
    ...(noWinner ? [["nobody wins", describeChance(noWinner)]] : []),
    ...(neverEnds ? [["it never ends", describeChance(neverEnds)]] : []),
    ["mean moves", figure(meanMoves)],
    ["mean turns", figure(meanTurns)],
  ];
  return [
    ...columns([["player", "strategy", "wins", "mean score"], ...seats], [2, 3]),
    "",
    ...columns(rest, [1]),
    ...(lengths ? lengthChart("Moves that a game takes", lengths) : []),
    "",
    `Solved: ${counted(states!, "state")}. No chance is off by more than ${(error! * 1.05).toExponential(1)}.`,
    ...assumes.map((fact) => `The figures assume that ${fact}.`),
    ...(reason ? [`Some figures are not given: ${reason}.`] : []),
  ];
}

export const matchLine = (name: string, { chance, game }: Analysis): string =>
  `The chance that a game has ${name}${typeof chance === "number" ? `: ${describeChance(chance)}` : ` is not given: ${game.reason}.`}`;

export function choiceLines(choices: readonly CommandChance[]): string[] {
  const rows = choices
    .slice(0, CHOICES_TOLD)
    .map(({ command, chance }, index) => [
      command,
      percent(chance, 2),
      index > 0 ? points(chance - choices[0]!.chance) : "best",
    ]);
  return ["The choices now, by chance to win", ...table(rows, [1, 2])];
}

/** `told` gives a move in a line. */
export function chanceLines(
  { start, winChances, swings }: Pick<Review, "start" | "winChances" | "swings">,
  { players }: Setup,
  told: (seq: number) => string,
): string[] {
  const rows = [start, ...winChances].map((chances, seq) => [
    seq > 0 ? `${seq}` : "",
    ...chances.map((chance) => percent(chance)),
    seq > 0 ? told(seq) : "at the start",
  ]);
  const swung = swings.map(({ seq, change }) => [
    `move ${seq}`,
    `${signed(change * 100, 1)} points`,
    told(seq),
  ]);
  return [
    "Each player's chance to win",
    ...table([["move", ...players], ...rows], [...Array(players.length + 1).keys()]),
    ...(swung.length > 0
      ? ["", "The moves that changed their player's chance most", ...table(swung, [1])]
      : []),
  ];
}

export const meaningOfChances = ({ players }: Setup): string =>
  players.length > 2
    ? "The chances are those if everyone plays simple from there on."
    : "The chances are those under best play from there on.";

export function skillLines({ start, decisions, players, next }: Review, setup: Setup): string[] {
  const mistakes = decisions
    .filter(({ loss }) => loss > 0)
    .map(({ seq, player, played, best, loss }) => [
      `${seq}`,
      players[player]!.name,
      played,
      best,
      describeLoss(loss),
    ]);
  const accounts = players.map(({ name, luck, loss, gift, expected }, seat) => [
    name,
    percent(start[seat]!),
    points(luck),
    points(-loss),
    points(gift),
    percent(expected),
  ]);
  return [
    ...["", `${counted(mistakes.length, "mistake")} in ${counted(decisions.length, "decision")}`],
    ...(mistakes.length > 0
      ? table([["move", "player", "played", "best", "points lost"], ...mistakes], [0, 4])
      : []),
    ...["", "Luck and skill, in points of chance"],
    ...table(
      [["player", "start", "dice", "own mistakes", "others' choices", "now"], ...accounts],
      [1, 2, 3, 4, 5],
    ),
    ...(next.length > 0 ? ["", ...choiceLines(next)] : []),
    ...["", meaningOfChances(setup)],
  ];
}
