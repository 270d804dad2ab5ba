import {
  type Attempt,
  type Command,
  type Game,
  type PlayedMove,
  partsOf,
  type Random,
  type Setup,
  type SetupInput,
  type State,
} from "@dicetrace/engine";

export type { Attempt };

export interface Search<C = Command> {
  script?: Attempt<C>[];
  /** That no shorter game exists or, without a script, that none exists at all. */
  proven: boolean;
  /** Why there is no script, or why it is not proven. */
  reason?: string;
}

export interface Coverage {
  /** What was tried exhaustively, in words. */
  description: string;
  complete: boolean;
}

/** Sees one move, and can ask for the moves that led to it. Gives `false` to stop. */
export type Visitor = (move: PlayedMove, history: () => PlayedMove[]) => boolean;

export interface Steering<S = State, C = Command> {
  next(state: S): Attempt<C>;
}

/** How to draw games that meet the rules' corners. It must serve under any rules. */
export interface SamplingHints<U = Setup, I = SetupInput> {
  /** Varies the game's own part of a setup. `drawn` has players and rules; what `pins` names must stay. */
  varySetup?(random: Random, drawn: I, pins: I): I;
  /** Setups that are a little simpler. */
  simplerSetups?(setup: U, pins: I): I[];
  /** A setup in which an edge case can happen, given the house rules that it needs. */
  showcase?(edgeCase: string): I;
}

/** What a game knows of its own rules that shortens a search. */
export interface SearchHints<S = State, C = Command, U = Setup, I = SetupInput> {
  /** Makes the choices and the dice of one generated game. */
  steering?(random: Random, setup: U): Steering<S, C>;
  /** A quick way to a move like the last one of a game. */
  shortcut?(last: PlayedMove): Attempt<C>[] | undefined;
  find?(setup: U, edgeCase: string): Search<C>;
  /** Tries every situation of some kind, shortest games first, if the pins leave few enough. */
  sweep?(pins: I, seed: number, visit: Visitor): Coverage | undefined;
}

export interface Kit extends SamplingHints, SearchHints {
  game: Game;
}

export function kitOf(game: Game): Kit {
  const { sampling, search } = partsOf<{ sampling: SamplingHints; search: SearchHints }>(game);
  return { game, ...sampling, ...search };
}
