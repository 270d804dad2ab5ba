import type { MarkedFault, Verdict } from "@dicetrace/replay";

export interface TranscriptVerdict extends Verdict {
  fault: MarkedFault | null;
  /** The smallest sets of house rules under which the transcript has no fault. */
  fits: string[][];
  /** The lines before which a roll was assumed. */
  assumed: number[];
  skipped: number;
  notes: string[];
}
