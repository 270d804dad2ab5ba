import {
  type Attempt,
  type Command,
  InputError,
  isRecord,
  type Setup,
  type SetupInput,
  type State,
} from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import type { Failure } from "@dicetrace/replay";

type SoonerOrLater<T> = T | PromiseLike<T>;

/** One game in someone's own code. */
export interface Session<S = State, C = Command> {
  /** Plays the next move, and gives the fields of the state that it knows, and perhaps `scores`. */
  play(move: Attempt<C>): SoonerOrLater<{ [Field in keyof S | "scores"]?: unknown }>;
}

/** Someone's own code for a game, or for its scoring. */
export interface Implementation<S = State, C = Command, U = Setup> {
  start?(setup: U): SoonerOrLater<Session<S, C>>;
  /** `undefined` for a box that it does not have. */
  score?(dice: number[], box: Extract<C, { box: string }>["box"]): SoonerOrLater<number | undefined>;
}

export interface AuditOptions<I = SetupInput> {
  /** Pins what it names. House rules that it does not name have their defaults. */
  setup?: I;
  /** How many games to generate. */
  runs?: number;
  /** Default: 0, so that a test does the same on every run. */
  seed?: number;
  /** The longest game to generate. */
  maxMoves?: number;
  /** Keep to what a unit test has time for. */
  quick?: boolean;
  /** With `false`, a game that differs is told as it was found. */
  shorten?: boolean;
  /** How many seconds one of the implementation's promises may take. */
  timeout?: number;
  onProgress?(calls: number): void;
}

/** Where an implementation parts from the rules. It is plain data. */
export interface Disagreement {
  kind: "rule" | "crash" | "hang";
  /** A game whose last move shows it, as the rules play that game. */
  log: Log;
  /** What each side made of that move. */
  failure: Failure;
  /** For a box that `score` gets wrong: one such roll, and how many there are. */
  wrongScore?: { box: string; dice: number[]; expected: number; got: unknown; hands: number };
}

/** What an audit, or one half of it, has tried and found. */
export interface Agreement {
  games: number;
  moves: number;
  /** How many of those moves show each edge case. */
  cases: Record<string, number>;
  disagreements: Disagreement[];
  /** What was and was not tried, a sentence each. */
  notes: string[];
}

export function assertImplementation(value: unknown): asserts value is Implementation {
  const given = isRecord(value) ? [value.start, value.score].filter((field) => field !== undefined) : [];
  if (given.length > 0 && given.every((field) => typeof field === "function")) return;
  throw new InputError(
    "an implementation is an object with a function start(setup), a function score(dice, box), or both.",
  );
}
