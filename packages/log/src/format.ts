import {
  type Command,
  type GameEvent,
  InputError,
  isRecord,
  type Move,
  type Place,
  quote,
  type Setup,
} from "@dicetrace/engine";

export const FORMAT = "dicetrace";
export const VERSION = 1;

export const MOST_MOVES = 1_000_000;
export const LONGEST_LINE = 16 * 1024 * 1024;
export const DEEPEST_NESTING = 64;

/** A log's first line. */
export interface Header<U = Setup> {
  format: typeof FORMAT;
  version: number;
  game: string;
  rulesVersion: number;
  /** Rolls future moves only. Recorded faces are never compared with it. */
  seed?: number;
  setup: U;
}

/** A recorded game, in memory. */
export interface Log<C = Command, E = GameEvent, U = Setup> {
  header: Header<U>;
  moves: Move<C, E>[];
}

export const isLog = (value: unknown): value is Log =>
  isRecord(value) && isRecord(value.header) && Array.isArray(value.moves);

export function assertLog(value: unknown): asserts value is Log {
  if (!isLog(value))
    throw new InputError(`a log has a header and a list of moves, and this is ${quote(value)}.`);
}

/** A log whose moves may still be on their way from a file. */
export interface LogSource {
  readonly header: Header;
  readonly moves: Iterable<Move>;
  /** The file and line of the record that was read last. */
  readonly place?: Place;
}

/** The file itself is wrong at this place: the rule `log` is broken. The moves before it are good. */
export class LogDamage extends InputError {
  override name = "LogDamage";
  /** The number of the first move that cannot be trusted, or 0 for the header. */
  readonly seq: number;

  constructor(reason: string, place: Place, seq: number) {
    super(reason, place);
    this.seq = seq;
  }
}

export const tooManyMoves = (place?: Place): InputError =>
  new InputError("this game goes past the limit of 1,000,000 moves.", place);
