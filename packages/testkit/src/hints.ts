// What a game may tell the searches about itself. Every search also works without it.
import {
  type Attempt,
  baseOf,
  type Command,
  type Game,
  partsOf,
  type Random,
  type Setup,
  type SetupInput,
  type State,
} from "@dicetrace/engine";
import type { Guide } from "./guided-search.ts";
import type { Trial, Walker } from "./walker.ts";

export type OnProgress = (share: number) => void;

/** Runs one stage of a long piece of work, so that a host can show how far it is. */
export type WithProgress = <T>(title: string, work: (onProgress: OnProgress) => T) => T;

export const silently: WithProgress = (_title, work) => work(() => {});

export interface Swept {
  /** What was tried exhaustively, in words. */
  description: string;
  complete: boolean;
}

/** Tries every situation of some kind. */
export interface Sweep {
  trials(onProgress: OnProgress): Iterable<Trial>;
  /** What the trials so far have covered. */
  coverage(): Swept;
}

export interface Scope<I = SetupInput> {
  /** What the user has named of the setup. */
  pins: I;
  /** Whether work that takes seconds should settle for its most telling part. */
  quick: boolean;
}

/** Where to look for trouble. These only propose games, which are then played, so they serve under any rules. */
export interface SamplingHints<U = Setup, I = SetupInput> {
  /** Varies the game's own part of a setup. `drawn` has players and rules; what `pins` names must stay. */
  varySetup?(random: Random, drawn: I, pins: I): I;
  /** Setups that are a little simpler. */
  simplerSetups?(setup: U, pins: I): I[];
  /** A setup in which an edge case can happen, given the house rules that it needs. */
  showcase?(edgeCase: string): I;
  /** Moves that are likely to lead to an edge case. */
  plan?(setup: U, edgeCase: string): Attempt[] | undefined;
  /** How many moves the search before a check's sampling may try, if the usual number does not suit. */
  searchMoves?(scope: Scope<I>): number | undefined;
  sweep?(walker: Walker, scope: Scope<I>): Sweep | undefined;
}

/** What a game knows of one of its own edge cases. */
export interface CaseGuide<S = State, C = Command> {
  search?: Guide<S, C>;
  /** Why no game shows it, if that is known already, and how many states it took to know. */
  impossible?: { reason: string; states: number };
  /** How many moves the search may need beside the usual. */
  moves?: number;
  /** A guess at how far a state is from the case, to steer by when the search has run out. */
  distance?(state: S): number;
}

/** What a game knows of its own rules. Proofs rest on these, so a variant never gets them. */
export interface SearchHints<S = State, C = Command, U = Setup, I = SetupInput> {
  guide?(setup: U, edgeCase: string, onProgress: OnProgress): CaseGuide<S, C>;
  sweep?(walker: Walker, scope: Scope<I>): Sweep | undefined;
}

const hintsOf = (game: Game) => partsOf<{ sampling: SamplingHints; search: SearchHints }>(game);

export const samplingHints = (game: Game): SamplingHints => hintsOf(game).sampling ?? {};

export function sweepOf(walker: Walker, scope: Scope): Sweep | undefined {
  const { search, sampling } = hintsOf(walker.game);
  return search?.sweep?.(walker, scope) ?? sampling?.sweep?.(walker, scope);
}

/** A copy of a game may give a case's name another meaning, of which the base's guide knows nothing. */
export function guideFor({ game, setup }: Walker, edgeCase: string, onProgress: OnProgress): CaseGuide {
  const isReplaced = game.cases?.[edgeCase]?.shows !== baseOf(game).cases?.[edgeCase]?.shows;
  return (isReplaced ? undefined : hintsOf(game).search?.guide?.(setup, edgeCase, onProgress)) ?? {};
}
