import {
  type Attempt,
  type Command,
  copyOf,
  Decider,
  type DiceNeed,
  describeThrow,
  diceFor,
  frozen,
  type Game,
  GameError,
  InputError,
  indented,
  initialState,
  isRefusal,
  type Move,
  offeredCommands,
  type PlayedMove,
  type Refusal,
  recorded,
  refusedMove,
  type Setup,
  type State,
} from "@dicetrace/engine";
import { headerFor, type Log } from "@dicetrace/log";
import { gameInWords } from "./describe.ts";

/** A game as its last attempt and the game before that. Games that begin alike share their beginning. */
export interface Path extends Attempt {
  earlier: Path | undefined;
  length: number;
}

/** A point that a game can go on from. */
export interface SearchNode {
  state: State;
  /** `undefined` at the start. */
  path: Path | undefined;
}

interface Tried {
  walker: Walker;
  from: SearchNode;
  /** The game, with this move as its last. */
  path: Path;
}

export interface Played extends Tried {
  move: PlayedMove;
  error?: undefined;
}

export interface Threw extends Tried {
  move?: undefined;
  error: GameError;
}

/** One move that a search has tried. Every search yields these, and leaves it to its caller to judge them. */
export type Trial = Played | Threw;

export const lengthOf = (node: SearchNode): number => node.path?.length ?? 0;

/** Where a trial leads, if its game can go on. */
export function nodeAfter({ move, path }: Trial): SearchNode | undefined {
  return move && !move.after.over ? { state: move.after, path } : undefined;
}

/** The moves before a trial's own, in a list that the caller may keep. */
export const historyOf = ({ walker, from }: Trial): PlayedMove[] => walker.movesOf(from.path);

/** The log shares nothing with the search, whose moves share their commands and faces. */
export const logOfMoves = (game: Game, setup: Setup, moves: readonly Move[]): Log =>
  copyOf({ header: headerFor(game, setup, 0), moves: moves.map(recorded) });

/** A trial's game. A move that threw has no events, so the log ends before it. */
export function logOf(trial: Trial): Log {
  const { walker, move } = trial;
  return logOfMoves(walker.game, walker.setup, [...historyOf(trial), ...(move ? [move] : [])]);
}

/** A trial's move, for a caller to whom a throw in the game's code is an error and not a finding. */
export function moveOf({ walker, from, move, error }: Trial): PlayedMove {
  if (move) return move;
  throw walker.errorAt(from, error);
}

/** Tries moves under one setup, from any point of any game. */
export class Walker {
  readonly game: Game;
  readonly setup: Setup;
  readonly start: SearchNode;
  readonly #decider: Decider;
  /** A path keeps no states, so that millions fit in memory. These are the moves of the last one that was needed. */
  readonly #recalled: { path: Path; move: PlayedMove }[] = [];

  constructor(game: Game, setup: Setup) {
    this.game = game;
    this.setup = setup;
    this.start = { state: frozen(initialState(game, setup)), path: undefined };
    this.#decider = new Decider(game, setup);
  }

  /** The commands on offer, each with the dice that it takes. */
  choicesAt(node: SearchNode): { command: Command; need: DiceNeed }[] {
    const { game, setup } = this;
    return this.askAt(node, (state) =>
      offeredCommands(game, state, setup).map((command) => ({
        command,
        need: diceFor(game, command, setup, state),
      })),
    );
  }

  /** Gives `undefined` for an attempt that is refused. */
  step(from: SearchNode, attempt: Attempt): Trial | undefined {
    const trial = this.#try(from, attempt);
    return isRefusal(trial) ? undefined : trial;
  }

  /** As `step`, for a command that the game has offered. */
  insist(from: SearchNode, attempt: Attempt): Trial {
    const trial = this.#try(from, attempt);
    if (isRefusal(trial)) throw this.errorAt(from, refusedMove(lengthOf(from) + 1, trial));
    return trial;
  }

  /** Plays what it can of a script: refused attempts are left out. */
  *play(script: Iterable<Attempt>): Generator<Trial> {
    let node: SearchNode | undefined = this.start;
    for (const attempt of script) {
      const trial = this.step(node, attempt);
      if (!trial) continue;
      yield trial;
      node = nodeAfter(trial);
      if (!node) return;
    }
  }

  movesOf(path: Path | undefined): PlayedMove[] {
    this.#recall(path);
    return this.#recalled.map(({ move }) => move);
  }

  lastMoveOf(path: Path): PlayedMove {
    this.#recall(path);
    return this.#recalled.at(-1)!.move;
  }

  /** Runs some of the user's code. If that fails, the error tells the game that led there. */
  askAt<T>(node: SearchNode, ask: (state: State) => T): T {
    try {
      return ask(node.state);
    } catch (error) {
      throw this.errorAt(node, error);
    }
  }

  errorAt(node: SearchNode, error: unknown): InputError {
    const game = gameInWords(this.game, logOfMoves(this.game, this.setup, this.movesOf(node.path)));
    const reason = error instanceof InputError ? error.message : describeThrow(error);
    return new InputError(
      [reason, "That came after this generated game:", ...indented(game)].join("\n"),
      {},
      error,
    );
  }

  #isRecalled(path: Path | undefined): boolean {
    return path === undefined || this.#recalled[path.length - 1]?.path === path;
  }

  /** Plays again what a path does not share with the last one. */
  #recall(last: Path | undefined): void {
    const missing: Path[] = [];
    let shared = last;
    for (; !this.#isRecalled(shared); shared = shared!.earlier) missing.push(shared!);
    this.#recalled.length = shared?.length ?? 0;
    for (const path of missing.reverse()) {
      const before = this.#recalled.at(-1)?.move.after ?? this.start.state;
      const move = this.#decider.play(before, path.command, path.faces, path.length);
      if (isRefusal(move)) throw refusedMove(path.length, move);
      this.#recalled.push({ path, move: frozen(move) });
    }
  }

  #try(from: SearchNode, { command, faces }: Attempt): Trial | Refusal {
    const path = { command, faces, earlier: from.path, length: lengthOf(from) + 1 };
    try {
      const move = this.#decider.play(from.state, command, faces, path.length);
      if (isRefusal(move)) return move;
      if (this.#isRecalled(from.path)) this.#recalled.splice(lengthOf(from), Infinity, { path, move });
      return { walker: this, from, path, move: frozen(move) };
    } catch (error) {
      // An error without a cause is no throw of the game's code. It is the engine refusing a faulty game.
      if (error instanceof GameError && error.cause !== undefined) return { walker: this, from, path, error };
      throw this.errorAt(from, error);
    }
  }
}
