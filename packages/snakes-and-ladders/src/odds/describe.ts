import { columns, counted, indented, lengthChart, percent, signed } from "@dicetrace/engine";
import { squareList } from "../outlook.ts";
import type { SnakesSetup } from "../types.ts";
import type { Analysis } from "./analyze.ts";

const MOST_JUMPS_TOLD = 30;

const figure = (value: number | null) => value?.toFixed(4) ?? "none";

function jumpTable(jumps: Analysis["jumps"]): string[] {
  const reasons = new Set(jumps.map(({ reason }) => reason));
  if (reasons.size === 1 && jumps[0]?.reason)
    return ["", `The jumps' effects are not given: ${jumps[0].reason}.`];
  const weight = ({ effect }: (typeof jumps)[number]) => Math.abs(effect ?? Number.MAX_VALUE);
  const rows = jumps
    .toSorted((a, b) => weight(b) - weight(a))
    .slice(0, MOST_JUMPS_TOLD)
    .map(({ kind, from, to, effect, reason }) => [
      kind,
      `${from} → ${to}`,
      effect === null ? "none" : signed(effect, 4),
      reason ?? "",
    ]);
  const more =
    jumps.length > rows.length ? [`… and ${jumps.length - rows.length} weaker ones, which --json lists`] : [];
  return ["", "Turns that each jump adds to one token's mean", ...indented([...columns(rows, [2]), ...more])];
}

export function analysisLines(
  { winnable, traps, finishChance, solo, game, lengths, jumps }: Analysis,
  setup: SnakesSetup,
): string[] {
  const board = `${counted(setup.board.size, "square")} and ${counted(jumps.length, "jump")}`;
  if (winnable === false)
    return [`${board}: it cannot be won. No sequence of rolls reaches the last square.`];
  const why = (reason?: string) => (reason ? [`No mean is given: ${reason}.`] : []);
  const chance = solo.shortestChance === null ? "" : `, with chance ${solo.shortestChance.toPrecision(4)}`;
  const alone = [
    ["chance to finish", finishChance === null ? "none" : percent(finishChance, 4)],
    ["mean turns", figure(solo.mean)],
    ["standard deviation", figure(solo.sd)],
    ["fewest turns", `${solo.shortest ?? "none"}${chance}`],
  ];
  const together = [
    ["mean turns to the first finish", figure(game.meanTurns)],
    ...(game.winChances ?? []).map((wins, seat) => [`${setup.players[seat]} wins`, percent(wins, 3)]),
  ];
  return [
    `${board}: ${winnable ? "it can be won" : "it is not known whether it can be won"}. ${traps.length > 0 ? `Traps: ${squareList(traps)}.` : "It has no traps."}`,
    ...["", "One token", ...indented([...columns(alone), ...why(solo.reason)])],
    ...[
      "",
      counted(setup.players.length, "player"),
      ...indented([...columns(together), ...why(game.reason)]),
    ],
    ...(lengths ? lengthChart("Turns that one token takes", lengths) : []),
    ...(jumps.length > 0 ? jumpTable(jumps) : []),
  ];
}
