import { COLUMN, destination, HOME, isSafe, opponentsAt, squareAt, YARD } from "./board.ts";
import type { LudoCommand, LudoSetup, LudoState } from "./rules.ts";

/** What a move is worth: a capture most, then home, entering and shelter. Among equals, the leading token goes. */
function worth(state: LudoState, setup: LudoSetup, token: number): number {
  const from = state.tokens[state.player][token];
  const to = destination(from, state.rolls.at(-1) ?? 0);
  const square = squareAt(setup, state.player, to);
  const sheltered = square === undefined || isSafe(setup, square);
  if (!sheltered && opponentsAt(state, setup, to).length > 0) return 400 + to;
  if (to === HOME) return 300;
  if (from === YARD) return 200;
  if (from >= COLUMN) return 0;
  return (sheltered ? 100 : 0) + to;
}

export function auto(state: LudoState, setup: LudoSetup): LudoCommand {
  if (state.movable.length === 0) return { type: "Roll" };
  const worths = state.movable.map((token) => worth(state, setup, token));
  return { type: "Move", token: state.movable[worths.indexOf(Math.max(...worths))] };
}
