import type { Command, Game, PlayedMove, Random, Setup, SetupInput, State } from "@dicetrace/engine";

/** A command with its dice, before the machine has decided it. */
export interface Attempt<C = Command> {
  command: C;
  faces: number[];
}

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

/** What a game knows about testing itself. Every part has a general fallback that needs only the `Game`. */
export interface Kit<S = State, C = Command, U = Setup, I = SetupInput> {
  game: Game;
  /** Varies the game's own part of a setup. `drawn` has players and rules; what `pins` names must stay. */
  varySetup?(random: Random, drawn: I, pins: I): I;
  /** Setups that are a little simpler. */
  simplerSetups?(setup: U, pins: I): I[];
  /** Makes the choices and the dice of one generated game. */
  steering?(random: Random, setup: U): Steering<S, C>;
  /** A quick way to a move like the last one of a game. */
  shortcut?(last: PlayedMove): Attempt<C>[] | undefined;
  find?(setup: U, edgeCase: string): Search<C>;
  /** A setup in which an edge case can happen, given the house rules that it needs. */
  showcase?(edgeCase: string): I;
  /** Tries every situation of some kind, shortest games first, if the pins leave few enough. */
  sweep?(pins: I, seed: number, visit: Visitor): Coverage | undefined;
}
