import { type Game, InputError, type SeatStrategy, type Setup, type Strategy } from "@dicetrace/engine";
import { exactly } from "@dicetrace/solver";
import type { Playing } from "./game-graph.ts";
import { Solution } from "./solution.ts";

/** With more than two, what is best for one depends on whom the others favour. */
export const usualStrategy = ({ players }: Setup): string => (players.length > 2 ? "simple" : "best");

export function checkSeats(seats: readonly SeatStrategy[]): void {
  if (seats.length <= 2 || seats.filter((seat) => seat === "best").length <= 1) return;
  const example = seats.map((_, seat) => (seat === 0 ? "best" : "simple")).join(",");
  throw new InputError(
    `with more than two players, only one seat can play best. Give a strategy for each, such as ${example}.`,
  );
}

/** Something that needs exact odds, or an error that says why there are none. */
export function orNoOdds<T>({ title }: Game, work: () => T): T {
  const { value, reason } = exactly(work);
  if (reason === undefined) return value;
  throw new InputError(`there are no exact odds for ${title}, and so no best play: ${reason}.`);
}

/** The choices of the seats that play `best`, given how the others play. */
export function bestStrategy(playing: Playing): Strategy {
  checkSeats(playing.seats);
  const solution = orNoOdds(playing.game, () => new Solution(playing));
  return (state) => orNoOdds(playing.game, () => solution.bestAt(state));
}
