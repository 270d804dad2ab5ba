// Where a log, an earlier version of the game or another game says what a move should have been.
import type { GameEvent } from "@dicetrace/engine";
import type { EmbeddedLog } from "@dicetrace/page";
import { type Failure, firstOtherEvent } from "@dicetrace/replay";
import type { Playback } from "./playback.ts";

interface JudgedGame {
  log: EmbeddedLog;
  playback: Playback;
  failures: readonly Failure[];
}

export interface Difference {
  /** Which of the move's events is the first that differs. If one is missing at the end, it is their number. */
  index: number;
  /** That event's step, or else the move's last. */
  step: number;
  /** The event of the move on show, and that of the other side. Either may have none. */
  sides: { title: string; event: GameEvent | undefined }[];
}

function otherSideOf({ failures, log }: JudgedGame, seq: number) {
  const failure = failures.find((each) => each.seq === seq && each.expected);
  if (failure?.kind === "rule")
    return { ours: "The log has", theirs: "The rules give", events: failure.expected };
  if (failure) return { ours: "This game gives", theirs: "The other gives", events: failure.expected };
  return {
    ours: "Since the save",
    theirs: "Before the save",
    events: seq === log.changedAt ? log.earlier : undefined,
  };
}

export function differenceAt(game: JudgedGame, seq: number): Difference | undefined {
  const { moves, timeline } = game.playback;
  const recorded = moves[seq - 1]?.events;
  const { ours, theirs, events } = otherSideOf(game, seq);
  if (!recorded || !events) return undefined;
  const index = firstOtherEvent(recorded, events);
  if (index < 0) return undefined;
  return {
    index,
    step: Math.min(timeline.stepAfter(seq - 1) + index + 1, timeline.stepAfter(seq)),
    sides: [
      { title: ours, event: recorded[index] },
      { title: theirs, event: events[index] },
    ],
  };
}

/** The step that best shows what is amiss with a move. */
export const stepOfTrouble = (game: JudgedGame, seq: number): number =>
  differenceAt(game, seq)?.step ?? game.playback.tellingStep(seq);
