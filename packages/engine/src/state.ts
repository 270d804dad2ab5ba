import { Immer } from "immer";
import { detached } from "./copying.ts";
import type { CommonEvent, Game, GameEvent, Setup, State } from "./game.ts";

// Freezing every state would cost more than deciding its move. States are frozen where they meet a user's code.
const immer = new Immer({ autoFreeze: false });

export function initialState(game: Game, setup: Setup): State {
  return { player: 0, over: false, winners: [], ...structuredClone(game.initial(setup)) };
}

/** Applies an event in place: to an Immer draft, or to a state that nobody else holds. */
export function evolve(game: Game, state: State, event: GameEvent): void {
  const common = event as CommonEvent;
  if (common.type === "TurnPassed") state.player = common.player;
  if (common.type === "Won") {
    state.over = true;
    state.winners = [...common.players];
  }
  // A game may keep an event's list in its state and change it there. The log must not change with it.
  game.evolve(state, detached(event));
}

/** The state after some events. The state before them is left as it was. */
export function stateAfter(game: Game, before: State, events: readonly GameEvent[]): State {
  return immer.produce(before, (draft) => {
    for (const event of events) evolve(game, draft, event);
  });
}
