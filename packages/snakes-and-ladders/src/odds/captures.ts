// Under capture=true the tokens depend on one another, so a race cannot be split into single tokens.
import { grouped } from "@dicetrace/engine";
import { analyze, MOST_STATES, type Playing, usualSolution } from "@dicetrace/odds";
import { Inexact } from "@dicetrace/solver";
import { snakesAndLadders } from "../game.ts";
import type { SnakesSetup, SnakesState } from "../types.ts";

export type GraphWork = Pick<Playing, "maxStates" | "onProgress">;

export const hasCaptures = ({ rules, players }: SnakesSetup): boolean => rules.capture && players.length > 1;

export const whyNoGraph = ({ rules }: SnakesSetup): string | undefined =>
  rules.six === "again"
    ? "under six=again a turn has no last roll, so the game has no last state"
    : undefined;

/** The game up to its first finish, if its graph is worth building. */
function raceOf(setup: SnakesSetup, { maxStates = MOST_STATES }: GraphWork): SnakesSetup {
  const { board, players, rules } = setup;
  const isTooLarge = board.size ** players.length * players.length > maxStates;
  const why =
    whyNoGraph(setup) ??
    (isTooLarge &&
      `all of them together may have more than ${grouped(maxStates)} states, a bound that --max-states raises`);
  if (why) throw new Inexact(`under capture=true the tokens depend on one another, and ${why}`);
  return { ...setup, rules: { ...rules, end: "first" } };
}

export const raceWithCaptures = (setup: SnakesSetup, work: GraphWork) =>
  analyze(snakesAndLadders, raceOf(setup, work), work).game;

/** Gives everyone's chances in any state in which no token has finished. */
export function chancesWithCaptures(
  setup: SnakesSetup,
  work: GraphWork,
): (moment: { state: SnakesState }) => number[] {
  const solution = usualSolution(snakesAndLadders, raceOf(setup, work), work);
  return ({ state }) => solution.chancesAt(state);
}
