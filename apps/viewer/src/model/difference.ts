// Where a log, an earlier version of the game or another game says what a move should have been.
import type { GameEvent } from "@dicetrace/engine";
import { type Failure, firstOtherEvent } from "@dicetrace/replay";
import type { Playback } from "./playback.ts";

export interface Difference {
  /** Which of the move's events is the first that differs. If one is missing at the end, it is their number. */
  index: number;
  /** That event's step, or else the move's last. */
  step: number;
}

export function differenceAt(
  { moves, timeline }: Playback,
  seq: number,
  expected: readonly GameEvent[] | undefined,
): Difference | undefined {
  const events = moves[seq - 1]?.events;
  const index = events && expected ? firstOtherEvent(events, expected) : -1;
  if (index < 0) return undefined;
  return { index, step: Math.min(timeline.stepAfter(seq - 1) + index + 1, timeline.stepAfter(seq)) };
}

/** The step that shows a failure best. */
export const stepOfFailure = (playback: Playback, { seq, expected }: Failure): number =>
  differenceAt(playback, seq, expected)?.step ?? playback.tellingStep(seq);
