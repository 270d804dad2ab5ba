import type { Move } from "@dicetrace/engine";
import { chanceLines, noOddsGraph, oddsGraphOf } from "@dicetrace/odds";
import type { Host, Odds } from "@dicetrace/parts";
import { lines } from "../describe.ts";
import type { SnakesCommand, SnakesEvent, SnakesSetup, SnakesState } from "../types.ts";
import { analyze } from "./analyze.ts";
import { type GraphWork, whyNoGraph } from "./captures.ts";
import { analysisLines } from "./describe.ts";
import { review } from "./review.ts";

const solving = <T>({ withProgress, maxStates }: Host, solve: (work: GraphWork) => T): T =>
  withProgress("Solving", (onProgress) => solve({ maxStates, onProgress }));

export const odds: Odds<SnakesState, SnakesCommand, SnakesSetup> = {
  analyze(setup, host) {
    const analysis = solving(host, (work) => analyze(setup, work));
    return { json: analysis, lines: () => analysisLines(analysis, setup) };
  },

  review(setup, moves: Move<SnakesCommand, SnakesEvent>[], host) {
    const result = solving(host, (work) => review(setup, moves, work));
    const told = (seq: number) => lines(moves[seq - 1]!, setup)[0]!;
    return {
      json: result,
      lines: () =>
        result.start ? chanceLines(result, setup, told) : [`No chances are given: ${result.reason}.`],
    };
  },

  graph(setup, moves, host) {
    const result = solving(host, (work) => review(setup, moves, work));
    return result.start ? oddsGraphOf(result, setup) : noOddsGraph(result.reason);
  },

  whyNoGraph,
};
