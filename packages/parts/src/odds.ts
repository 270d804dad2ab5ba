import type { Command, Move, Setup, State, Strategy } from "@dicetrace/engine";
import type { OddsGraph } from "@dicetrace/odds";
import type { Host } from "./host.ts";

export type { OddsGraph };

/** A result in both its forms. */
export interface Report {
  json: object;
  lines(): string[];
}

/** A game's exact odds. The moves that it is given keep the rules. */
export interface Odds<S = State, C = Command, U = Setup> {
  analyze(setup: U, host: Host): Report;
  review(setup: U, moves: Move<C>[], host: Host): Report;
  graph(setup: U, moves: Move<C>[], host: Host): OddsGraph;
  /** Why the game has no graph that could be solved, if that is plain without trying. */
  whyNoGraph?(setup: U): string | undefined;
  /** `--strategy best` */
  best?(setup: U, host: Host): Strategy;
  /** The answer to a typed `hint`. */
  hint?(state: S, setup: U, host: Host): string[];
  /** Does a share of a job that was given to `Host.startThreads`. */
  share?(job: unknown): void;
}
