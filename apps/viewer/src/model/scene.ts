import { isRefusal } from "@dicetrace/engine";
import type { Scene, Turn } from "@dicetrace/ui";
import type { PlacedFailure } from "./checker.ts";
import type { OpenGame } from "./open-game.ts";
import type { Viewer } from "./viewer.ts";

/** The failures of the move on show. One whose move the log lacks belongs to the log's end. */
export function failuresHere({ failures, cursor, playback }: OpenGame): PlacedFailure[] {
  return failures.filter(({ seq }) => (seq > playback.moves.length ? cursor.atEnd : seq === cursor.seq));
}

/** At the end of a log that a wrong move has cut short, the page shows that move. Damage is no move. */
export function failureAtEnd(game: OpenGame): PlacedFailure | undefined {
  return failuresHere(game).find(({ seq, rule }) => seq > game.playback.moves.length && rule !== "log");
}

function disputeOf(game: OpenGame, move: Scene["move"]): Scene["dispute"] {
  const fault = game.log.transcript?.fault;
  if (fault && game.cursor.atEnd) return { fault };
  if (!move || move.seq !== game.checker.departure) return undefined;
  const right = game.playback.narrator.trace?.(move.seq, move.before, move)?.outcome;
  return right && !isRefusal(right) ? { claimed: move.events, right } : undefined;
}

function turnOf(viewer: Viewer, game: OpenGame): Turn | undefined {
  const { live, cursor } = game;
  if (!live || !cursor.keepsUp || live.match.stuck) return undefined;
  return {
    ready: cursor.atEnd,
    commands: () => live.commands,
    preview: (command) => live.preview(command),
    play: (command) => viewer.attempt(() => game.play(command)),
  };
}

function facesOf(game: OpenGame, move: Scene["move"]): readonly number[] {
  const unrecorded = failuresHere(game).find(({ seq }) => seq > game.playback.moves.length);
  if (!unrecorded) return move?.faces ?? [];
  return unrecorded.attempt?.faces ?? game.log.transcript?.fault?.faces ?? [];
}

export function sceneOf(viewer: Viewer, game: OpenGame): Scene {
  const { playback, cursor } = game;
  const { setup, timeline } = playback;
  const recorded = playback.moves[cursor.seq - 1];
  const move = recorded && { ...recorded, before: playback.stateBefore(recorded.seq) };
  return {
    setup,
    step: cursor.step,
    state: timeline.stateAt(cursor.step),
    move,
    faces: facesOf(game, move),
    eventAt: (step) => timeline.eventAt(step),
    dispute: disputeOf(game, move),
    turn: turnOf(viewer, game),
  };
}
