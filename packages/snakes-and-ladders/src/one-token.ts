// The game of one token with no other about. Its state is a number, for its square and the sixes so far in its turn.
import { effectOnTurn, restTable, SIXES_PLAYED, squareAfter, turnCanBeCancelled } from "./landing.ts";
import type { SnakesRules, SnakesSetup } from "./types.ts";

export const STATES_PER_SQUARE = SIXES_PLAYED + 1;
export const FINISHED = -1;

/** Sixes count only where a third would cancel. */
export const tokenState = (rules: SnakesRules, square: number, sixes = 0): number =>
  square * STATES_PER_SQUARE + (turnCanBeCancelled(rules) ? Math.min(sixes, SIXES_PLAYED) : 0);

export const squareIn = (state: number): number => (state / STATES_PER_SQUARE) | 0;
export const sixesIn = (state: number): number => state % STATES_PER_SQUARE;

/** The state after a roll, or `FINISHED`. A cancelled roll only leads back to where the token has been, so here it changes nothing. */
export function tokenStep(setup: SnakesSetup): (state: number, total: number) => number {
  const { rules, board } = setup;
  const rest = restTable(setup);
  return (state, total) => {
    const effect = effectOnTurn(rules, sixesIn(state), total);
    if (effect === "cancelled") return state;
    const square = squareAfter(rest, squareIn(state), total);
    if (square === board.size) return FINISHED;
    return tokenState(rules, square, effect === "again" ? sixesIn(state) + 1 : 0);
  };
}
