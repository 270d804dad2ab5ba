import { type Move, percent } from "@dicetrace/engine";
import type { Odds } from "@dicetrace/parts";
import type { SnakesCommand, SnakesEvent, SnakesSetup, SnakesState } from "../types.ts";
import { analyze } from "./analyze.ts";
import { analysisLines, reviewLines } from "./describe.ts";
import { review } from "./review.ts";

export const odds: Odds<SnakesState, SnakesCommand, SnakesSetup> = {
  analyze(setup) {
    const analysis = analyze(setup);
    return { json: analysis, lines: () => analysisLines(analysis, setup) };
  },

  review(setup, moves: Move<SnakesCommand, SnakesEvent>[]) {
    const result = review(setup, moves);
    return { json: result, lines: () => reviewLines(result, setup, moves) };
  },

  graph(setup, moves) {
    const { start, winChances, swings, reason } = review(setup, moves);
    const series = start && winChances ? [start, ...winChances] : [];
    const marks = swings.map(({ seq, player }) => {
      const before = percent(series[seq - 1]![player]!, 0);
      const after = percent(series[seq]![player]!, 0);
      return { seq, player, text: `${setup.players[player]}: ${before} → ${after}` };
    });
    const notes = reason ? [`There are no exact odds: ${reason}.`] : [];
    return { series, range: [0, 1], marks, marksTitle: "Biggest swings", notes };
  },
};
