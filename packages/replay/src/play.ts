import {
  assertGame,
  type Command,
  checkOptions,
  checkSeed,
  copyOf,
  freshSeed,
  type Game,
  type GameEvent,
  InputError,
  isRecord,
  listedDice,
  listOf,
  Match,
  type Move,
  quote,
  recorded,
  refusedMove,
  type Setup,
  type SetupInput,
  type State,
  seededDice,
  wholeNumber,
} from "@dicetrace/engine";
import { headerFor, type Log, type LogInput, MOST_MOVES, sourceOf, tooManyMoves } from "@dicetrace/log";
import { newGame } from "./recorded-match.ts";
import { checkMoveNumber, Replayer } from "./replay.ts";
import { type StrategyOption, strategyOf } from "./strategy.ts";

export const DEFAULT_MAX_MOVES = 100_000;

export interface PlayOptions<S = State, C = Command, U = Setup> {
  /** From 0 to 2³² − 1. Default: a fresh one, or 0 beside `faces`. */
  seed?: number;
  /** Faces to use in order. The game stops when they run out. */
  faces?: readonly number[];
  /** Commands to play in order. The game stops when they run out. */
  commands?: readonly C[];
  /** Chooses the commands where none are listed. Default: `simple`, the game's own way. */
  strategy?: StrategyOption<S, C, U>;
  /** Default: 100,000 new moves. */
  maxMoves?: number;
}

const PLAY_OPTIONS = ["seed", "faces", "commands", "strategy", "maxMoves"];

export function checkMaxMoves(maxMoves: unknown): void {
  if (maxMoves !== undefined && !wholeNumber(0, Infinity)(maxMoves))
    throw new InputError(`maxMoves must be a whole number, not ${quote(maxMoves)}.`);
}

function checkPlayOptions({ faces, commands, maxMoves }: PlayOptions): void {
  if (faces !== undefined && !listOf(Number.isFinite)(faces))
    throw new InputError(`faces are a list of numbers such as [3, 6], not ${quote(faces)}.`);
  if (commands !== undefined && !listOf(isRecord)(commands))
    throw new InputError(`commands are a list of objects such as {"type":"Roll"}, not ${quote(commands)}.`);
  checkMaxMoves(maxMoves);
}

function playOn(match: Match, seed: number, options: PlayOptions): Move[] {
  checkPlayOptions(options);
  const { faces, commands, maxMoves = DEFAULT_MAX_MOVES } = options;
  const choose = strategyOf(match.game, match.setup, options.strategy);
  const dice = faces ? listedDice(faces) : seededDice(seed);
  const moves: Move[] = [];
  while (moves.length < maxMoves && !match.state.over && !match.stuck) {
    const command = commands ? commands[moves.length] : choose(match.state, match.setup);
    if (!command) break;
    if (match.moves === MOST_MOVES) throw tooManyMoves();
    // A wrong command is worth an error even where the faces for it have run out.
    const refused = commands && match.decider.whyRefused(match.state, command);
    if (refused) throw refusedMove(match.moves + 1, refused);
    const move = match.advance(command, dice);
    if (!move) break;
    moves.push(recorded(move));
  }
  return moves;
}

/** Plays a game into a log in memory. */
export function play<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(
  game: Game<S, C, E, U, I>,
  options: PlayOptions<S, NoInfer<C>, U> & { setup?: NoInfer<I> } = {},
): Log<C, E, U> {
  assertGame(game as unknown);
  checkOptions("play", options, ["setup", ...PLAY_OPTIONS]);
  const { header, setup, seed } = newGame(
    game,
    options.setup ?? {},
    options.seed ?? (options.faces ? 0 : freshSeed()),
  );
  return { header, moves: playOn(new Match(game, setup), seed, options) } as Log<C, E, U>;
}

/** A new log with the moves up to and with `after`, played on from there. It keeps the seed unless given one. */
export function fork<S extends State, C extends Command, E extends GameEvent, U extends Setup>(
  game: Game<S, C, E, U>,
  log: LogInput,
  options: PlayOptions<S, NoInfer<C>, U> & { after: number },
): Log<C, E, U> {
  checkOptions("fork", options, ["after", ...PLAY_OPTIONS]);
  const source = sourceOf(log);
  const past = new Replayer(game, source);
  const kept = Array.from(
    past.through(wholeNumber(0, Infinity)(options.after) ? options.after : undefined),
    copyOf,
  );
  checkMoveNumber("after", options.after, past.moves);
  const seed = checkSeed(options.seed ?? source.header.seed ?? (options.faces ? 0 : freshSeed()));
  const moves = kept.concat(playOn(new Match(game, past.setup, past), seed, options));
  return { header: headerFor(game, past.setup, seed), moves } as Log<C, E, U>;
}
