import {
  type Attempt,
  type Game,
  GameError,
  isAmong,
  isRefusal,
  Match,
  type Move,
  type Refusal,
  recorded,
  type Setup,
} from "@dicetrace/engine";
import { type Failure, failureOfRefusal, failureOfThrow } from "./failure.ts";

export interface Redecision {
  moves: Move[];
  /** Why the next attempt was not played, if there was one. To refuse a command that is on offer is a failure. */
  stop?: Refusal | Failure;
}

/** Plays the same commands and dice under today's rules, for as long as those allow them. */
export function redecide(game: Game, setup: Setup, attempts: Iterable<Attempt>): Redecision {
  const match = new Match(game, setup);
  const moves: Move[] = [];
  for (const attempt of attempts) {
    try {
      const move = match.play(attempt.command, attempt.faces);
      if (isRefusal(move)) {
        const { command, faces } = attempt;
        const isDue =
          isAmong(command, match.commands) && !match.decider.whyImpossible(match.state, command, faces);
        return {
          moves,
          stop: isDue ? failureOfRefusal(match, move, moves.length + 1, attempt, match.state) : move,
        };
      }
      moves.push(recorded(move));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return { moves, stop: failureOfThrow(error, moves.length + 1, attempt, match.state) };
    }
  }
  return { moves };
}
