import { Decider, initialState } from "@dicetrace/engine";
import { distancesTo, explore, NO_WAY } from "@dicetrace/graph";
import type { OnProgress } from "@dicetrace/testkit";
import { snakesAndLadders } from "../game.ts";
import { firstPositions, sixOf, totalsOf } from "../landing.ts";
import { FINISHED, sixesIn, squareIn, tokenState, tokenStep } from "../one-token.ts";
import type { SnakesMove, SnakesSetup, SnakesState } from "../types.ts";
import { rollsByTotal } from "./rolls.ts";

const MOST_ROLLS = 2_000_000;

/** Makes a test of whether the machine shows a case on some roll from one token's state. */
function caseTest(setup: SnakesSetup, shows: (move: SnakesMove) => boolean): (state: number) => boolean {
  const alone: SnakesSetup = {
    players: ["token"],
    board: setup.board,
    rules: { ...setup.rules, solo: true, end: "first" },
  };
  const decider = new Decider(snakesAndLadders, alone, { remembers: true });
  const start = initialState(snakesAndLadders, alone) as SnakesState;
  const rolls = rollsByTotal(setup);
  return (state) => {
    const before = { ...start, positions: [squareIn(state)], rolls: sixesIn(state) };
    return rolls.some(({ command, faces }) => shows(decider.step(before, command, faces, 1) as SnakesMove));
  };
}

/** How soon one token could show a case if the others only took their turns, or `undefined` if that takes too many rolls to tell. */
export function loneToken(setup: SnakesSetup, shows: (move: SnakesMove) => boolean, onProgress: OnProgress) {
  const { rules, players } = setup;
  const step = tokenStep(setup);
  const totals = totalsOf(rules);
  const starts = [...firstPositions(setup), ...(rules.capture ? [rules.start] : [])];
  const explored = explore(
    starts.map((square) => tokenState(rules, square)),
    (state) => totals.map((total) => step(state, total)).filter((next) => next !== FINISHED),
    MOST_ROLLS,
  );
  if (!explored) return undefined;
  const { graph, numbering } = explored;
  const { keys } = numbering;
  const showsCase = caseTest(setup, shows);
  const isGoal = (index: number) => {
    onProgress(index / graph.states);
    return showsCase(keys[index]!);
  };
  // Under end=last others may finish and drop out, so only one of them is sure to keep taking turns.
  const others = rules.end === "last" ? Math.min(1, players.length - 1) : players.length - 1;
  const keepsTurn = (from: number, to: number) =>
    rules.six !== "plain" && step(keys[from]!, sixOf(rules)) === keys[to];
  const distances = distancesTo(graph, isGoal, (from, to) => (keepsTurn(from, to) ? 1 : 1 + others));
  return {
    states: graph.states,
    canShow: distances.some((distance) => distance !== NO_WAY),
    /** The move that shows it counts too. */
    movesFrom(square: number, sixes = 0): number {
      const distance = distances[numbering.find(tokenState(rules, square, sixes)) ?? -1] ?? NO_WAY;
      return distance === NO_WAY ? Infinity : distance + 1;
    },
  };
}
