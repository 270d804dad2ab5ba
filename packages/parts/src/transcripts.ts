import type { Line, LogSource } from "@dicetrace/log";
import type { TranscriptVerdict } from "@dicetrace/transcripts";
import type { Host } from "./host.ts";
import type { TypedSetup } from "./setup.ts";

/** A transcript held against the rules. As a log, it has the moves up to its first fault. */
export interface CheckedTranscript extends LogSource {
  verdict(): TranscriptVerdict;
}

export interface TranscriptOptions extends TypedSetup {
  /** A turn that is not told is a fault. */
  strict?: boolean;
}

/** Reads what another program printed of this game. */
export interface Transcripts {
  /** Reads the setup once, and gives a function that checks any number of files under it. */
  checker(options: TranscriptOptions, host: Host): (lines: Iterable<Line>, file: string) => CheckedTranscript;
}
