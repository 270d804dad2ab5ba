import {
  type Command,
  type Game,
  partsOf,
  type Setup,
  type State,
  type Strategy,
  seatStrategies,
} from "@dicetrace/engine";
import { bestStrategy, type Playing } from "@dicetrace/odds";

/** Written as a method, so that options for one game pass as options for any, as they always have. */
type Choice<S, C, U> = { choose(state: S, setup: U): C }["choose"];

/** A name or a function for all seats, or a list with one for each. */
export type StrategyOption<S = State, C = Command, U = Setup> =
  string | Choice<S, C, U> | readonly (string | Choice<S, C, U>)[];

/** The choices of the seats that play `best`: by the game's own solver if it has one, or else by its graph. */
export function bestPlay(playing: Playing): Strategy {
  const { game, setup } = playing;
  return partsOf<{ best(setup: Setup): Strategy }>(game).best?.(setup) ?? bestStrategy(playing);
}

/** Chooses for whoever is to move. */
export function strategyOf(game: Game, setup: Setup, option: StrategyOption | undefined): Strategy {
  const seats = seatStrategies(game, setup, option);
  const best = seats.includes("best") ? bestPlay({ game, setup, seats }) : undefined;
  const choosers = seats.map((seat) => (seat === "best" ? best! : seat));
  return (state) => choosers[state.player]!(state, setup);
}
