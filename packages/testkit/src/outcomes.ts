// What rivals share: comparing and telling what two versions made of one attempt.
import {
  type Game,
  GameError,
  type GameEvent,
  isRefusal,
  type PlayedMove,
  type Refusal,
  type Setup,
} from "@dicetrace/engine";
import { describeOutcome, firstOtherEvent } from "@dicetrace/replay";

/** What one version made of an attempt. */
export type Outcome = GameEvent[] | Refusal | GameError;

export const outcomeOf = (result: PlayedMove | Refusal | GameError): Outcome =>
  result instanceof GameError || isRefusal(result) ? result : result.events;

/** Gives what a game's code threw as a value. */
export function orError<T>(ask: () => T): T | GameError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

/** Two refusals are alike, and so are two throws. */
export function areAlike(ours: Outcome, theirs: Outcome): boolean {
  if (Array.isArray(ours) && Array.isArray(theirs)) return firstOtherEvent(ours, theirs) < 0;
  return (
    !Array.isArray(ours) &&
    !Array.isArray(theirs) &&
    ours instanceof GameError === theirs instanceof GameError
  );
}

export const outcomeLines = (game: Game, setup: Setup, outcome: Outcome): string[] =>
  outcome instanceof GameError ? outcome.message.split("\n") : describeOutcome(game, setup, outcome);
