// What `dicetrace dev` and its page say to each other.
import type { EmbeddedLog, OutsideGame, OutsideProperties } from "./data.ts";
import type { Place } from "./places.ts";

/**
 * Gives the `LiveStatus`. With `?seen=` and its `id`, it waits a moment for the next, and then gives 204.
 * An open stream would not do: a browser has six connections to a host, for all its tabs.
 */
export const STATUS_PATH = "/status";
/** Takes a `DecideRequest`, and gives a `DecideReply`. */
export const DECIDE_PATH = "/decide";

export interface Warning {
  text: string;
  log: EmbeddedLog;
}

export interface ArrowCoverage {
  /** The id of the game. */
  game: string;
  /** The indexes of the chart's arrows that no move took. */
  untaken: number[];
  /** Whether every game of the searched setup was tried. */
  proven: boolean;
}

export type CheckStatus =
  | { outcome: "running" }
  | { outcome: "passed"; summary: string; warnings: Warning[]; coverage: ArrowCoverage }
  | { outcome: "failed"; summary: string; log: EmbeddedLog }
  | { outcome: "impossible"; summary: string };

/** Lines that a save has changed. Where it only took lines away, `line` is the one that follows them. */
export interface Edit extends Place {
  removed: string[];
  added: string[];
}

export interface LiveStatus {
  id: string;
  /** Names the code that loaded last. It is absent until some has. */
  version?: string;
  /** Why the latest save did not load. */
  problem?: string;
  /** Absent while a save is being loaded. */
  check?: CheckStatus;
  /** All that was saved since the last version that passed or, while none has, since the first. */
  saved?: { since: "pass" | "start"; edits: Edit[] };
}

export interface DecideRequest {
  logs: EmbeddedLog[];
  /** For a page in which the game's code has failed to run. */
  withData: boolean;
}

export interface Redecided {
  log: EmbeddedLog;
  /** Why it is shorter than it was, or could not be decided at all. */
  note?: string;
}

export interface DecideReply {
  game?: OutsideGame;
  properties?: OutsideProperties;
  logs: Redecided[];
  /** What the game's `draw`, `describe` and the like threw. */
  problems: string[];
}
