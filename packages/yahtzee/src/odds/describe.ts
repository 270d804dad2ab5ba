import { columns, indented, signed } from "@dicetrace/engine";
import type { Choice, Review } from "./review.ts";

export const MEANING_OF_BEST = '"Best" means the highest expected score, not the highest chance to win.';

const CHOICES_TOLD = 8;

const table = (rows: string[][], right: number[]) => indented(columns(rows, right));

export function choiceLines(choices: readonly Choice[]): string[] {
  const rows = choices
    .slice(0, CHOICES_TOLD)
    .map(({ command, mean }, index) => [
      command,
      mean.toFixed(2),
      index > 0 ? signed(mean - choices[0]!.mean, 2) : "best",
    ]);
  return ["The best choices now, by expected final total", ...table(rows, [1, 2])];
}

export function reviewLines({ mean, decisions, players, next }: Review): string[] {
  const choices = decisions.map(({ seq, player, dice, played, best, loss }) => [
    `${seq}`,
    players[player]!.name,
    dice.join(" "),
    played,
    ...(loss > 0 ? [best, loss.toFixed(2)] : ["✓"]),
  ]);
  const totals = players.map(({ name, luck, loss, expected }) => [
    name,
    mean.toFixed(2),
    signed(luck, 2),
    loss.toFixed(2),
    expected.toFixed(2),
  ]);
  return [
    ...(choices.length > 0
      ? [...table([["move", "player", "dice", "played", "best", "loss"], ...choices], [0, 5]), ""]
      : []),
    ...table(
      [["player", "best play", "luck", "loss", next.length > 0 ? "expected total" : "total"], ...totals],
      [1, 2, 3, 4],
    ),
    ...(next.length > 0 ? ["", ...choiceLines(next)] : []),
    "",
    MEANING_OF_BEST,
  ];
}
