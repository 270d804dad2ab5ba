import {
  assertGame,
  type Command,
  checkOptions,
  checkSeed,
  checkWinnable,
  copyOf,
  freshSeed,
  frozen,
  type Game,
  type GameEvent,
  InputError,
  isRefusal,
  Match,
  type Move,
  type PlayedMove,
  type Position,
  quote,
  type Refusal,
  recorded,
  resolveSetup,
  type Setup,
  type SetupInput,
  type State,
  seededDice,
} from "@dicetrace/engine";
import {
  type Header,
  headerFor,
  type Log,
  type LogInput,
  type LogSource,
  MOST_MOVES,
  sourceOf,
  tooManyMoves,
} from "@dicetrace/log";
import { Listeners } from "./listeners.ts";
import { Replayer } from "./replay.ts";
import { facesAs, offeredAs, whyNotToMove } from "./sending.ts";

export interface SendOptions {
  /** The seat of the sender, from 0. Anyone's but the player's to move is refused. */
  player?: number;
  /** What real dice show. Default: the seed's. */
  faces?: readonly number[];
}

export type Sent<M> = { ok: true; move: M } | { ok: false; rule: string; message: string };

/** A game in progress, for an application to run. All that it gives is read-only. */
export interface RecordedMatch<S = State, C = Command, E = GameEvent, U = Setup> {
  readonly state: S;
  readonly setup: U;
  /** What `send` accepts now. There are none once the game is over, or can no longer end. */
  readonly commands: readonly C[];
  /** Its list of moves grows with the game. Whoever sees its seed knows the dice to come. */
  readonly log: Log<C, E, U>;
  /** Hears each move once it is recorded. Gives the function that stops it. */
  subscribe(listener: (move: PlayedMove<S, C, E, U>) => void): () => void;
  /** Plays a command that is on offer, and refuses any other value. */
  send(command: unknown, options?: SendOptions): Sent<PlayedMove<S, C, E, U>>;
}

/** A game so far, and the seed of its dice to come. */
export interface Past {
  header: Header;
  moves: Move[];
  setup: Setup;
  position?: Position;
  seed: number;
}

export function newGame(game: Game, input: SetupInput = {}, seed = freshSeed()): Past {
  const setup = resolveSetup(game, input, checkSeed(seed));
  checkWinnable(game, setup);
  return { header: headerFor(game, setup, seed), moves: [], setup, seed };
}

export function gameSoFar(game: Game, source: LogSource, seed = source.header.seed ?? freshSeed()): Past {
  const position = new Replayer(game, source);
  const moves = Array.from(position.through(), (move) => frozen(copyOf(move)));
  const { setup } = position;
  return { header: headerFor(game, setup, checkSeed(seed)), moves, setup, position, seed };
}

/** `store` sees each move before it counts. If it throws, so does `send`, and nothing has changed. */
export function recordedMatch(game: Game, past: Past, store?: (move: Move) => void): RecordedMatch {
  const { setup, moves } = past;
  const header = frozen(past.header);
  const dice = seededDice(past.seed);
  const listeners = new Listeners<PlayedMove>();
  const match = new Match(game, setup, past.position);
  let offer: readonly Command[] | undefined;
  let lent: Move[] = [];

  function offered(): readonly Command[] {
    offer ??= frozen(copyOf(match.commands));
    return offer;
  }

  function play(value: unknown, { player, faces: given }: SendOptions): PlayedMove | Refusal {
    const command = whyNotToMove(match, player) ?? offeredAs(match, offered(), value);
    if (isRefusal(command)) return command;
    const faces = given === undefined ? match.roll(command, dice) : facesAs(match, command, given);
    if (isRefusal(faces)) return faces;
    if (match.moves >= MOST_MOVES) throw tooManyMoves();
    return match.play(command, faces, store);
  }

  return {
    setup,
    get state() {
      return match.state;
    },
    get commands() {
      return offered();
    },
    get log() {
      // A copy at each reading would cost more with every move, so the list is made anew only if a reader has cut or turned it.
      if (lent.length !== moves.length || lent.at(-1) !== moves.at(-1)) lent = [...moves];
      return { header, moves: lent };
    },
    subscribe(listener) {
      if (typeof listener === "function") return listeners.add(listener);
      throw new InputError(`a listener is a function, not ${quote(listener)}.`);
    },
    send(value, options = {}) {
      checkOptions("send", options, ["player", "faces"]);
      const move = play(value, options);
      if (isRefusal(move)) return { ok: false, rule: move.rule, message: move.message };
      const line = frozen(recorded(move));
      moves.push(line);
      if (Object.isExtensible(lent)) lent.push(line);
      offer = undefined;
      listeners.tell(frozen(move));
      return { ok: true, move };
    },
  };
}

/** Starts a game in memory, or plays on after a log. It keeps the log's seed unless given one. */
export function startMatch<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(
  game: Game<S, C, E, U, I>,
  options: { setup?: NoInfer<I>; seed?: number; log?: LogInput } = {},
): RecordedMatch<S, C, E, U> {
  assertGame(game as unknown);
  checkOptions("startMatch", options, ["setup", "seed", "log"]);
  const { setup, seed, log } = options;
  if (log !== undefined && setup !== undefined)
    throw new InputError("startMatch takes a setup or a log, not both: a log has its own setup.");
  const past = log === undefined ? newGame(game, setup, seed) : gameSoFar(game, sourceOf(log), seed);
  return recordedMatch(game, past) as RecordedMatch<S, C, E, U>;
}
