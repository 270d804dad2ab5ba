import type { CommonEvent, PlayedMove, Setup, SetupInput, State } from "@dicetrace/engine";

export type Jump = [from: number, to: number];

export interface Board {
  size: number;
  /** Snakes and ladders alike, sorted by their start. */
  jumps: Jump[];
}

export type SnakesRules = {
  finish: "exact" | "bounce" | "any";
  chain: boolean;
  dice: number;
  sides: number;
  six: "plain" | "again" | "third-cancels";
  start: 0 | 1;
  entry: "any" | readonly number[];
  capture: boolean;
  end: "first" | "last";
  solo: boolean;
};

export interface SnakesSetup extends Setup {
  board: Board;
  positions?: number[];
  rules: SnakesRules;
}

type Pairs = readonly (readonly number[])[];

export interface SnakesSetupInput extends SetupInput {
  /** A built-in board's name, or a board of 100 squares unless `size` says otherwise. Default: `classic`. */
  board?: string | { size?: number; jumps?: Pairs; ladders?: Pairs; snakes?: Pairs };
  /** Where the tokens stand at first. */
  positions?: readonly number[];
}

export interface SnakesState extends State {
  positions: number[];
  /** How many rolls this turn has had. */
  rolls: number;
  /** Where the player stood when this turn began. */
  turnStart: number;
  /** Under `end=last`, who has finished, in order. */
  finished: number[];
}

export interface SnakesCommand {
  type: "Roll";
}

export interface Hop {
  type: "Moved" | "Climbed" | "Bitten" | "Bounced" | "Cancelled";
  player: number;
  from: number;
  to: number;
  rule?: string;
}

export type SnakesEvent =
  | CommonEvent
  | Hop
  | { type: "Stayed"; player: number; at: number; rule?: string }
  | { type: "Captured"; player: number; by: number; from: number; to: number; rule?: string }
  | { type: "Finished"; player: number; rank: number; rule?: string };

export type SnakesMove = PlayedMove<SnakesState, SnakesCommand, SnakesEvent, SnakesSetup>;
