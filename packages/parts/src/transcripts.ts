import type { Game } from "@dicetrace/engine";
import type { Line } from "@dicetrace/log";
import type { CheckedTable, CheckedTranscript } from "@dicetrace/transcripts";
import type { Host } from "./host.ts";
import type { TypedSetup } from "./setup.ts";

export interface TranscriptOptions extends TypedSetup {
  /** A turn that is not told is a fault. */
  strict?: boolean;
  /** What a move's line looks like. With any of these, only such lines and wins are read. */
  patterns?: readonly string[];
}

export type CheckedFile = CheckedTranscript | CheckedTable;

/** `again` gives the same lines from the beginning, for a second reading. */
export type FileChecker = (lines: Iterable<Line>, file: string, again: () => Iterable<Line>) => CheckedFile;

/** Reads what another program printed of this game. */
export interface Transcripts {
  /** How many of a file's first lines seem to be of this game. */
  likeness(sample: readonly string[]): number;
  /** Reads the setup once, for any number of files. `game` may be a variant, whose machine then decides. */
  checker(game: Game, options: TranscriptOptions, host: Host): FileChecker;
}
