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
  inGame,
  initialState,
  isAmong,
  isRefusal,
  type Move,
  noCommand,
  outsideUseSince,
  outsideUses,
  type PlayedMove,
  type Refusal,
  recorded,
  refusedMove,
  refusedOffer,
  type Setup,
  type State,
} from "@dicetrace/engine";
import { headerFor, type Log } from "@dicetrace/log";
import type { Failure } from "@dicetrace/replay";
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
  /** Where the walker's rival stands after the same game, for as long as the two agree. */
  rival?: unknown;
}

interface Tried {
  walker: Walker;
  from: SearchNode;
  /** The game, with this move as its last. */
  path: Path;
  /** Where the walker's rival stands after this move, or else how it differs. */
  rival?: unknown;
  difference?: Difference;
}

export interface Played extends Tried {
  move: PlayedMove;
  error?: undefined;
}

/** The game's code threw, refused a command that it offered, or offered none. */
export interface BrokeDown extends Tried {
  move?: undefined;
  error: GameError;
  refusal?: Refusal;
}

/** One move that a search has tried. The search leaves it to its caller to judge. */
export type Trial = Played | BrokeDown;

/** What a search tries in a state that offers no command, so that this too is found and shortened as a trial. */
export const NO_MOVE: Attempt = { command: { type: "" }, faces: [] };

export const lengthOf = (node: SearchNode): number => node.path?.length ?? 0;

/** Where a trial leads, if its game can go on. */
export function nodeAfter({ move, path, rival }: Trial): SearchNode | undefined {
  return move && !move.after.over ? { state: move.after, path, rival } : undefined;
}

/** The moves before a trial's own, in a list that the caller may keep. */
export const historyOf = ({ walker, from }: Trial): PlayedMove[] => walker.movesOf(from.path);

export function attemptsOf(last: Path | undefined): Attempt[] {
  const attempts: Attempt[] = [];
  for (let path = last; path; path = path.earlier) attempts.push(path);
  return attempts.reverse();
}

/** The log shares nothing with the search, whose moves share their commands and faces. */
export const logOfMoves = (game: Game, setup: Setup, moves: readonly Move[]): Log =>
  copyOf({ header: headerFor(game, setup, 0), moves: moves.map(recorded) });

/** A trial's game. A move that broke down has no events, so the log ends before it. */
export function logOf(trial: Trial): Log {
  const { walker, move } = trial;
  return logOfMoves(walker.game, walker.setup, [...historyOf(trial), ...(move ? [move] : [])]);
}

/** A trial's move, for a caller to whom a breakdown is an error and not a finding. */
export function moveOf({ walker, from, move, error }: Trial): PlayedMove {
  if (move) return move;
  throw walker.errorAt(from, error);
}

/** How two versions of a game part at a move. */
export interface Difference extends Pick<Failure, "message" | "sides" | "expected"> {
  /** They differ before any move is made. */
  isAtStart?: boolean;
}

/** Another version of a game, which a walker takes through the same moves. A search is then over pairs of states. */
export interface Rival {
  /** Where it stands at first. It may be any JSON but `undefined`. */
  start: unknown;
  /** Gives where it stands after the same attempt, or how it differs, or neither if the two are not to be compared. */
  follow(
    from: SearchNode,
    attempt: Attempt,
    ours: PlayedMove | Refusal | GameError,
  ): { rival?: unknown; difference?: Difference };
}

export interface WalkOptions {
  /** Another version of the game, to take through the same moves. */
  rivalFor?(setup: Setup): Rival | undefined;
  /** Gets the arrows of the chart that any move takes. */
  taken?: Set<number>;
  /** Make each move just as `play` does, with none of the shortcuts of a search. */
  plainly?: boolean;
  /** Only code that is known to change nothing will see the moves. V8 goes through a frozen list several times as slowly. */
  unfrozen?: boolean;
}

/** Tries moves under one setup, from any point of any game. */
export class Walker {
  readonly game: Game;
  readonly setup: Setup;
  readonly start: SearchNode;
  readonly options: WalkOptions;
  readonly #decider: Decider;
  readonly #rival: Rival | undefined;
  /** A path keeps no states, so that millions fit in memory. These are the moves of the last one that was needed. */
  readonly #recalled: { path: Path; move: PlayedMove }[] = [];
  #outsideUse: string | undefined;

