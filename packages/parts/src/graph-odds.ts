// The odds of a game that brings none of its own, in the form that the command line and the viewer take.
import { type Game, initialState, type Move, moveLines, type Setup, stateAfter } from "@dicetrace/engine";
import {
  type AnalysisOptions,
  analysisLines,
  analyze,
  chanceLines,
  choiceLines,
  commandChances,
  meaningOfChances,
  noOddsGraph,
  oddsGraphOf,
  review,
  type Solution,
  skillLines,
  usualSolution,
} from "@dicetrace/odds";
import { type Exactly, exactly } from "@dicetrace/solver";
import type { Host } from "./host.ts";
import type { Odds, Report } from "./odds.ts";

/** The latest, so that the next hint or move does not wait again, even to learn that the game is too large. */
let latest: { game: Game; setup: string; solved: Exactly<Solution> } | undefined;

/** Works with a game's solution, or gives the reason why there is none. */
function withSolution<T>(game: Game, setup: Setup, host: Host, work: (solution: Solution) => T): Exactly<T> {
  const text = JSON.stringify(setup);
  if (latest?.game !== game || latest.setup !== text) {
    const solved = host.withProgress("Solving", (onProgress) =>
      exactly(() => usualSolution(game, setup, { maxStates: host.maxStates, onProgress })),
    );
    latest = { game, setup: text, solved };
  }
  const { solved } = latest;
  return solved.value ? exactly(() => work(solved.value)) : solved;
}

export const analyzeOnGraph = (game: Game, setup: Setup, host: Host, options: AnalysisOptions = {}) =>
  host.withProgress("Solving", (onProgress) =>
    analyze(game, setup, { ...options, maxStates: host.maxStates, onProgress }),
  );

function firstLines(game: Game, setup: Setup, moves: readonly Move[]): string[] {
  let state = initialState(game, setup);
  return moves.map((move) => {
    state = stateAfter(game, state, move.events);
    return moveLines(game, move, setup, state).slice(0, 2).join("; ");
  });
}

function reviewReport(game: Game, setup: Setup, moves: Move[], host: Host): Report {
  const { value, reason } = withSolution(game, setup, host, (solution) => review(solution, moves));
  if (!value) {
    const json = { start: null, winChances: null, swings: [], decisions: [], players: [], next: [], reason };
    return { json, lines: () => [`No chances are given: ${reason}.`] };
  }
  const lines = () => {
    const told = firstLines(game, setup, moves);
    return [...chanceLines(value, setup, (seq) => told[seq - 1]!), ...skillLines(value, setup)];
  };
  return { json: value, lines };
}

export const graphOdds = (game: Game): Odds => ({
  analyze(setup, host) {
    const analysis = analyzeOnGraph(game, setup, host);
    return { json: analysis, lines: () => analysisLines(analysis, setup) };
  },
  review: (setup, moves, host) => reviewReport(game, setup, moves, host),
  graph(setup, moves, host) {
    const { value, reason } = withSolution(game, setup, host, (solution) => review(solution, moves));
    return value ? oddsGraphOf(value, setup) : noOddsGraph(reason);
  },
  hint(state, setup, host) {
    const { value, reason } = withSolution(game, setup, host, (solution) => commandChances(solution, state));
    return value ? [...choiceLines(value), meaningOfChances(setup)] : [`There is no hint: ${reason}.`];
  },
});
