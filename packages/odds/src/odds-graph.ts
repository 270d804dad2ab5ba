import { percent, type Setup } from "@dicetrace/engine";
import { describeLoss, meaningOfChances, points } from "./describe.ts";
import type { CommandChance, Review } from "./review.ts";

/** How a game's odds went, for the viewer to draw. */
export interface OddsGraph {
  /** Each seat's figure at the start, and after each move. Empty if there are none; `notes` then says why. */
  series: number[][];
  /** The range that the graph must cover at least. */
  range?: [low: number, high: number];
  /** Moves worth a look. A `mistake` is a decision that lost something, and is marked in the list of moves too. */
  marks: { seq: number; player: number; text: string; mistake?: boolean }[];
  marksTitle: string;
  notes: string[];
  /** The choices after the last move, best first, if the game is not over. */
  next?: CommandChance[];
}

/** A game with choices is marked by its mistakes, and any other by its swings. */
export function oddsGraphOf(
  review: Pick<Review, "start" | "winChances" | "swings"> & Partial<Review>,
  setup: Setup,
): OddsGraph {
  const { start, winChances, swings, decisions = [], players = [], next = [] } = review;
  const series = [start, ...winChances];
  const common = { series, range: [0, 1] as [number, number], next: next.length > 1 ? next : undefined };
  if (decisions.length === 0) {
    const marks = swings.map(({ seq, player }) => {
      const [before, after] = [seq - 1, seq].map((at) => percent(series[at]![player]!, 0));
      return { seq, player, text: `${setup.players[player]}: ${before} → ${after}` };
    });
    return { ...common, marks, marksTitle: "Biggest swings", notes: [] };
  }
  const marks = decisions
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.loss - a.loss)
    .map(({ seq, player, played, best, loss }) => ({
      seq,
      player,
      text: `${played} cost ${describeLoss(loss)} points; better: ${best}`,
      mistake: true,
    }));
  const accounts = players.map(
    ({ name, luck, loss }) =>
      `${name}: luck ${points(luck)} points, lost by choices ${(loss * 100).toFixed(1)}.`,
  );
  const notes = [
    ...(marks.length > 0 ? [] : ["Nobody has made a mistake."]),
    ...accounts,
    meaningOfChances(setup),
  ];
  return { ...common, marks, marksTitle: "Mistakes, costliest first", notes };
}

export const noOddsGraph = (reason: string): OddsGraph => ({
  series: [],
  marks: [],
  marksTitle: "",
  notes: [`There are no exact odds: ${reason}.`],
});
