import type { Command, Move, Setup, State, Strategy } from "@dicetrace/engine";
import type { Host } from "./host.ts";

/** A result in both its forms. */
export interface Report {
  json: object;
  lines(): string[];
}

/** How a game's odds went, for the viewer to draw. */
export interface OddsGraph {
  /** Each seat's figure at the start, and after each move. Empty if there are none; `notes` then says why. */
  series: number[][];
  /** The range that the graph must cover at least. */
  range?: [low: number, high: number];
  /** Moves worth a look. A `mistake` is a decision that lost something, and is marked in the list of moves too. */
  marks: { seq: number; player: number; text: string; mistake?: boolean }[];
  marksTitle: string;
  notes: string[];
}

/** A game's exact odds. The moves that it is given keep the rules. */
export interface Odds<S = State, C = Command, U = Setup> {
  analyze(setup: U, host: Host): Report;
  review(setup: U, moves: Move<C>[], host: Host): Report;
  graph(setup: U, moves: Move<C>[], host: Host): OddsGraph;
  /** `--strategy best` */
  best?(setup: U, host: Host): Strategy;
  /** The answer to a typed `hint`. */
  hint?(state: S, setup: U, host: Host): string[];
  /** Does a share of a job that was given to `Host.startThreads`. */
  share?(job: unknown): void;
}
