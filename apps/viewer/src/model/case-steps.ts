import type { OpenGame } from "./open-game.ts";

/** The step of a move at which an edge case has happened. Without the game's code, that is the move's last telling one. */
export function stepOfCase({ playback }: OpenGame, name: string, seq: number): number {
  const { game, timeline, moves, setup } = playback;
  const edgeCase = game?.cases?.[name];
  const move = moves[seq - 1];
  if (!edgeCase || !move) return playback.tellingStep(seq);
  const start = timeline.stepAfter(seq - 1);
  const before = timeline.stateAt(start);
  const showsBy = (step: number) => {
    const events = move.events.slice(0, step - start);
    try {
      return edgeCase.shows(
        { ...move, events, before, after: timeline.stateAt(step), setup },
        moves[seq - 2],
      );
    } catch {
      // A case is written for whole moves.
      return false;
    }
  };
  let step = playback.tellingStep(seq);
  while (step > start + 1 && showsBy(step - 1)) step--;
  return step;
}
