import { Immer } from "immer";
import { copyOf, frozen, isJson, isNested, isPlainObject } from "./copying.ts";
import type { CommonEvent, Game, GameEvent, Setup, State } from "./game.ts";
import { GameError, gameThrew, inGame } from "./game-errors.ts";
import { isRecord } from "./shapes.ts";
import { hasBuiltInEvolve } from "./variants.ts";

/** Immer's own freezing would reach a constant that `evolve` has put in the state, so a state is frozen once it is parted. */
const { produce } = new Immer({ autoFreeze: false });

/** A state that belongs to the caller alone. */
export function initialState(game: Game, setup: Setup): State {
  const own = inGame(game, "initial", () => game.initial(setup));
  return { player: 0, over: false, winners: [], ...copyOf(own) };
}

/** Gives what the game's `evolve` returned. */
function apply(game: Game, state: State, event: GameEvent): unknown {
  const common = event as CommonEvent;
  if (common.type === "TurnPassed") state.player = common.player;
  if (common.type === "Won") {
    state.over = true;
    state.winners = [...common.players];
  }
  // A game may keep an event's list in its state and change it there. The log must not change with it.
  const returned: unknown = game.evolve(state, copyOf(event));
  // An old log of a game whose evolve is async still opens, whatever that evolve goes on to do.
  if (returned instanceof Promise) returned.catch(() => {});
  return returned;
}

/** Applies an event in place, to a state that nobody else holds. Gives what the game's `evolve` returned. */
export function evolve(game: Game, state: State, event: GameEvent): unknown {
  const returned = apply(game, state, event);
  // An object that stood in two places would change in both here, but in only one in a copy of the state.
  if (hasBuiltInEvolve(game)) return returned;
  const fields = state as unknown as Record<string, unknown>;
  for (const key in fields) if (isNested(fields[key])) fields[key] = copyOf(fields[key]);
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

/** `stateAfter` for searches and simulations, which keep no state for long. It shares nothing, and is not frozen. */
export function evolvedCopy(game: Game, before: State, events: readonly GameEvent[]): State {
  const state = copyOf(before);
  try {
    for (const event of events) checkReturned(game, evolve(game, state, event), state);
  } catch (error) {
    throw gameThrew(game, "the evolve function", error);
  }
  return state;
}

/** Copies whatever has changed, so that no object stands in two places, or in the state and in the game's code. */
function parted<T>(after: T, before: unknown): T {
  if (after === before || !isNested(after)) return after;
  if (!isNested(before)) return copyOf(after);
  if (Array.isArray(after)) return after.map((item, index) => parted(item, Reflect.get(before, index))) as T;
  if (!isPlainObject(after)) return copyOf(after);
  const copy: Record<string, unknown> = { ...after };
  for (const key in copy) copy[key] = parted(copy[key], Reflect.get(before, key));
  return copy as T;
}

function produced(game: Game, before: State, events: readonly GameEvent[]): State | undefined {
  let state = before;
  for (const event of events) {
    // A draft would let a change to a Date or a typed array through to the state before.
    if (!isJson(state)) return undefined;
    state = parted(
      produce(state, (draft) => checkReturned(game, apply(game, draft, event), draft)),
      state,
    );
  }
  return state;
}

/** The state after some events. It shares what is unchanged with `before`, and both are frozen. */
export function stateAfter(game: Game, before: State, events: readonly GameEvent[]): State {
  if (hasBuiltInEvolve(game)) {
    const applyAll = (draft: State) => {
      for (const event of events) apply(game, draft, event);
    };
    return frozen(inGame(game, "evolve", () => produce(before, applyAll)));
  }
  let after: State | undefined;
  try {
    after = produced(game, before, events);
  } catch {
    // `structuredClone` throws on a draft. Any other error comes again from the plain copy.
  }
  return frozen(after ?? evolvedCopy(game, before, events));
}
