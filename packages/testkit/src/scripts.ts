import {
  type Game,
  initialState,
  isRefusal,
  Match,
  type PlayedMove,
  recorded,
  type Setup,
  stateAfter,
} from "@dicetrace/engine";
import { headerFor, type Log } from "@dicetrace/log";
import type { Attempt } from "./kit.ts";

export const logOf = (game: Game, setup: Setup, moves: Log["moves"]): Log => ({
  header: headerFor(game, setup, 0),
  moves: moves.map(recorded),
});

/** Plays what it can of a script: refused attempts are left out. */
export function playScript(game: Game, setup: Setup, script: readonly Attempt[]): Log {
  const match = new Match(game, setup);
  const moves: Log["moves"] = [];
  for (const { command, faces } of script) {
    if (match.state.over) break;
    const move = match.play(command, faces);
    if (!isRefusal(move)) moves.push(move);
  }
  return logOf(game, setup, moves);
}

/** A log's moves with the states around them, from its recorded events. */
export function* playedMoves(game: Game, { header: { setup }, moves }: Log): Generator<PlayedMove> {
  let before = initialState(game, setup);
  for (const move of moves) {
    const after = stateAfter(game, before, move.events);
    yield { ...move, before, after, setup };
    before = after;
  }
}
