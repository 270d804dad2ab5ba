import {
  type Command,
  checkOptions,
  copyOf,
  describeThrow,
  evolve,
  type Game,
  type GameEvent,
  InputError,
  initialState,
  type Move,
  type Position,
  quote,
  type Setup,
  type ShapeErrors,
  type State,
  shapeErrors,
  wholeNumber,
} from "@dicetrace/engine";
import { LogDamage, type LogInput, type LogSource, sourceOf } from "@dicetrace/log";
import { setupOf } from "./header.ts";

/** Where a game stands. */
export interface Summary<S = State> {
  game: string;
  moves: number;
  over: boolean;
  players: string[];
  winners: string[];
  scores: number[];
  state: S;
}

export function summarise(game: Game, setup: Setup, { state, moves }: Position): Summary {
  const { players } = setup;
  const winners = state.winners.map((seat) => players[seat]!);
  return {
    game: game.id,
    moves,
    over: state.over,
    players: [...players],
    winners,
    scores: [...game.scores(copyOf(state), setup)],
    state: copyOf(state),
  };
}

/** Applies a log's recorded events, and asks no rule. It changes one state in place, which keeps long logs cheap. */
export class Replayer implements Position {
  readonly game: Game;
  readonly setup: Setup;
  readonly state: State;
  moves = 0;
  readonly #source: LogSource;
  readonly #shapeErrors: ShapeErrors;

  constructor(game: Game, source: LogSource) {
    this.game = game;
    this.setup = setupOf(game, source);
    this.state = initialState(game, this.setup);
    this.#source = source;
    this.#shapeErrors = shapeErrors(game, this.setup);
  }

  /** Applies the log's next moves, up to and with the one numbered `last`, and yields each once it is applied. */
  *through(last = Infinity): Generator<Move> {
    if (this.moves >= last) return;
    for (const move of this.#source.moves) {
      this.#apply(move);
      yield move;
      if (this.moves >= last) return;
    }
  }

  /** As `through`, for those who want only the state. */
  skipTo(last = Infinity): this {
    for (const _move of this.through(last));
    return this;
  }

  get summary(): Summary {
    return summarise(this.game, this.setup, this);
  }

  #apply({ seq, command, events }: Move): void {
    if (seq !== this.moves + 1) throw this.#damage(`it is numbered ${seq}`);
    if (this.state.over) throw this.#damage("the game is over before it");
    let impossible = this.#shapeErrors.command(command);
    for (const event of events) impossible ??= this.#shapeErrors.event(event);
    if (impossible) throw this.#damage(impossible);
    try {
      for (const event of events) evolve(this.game, this.state, event);
    } catch (error) {
      throw this.#damage(`its events cannot be applied (${describeThrow(error).replaceAll("\n", " ")})`);
    }
    this.moves = seq;
  }

  #damage(cause: string): LogDamage {
    const seq = this.moves + 1;
    return new LogDamage(`move ${seq} is impossible: ${cause}.`, this.#source.place ?? {}, seq);
  }
}

export function checkMoveNumber(option: string, seq: unknown, moves: number): void {
  if (!wholeNumber(0, moves)(seq)) {
    throw new InputError(`${option} takes a move from 0 to ${moves} in this log, not ${quote(seq)}.`);
  }
}

/** The game as it was recorded, after the move `to` or at the log's end. */
export function replay<S extends State, C extends Command, E extends GameEvent, U extends Setup>(
  game: Game<S, C, E, U>,
  log: LogInput,
  options: { to?: number } = {},
): Summary<S> {
  checkOptions("replay", options, ["to"]);
  const { to } = options;
  const replayer = new Replayer(game, sourceOf(log)).skipTo(wholeNumber(0, Infinity)(to) ? to : undefined);
  if (to !== undefined) checkMoveNumber("to", to, replayer.moves);
  return replayer.summary as Summary<S>;
}
