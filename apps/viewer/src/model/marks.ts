import type { CommonEvent } from "@dicetrace/engine";
import type { Mark } from "@dicetrace/ui";
import type { OpenGame } from "./open-game.ts";

export interface PlacedMark extends Mark {
  step: number;
  /** Tells one edge case from another, in a game that has no marks of its own. */
  hue?: number;
  /** More than the label says. */
  remark?: string;
}

/** By move, the weightiest first. */
export type Marks = ReadonlyMap<number, readonly PlacedMark[]>;

/** An edge case with one of these words in its name looks the same in every game. */
const KINDS_BY_NAME = ["capture", "bonus"] as const;
/** Red is for faults. */
const HUES = [255, 150, 330, 85, 205, 290, 120];

function markOfCase({ view, playback, checker }: OpenGame, name: string): Omit<PlacedMark, "step"> {
  const remark = playback.game?.cases?.[name]?.sentence;
  if (view?.marks) return { kind: "case", label: name, remark };
  const kind = KINDS_BY_NAME.find((word) => name.split(/\W/).includes(word));
  if (kind) return { kind, label: name, remark };
  const names = playback.game?.cases ? Object.keys(playback.game.cases) : [...checker.cases.keys()];
  return { kind: "case", label: name, remark, hue: HUES[names.indexOf(name) % HUES.length] };
}

/** All that stands out in a game: faults, mistakes, the events that its view marks, and its edge cases. */
export function marksOf(game: OpenGame): Marks {
  const { playback, view, log, odds, checker } = game;
  const marks = new Map<number, PlacedMark[]>();
  const add = (seq: number, mark: Omit<PlacedMark, "step">, step = playback.tellingStep(seq)) => {
    const earlier = marks.get(seq) ?? [];
    if (!earlier.some(({ label }) => label === mark.label)) marks.set(seq, [...earlier, { ...mark, step }]);
  };

  for (const { seq } of game.failures) add(seq, { kind: "fault", label: "fault" });
  if (log.changedAt !== undefined) add(log.changedAt, { kind: "change", label: "first change" });
  for (const { seq, mistake, text } of odds?.marks ?? []) {
    if (mistake) add(seq, { kind: "mistake", label: "mistake", remark: text });
  }
  let step = 0;
  for (const { seq, events } of playback.moves) {
    for (const event of events as CommonEvent[]) {
      step++;
      // The last move may be a loser's.
      if (event.type === "Won")
        add(seq, { kind: "win", label: event.players.includes(playback.moverOf(seq)) ? "win" : "end" }, step);
      const mark = view?.marks?.[event.type];
      if (mark) add(seq, mark, step);
    }
  }
  for (const [name, moves] of checker.cases) {
    const mark = markOfCase(game, name);
    for (const seq of moves) add(seq, mark);
  }
  return marks;
}
