import { type Game, type GameEvent, seatOf, wholeNumber } from "@dicetrace/engine";
import type { Hop, SnakesEvent, SnakesSetup, SnakesState } from "./types.ts";

const HOPS = ["Moved", "Climbed", "Bitten", "Bounced", "Cancelled"];

export const isHop = (event: GameEvent): event is Hop => HOPS.includes(event.type);

export const isJump = (event: GameEvent): event is Hop => event.type === "Climbed" || event.type === "Bitten";

/** Where the mover stood and where it rests, if a move's events tell. */
export function journeyOf(events: readonly SnakesEvent[]): { from: number; to: number } | undefined {
  const first = events.find(isHop);
  const last = events.findLast(isHop);
  if (first && last) return { from: first.from, to: last.to };
  const stayed = events.find((event) => event.type === "Stayed");
  return stayed && { from: stayed.at, to: stayed.at };
}

export function evolve(state: SnakesState, event: SnakesEvent): void {
  if (event.type === "Rolled") state.rolls++;
  else if (event.type === "Finished") state.finished.push(event.player);
  else if (event.type === "TurnPassed") {
    state.rolls = 0;
    state.turnStart = state.positions[event.player]!;
  } else if (isHop(event) || event.type === "Captured") state.positions[event.player] = event.to;
}

export function shapes(setup: SnakesSetup): ReturnType<NonNullable<Game["shapes"]>> {
  const player = seatOf(setup);
  const square = wholeNumber(0, setup.board.size);
  const hop = { player, from: square, to: square };
  return {
    commands: { Roll: {} },
    events: {
      ...Object.fromEntries(HOPS.map((type) => [type, hop])),
      Stayed: { player, at: square },
      Captured: { ...hop, by: player },
      Finished: { player, rank: wholeNumber(1, setup.players.length) },
    },
  };
}
