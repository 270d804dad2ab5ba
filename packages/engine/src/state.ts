import { copyOf, detached, frozen } from "./copying.ts";
import type { CommonEvent, Game, GameEvent, Setup, State } from "./game.ts";
import { GameError, inGame } from "./game-errors.ts";
import { isRecord } from "./shapes.ts";
import { hasBuiltInEvolve } from "./variants.ts";

/** A state that belongs to the caller alone. */
export function initialState(game: Game, setup: Setup): State {
  const own = inGame(game, "initial", () => game.initial(setup));
  return { player: 0, over: false, winners: [], ...copyOf(own) };
}

/** Applies an event in place, to a state that nobody else holds. Gives what the game's `evolve` returned. */
export function evolve(game: Game, state: State, event: GameEvent): unknown {
  const common = event as CommonEvent;
  if (common.type === "TurnPassed") state.player = common.player;
  if (common.type === "Won") {
    state.over = true;
    state.winners = [...common.players];
  }
  // A game may keep an event's list in its state and change it there. The log must not change with it.
  const returned: unknown = game.evolve(state, detached(event));
  if (hasBuiltInEvolve(game)) return returned;

  // An object that stood in two places would change in both here, but in only one in a copy of the state.
  Object.assign(state, copyOf(state));
  // An old log of a game whose evolve is async still opens, whatever that evolve goes on to do.
  if (returned instanceof Promise) returned.catch(() => {});
  return returned;
}

function checkReturned(game: Game, returned: unknown, state: State): void {
  const isAnotherState =
    isRecord(returned) && "winners" in returned && JSON.stringify(returned) !== JSON.stringify(state);
  if (returned instanceof Promise || isAnotherState) {
    const what = isAnotherState ? "a new state" : "a promise";
    throw new GameError(
      `the evolve function of ${game.title} returned ${what}. It must change the state that it is given, at once.`,
    );
  }
}

/** The state after some events. It is frozen, since a game's other code may only read it. */
export function stateAfter(game: Game, before: State, events: readonly GameEvent[]): State {
  const state = copyOf(before);
  inGame(game, "evolve", () => {
    for (const event of events) checkReturned(game, evolve(game, state, event), state);
  });
  return frozen(state);
}
