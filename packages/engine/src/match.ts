import { Decider } from "./decider.ts";
import type { Dice } from "./dice.ts";
import { InputError } from "./errors.ts";
import {
  type Command,
  type Game,
  isRefusal,
  type Move,
  type Outlook,
  type PlayedMove,
  type Refusal,
  type Setup,
  type State,
} from "./game.ts";
import { evolve, initialState } from "./state.ts";

/** Makes a player's choices. */
export type Strategy<S = State, C = Command, U = Setup> = (state: S, setup: U) => C;

/** A point in a game: the state after so many moves. */
export interface Position {
  state: State;
  moves: number;
}

const ALWAYS_ENDS: Outlook = { warnings: [], stuck: () => false };

const outlooks = new WeakMap<Setup, Outlook>();

export function outlookOf(game: Game, setup: Setup): Outlook {
  if (!outlooks.has(setup)) outlooks.set(setup, game.outlook?.(setup) ?? ALWAYS_ENDS);
  return outlooks.get(setup)!;
}

/** Refuses a setup that nobody can win, and gives the warnings about any other. */
export function checkWinnable(game: Game, setup: Setup): string[] {
  const { hopeless, warnings } = outlookOf(game, setup);
  if (hopeless) throw new InputError(hopeless);
  return warnings;
}

/** The commands that are allowed in a game that is not over. */
export function offeredCommands(game: Game, state: State, setup: Setup): Command[] {
  const commands = game.commands(state, setup);
  if (commands.length > 0) return commands;
  throw new InputError(`${game.title} offers no command, though the game is not over.`);
}

export function autoStrategy(game: Game): Strategy {
  return (state, setup) => game.auto?.(state, setup) ?? offeredCommands(game, state, setup)[0]!;
}

/** The part of a played move that goes into the log. */
export const recorded = ({ seq, command, faces, events }: Move): Move => ({ seq, command, faces, events });

/** A game in progress. */
export class Match implements Position {
  readonly game: Game;
  readonly setup: Setup;
  readonly decider: Decider;
  state: State;
  moves: number;

  constructor(game: Game, setup: Setup, from: Position = { state: initialState(game, setup), moves: 0 }) {
    this.game = game;
    this.setup = setup;
    this.decider = new Decider(game, setup);
    this.state = from.state;
    this.moves = from.moves;
  }

  /** Whether the game is not over, and never will be. */
  get stuck(): boolean {
    return !this.state.over && outlookOf(this.game, this.setup).stuck(this.state);
  }

  play(command: Command, faces: number[]): PlayedMove | Refusal {
    const move = this.decider.play(this.state, command, faces, this.moves + 1);
    if (!isRefusal(move)) {
      this.state = move.after;
      this.moves = move.seq;
    }
    return move;
  }

  /** Plays a command that ought to be allowed. Gives `undefined` if the dice have run out. */
  advance(command: Command, dice: Dice): PlayedMove | undefined {
    const faces = dice(this.game.dice(command, this.setup, this.state), this.moves + 1);
    const move = faces && this.play(command, faces);
    if (move && isRefusal(move)) throw refusedMove(this.moves + 1, move);
    return move;
  }
}

/** Plays as `Match.advance` does, but changes `position` in place. It serves loops that keep no earlier state. */
export function advanceInPlace(
  decider: Decider,
  position: Position,
  command: Command,
  dice: Dice,
): Move | undefined {
  const { game, setup } = decider;
  const seq = position.moves + 1;
  const faces = dice(game.dice(command, setup, position.state), seq);
  if (!faces) return undefined;
  const events = decider.decide(position.state, command, faces);
  if (isRefusal(events)) throw refusedMove(seq, events);
  for (const event of events) evolve(game, position.state, event);
  position.moves = seq;
  return { seq, command, faces, events };
}

export const refusedMove = (seq: number, { rule, message }: Refusal): InputError =>
  new InputError(`move ${seq} is refused by the rule ${rule}: ${message}`);
