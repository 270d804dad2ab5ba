import { type Game, InputError } from "@dicetrace/engine";
import type { Fault, Verdict } from "@dicetrace/replay";

/** What a message calls one of the user's controls: its flag in a terminal, its label in a page. */
export type NameOf = (control: string) => string;

/** A game may add fields for its own view to draw. Pass the whole object on. */
export interface TranscriptFault extends Fault {
  /** What the faulty line rolled, if it rolled. */
  faces?: number[];
}

export interface TranscriptVerdict extends Verdict {
  fault: TranscriptFault | null;
  /** The smallest sets of house rules under which the transcript has no fault. */
  fits: string[][];
  /** The lines before which a roll was assumed. */
  assumed: number[];
  skipped: number;
  /** The game is over, but no line says who won. */
  winLineMissing: boolean;
  notes: string[];
  warnings: string[];
}

/** A line says something that the rules do not give. `D` is the game's own account of its cause. */
export class Contradiction<D = unknown> extends Error {
  readonly fault: Omit<TranscriptFault, "seq">;
  override readonly cause: D | undefined;

  constructor(fault: Omit<TranscriptFault, "seq">, cause?: D) {
    super(fault.message);
    this.fault = fault;
    this.cause = cause;
  }
}

/** A line seems to tell a move, but cannot be read. A pattern for the lines may help. */
export class UnreadableLine extends InputError {}

/** A table of cases held against the rules, row by row. It is no game, so it has no log. */
export interface CheckedTable {
  kind: "table";
  game: Game;
  /** The first wrong row. Its `seq` is 0, since a row is no move. */
  fault: Fault | null;
  /** How many rows were checked. */
  rows: number;
  /** How many lines are no row. */
  skipped: number;
  /** What was found beside the first fault, as JSON fields and as lines in columns. */
  report: { json: object; lines: string[] };
  notes: string[];
}
