import {
  type Command,
  diceFor,
  freshSeed,
  type Game,
  type GameEvent,
  InputError,
  isRefusal,
  Match,
  offeredCommands,
  recorded,
  seededDice,
} from "@dicetrace/engine";
import { LineWriter } from "@dicetrace/log";
import { type Failure, failureOfThrow } from "@dicetrace/replay";
import type { Playback } from "./playback.ts";

/** Plays on at the end of a log. */
export class LivePlay {
  readonly match: Match;
  /** What the game's code threw at the last command, which is therefore not in the log. */
  thrown: Failure | undefined;
  readonly #playback: Playback;
  readonly #writer: LineWriter;

  constructor(game: Game, playback: Playback) {
    const { setup, moves, lastSum } = playback;
    this.match = new Match(game, setup, { state: playback.stateBefore(Infinity), moves: moves.length });
    this.#playback = playback;
    this.#writer = new LineWriter(lastSum);
  }

  get commands(): Command[] {
    const { game, state, setup } = this.match;
    return state.over || this.match.stuck ? [] : offeredCommands(game, state, setup);
  }

  /** The events of a command that throws no dice. If the game's code throws, playing the command will show that. */
  preview(command: Command): readonly GameEvent[] {
    try {
      const outcome = this.match.decider.decide(this.match.state, command, []);
      return isRefusal(outcome) ? [] : outcome;
    } catch {
      return [];
    }
  }

  /** Plays a command with the seed's dice, and gives the log's new line unless the code threw. A refusal is thrown. */
  play(command: Command): string | undefined {
    const { game, setup, state, moves } = this.match;
    const seq = moves + 1;
    const need = diceFor(game, command, setup, state);
    const faces = seededDice(this.#playback.header.seed ?? freshSeed())(need, seq)!;
    let move: ReturnType<Match["play"]>;
    try {
      move = this.match.play(command, faces);
    } catch (error) {
      this.thrown = failureOfThrow(error, seq, { command, faces }, state);
      return undefined;
    }
    if (isRefusal(move)) throw new InputError(`${move.message} (rule ${move.rule})`);
    this.thrown = undefined;
    this.#playback.timeline.append(recorded(move));
    return this.#writer.move(move);
  }
}