  constructor(game: Game, setup: Setup, options: WalkOptions = {}) {
    const uses = outsideUses();
    this.game = game;
    this.setup = setup;
    this.options = options;
    const state = frozen(initialState(game, setup));
    this.#decider = new Decider(game, setup, { remembers: !options.plainly, taken: options.taken });
    this.#rival = options.rivalFor?.(setup);
    this.start = { state, path: undefined, rival: this.#rival?.start };
    this.#outsideUse = outsideUseSince(uses);
  }

  /** Why a search of this game proves nothing, if it has given a reason. */
  get doubt(): string | undefined {
    return this.#outsideUse ? `the game uses ${this.#outsideUse}` : this.#decider.doubt;
  }

  commandsAt(node: SearchNode): Command[] {
    const { game, setup } = this;
    return this.askAt(node, (state) => inGame(game, "commands", () => game.commands(state, setup))) ?? [];
  }

  /** The commands on offer, each with the dice that it takes. */
  choicesAt(node: SearchNode): { command: Command; need: DiceNeed }[] {
    const { game, setup } = this;
    const uses = outsideUses();
    const commands = this.commandsAt(node);
    const choices = this.askAt(node, (state) =>
      commands.map((command) => ({ command, need: diceFor(game, command, setup, state) })),
    );
    this.#outsideUse ??= outsideUseSince(uses);
    return choices;
  }

  /** Tries anything. Gives `undefined` for an attempt that is rightly refused. */
  step(from: SearchNode, attempt: Attempt): Trial | undefined {
    if (attempt.command === NO_MOVE.command)
      return this.commandsAt(from).length === 0 ? this.stepOffered(from, attempt) : undefined;
    try {
      if (this.#decider.whyImpossible(from.state, attempt.command, attempt.faces)) return undefined;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return this.#trialOf(from, attempt, error);
    }
    const result = this.#resultOf(from, attempt);
    const isRightlyRefused = isRefusal(result) && !isAmong(attempt.command, this.commandsAt(from));
    return isRightlyRefused ? undefined : this.#trialOf(from, attempt, result);
  }

  /** Tries a command that the game is known to offer, with a throw of its dice. */
  stepOffered(from: SearchNode, attempt: Attempt): Trial {
    const uses = outsideUses();
    const trial = this.#trialOf(from, attempt, this.#resultOf(from, attempt));
    this.#outsideUse ??= outsideUseSince(uses);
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
      const move = this.#decider.step(before, path.command, path.faces, path.length);
      if (isRefusal(move)) throw refusedMove(path.length, move);
      this.#recalled.push({ path, move: frozen(move) });
    }
  }

  #resultOf(from: SearchNode, { command, faces }: Attempt): PlayedMove | Refusal | GameError {
    if (command === NO_MOVE.command) return noCommand(this.game);
    try {
      const way = this.options.plainly ? "play" : "step";
      const result = this.#decider[way](from.state, command, faces, lengthOf(from) + 1);
      return this.options.unfrozen ? result : frozen(result);
    } catch (error) {
      if (error instanceof GameError) return error;
      throw this.errorAt(from, error);
    }
  }

  #trialOf(from: SearchNode, { command, faces }: Attempt, result: PlayedMove | Refusal | GameError): Trial {
    const path = { command, faces, earlier: from.path, length: lengthOf(from) + 1 };
    const isFollowed = from.rival !== undefined && command !== NO_MOVE.command;
    const { rival, difference } = (isFollowed && this.#rival!.follow(from, path, result)) || {};
    if (result instanceof GameError) {
      // An error without a cause is no throw of the game's code. It is the engine refusing a faulty game.
      if (result.cause === undefined && command !== NO_MOVE.command && !difference)
        throw this.errorAt(from, result);
      return { walker: this, from, path, difference, error: result };
    }
    if (isRefusal(result))
      return {
        walker: this,
        from,
        path,
        difference,
        error: refusedOffer(this.game, this.setup, from.state, command, result),
        refusal: result,
      };
    if (this.#isRecalled(from.path)) this.#recalled.splice(lengthOf(from), Infinity, { path, move: result });
    return { walker: this, from, path, rival, difference, move: result };
  }
}
