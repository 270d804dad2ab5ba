import { copyOf, frozen } from "./copying.ts";
import { Decider, type DeciderOptions } from "./decider.ts";
import { type Dice, diceFor } from "./dice.ts";
import { InputError } from "./errors.ts";
import {
  type Command,
  type DiceNeed,
  type Game,
  isRefusal,
  type Move,
  type Outlook,
  type PlayedMove,
  type Refusal,
  type Setup,
  type State,
} from "./game.ts";
import { initialState } from "./state.ts";
import { offeredCommands } from "./strategies.ts";
import { inherits } from "./variants.ts";

/** A point in a game: the state after so many moves. */
export interface Position {
  state: State;
  moves: number;
}

const ALWAYS_ENDS: Outlook = { warnings: [], stuck: () => false };

const outlooks = new WeakMap<Setup, { game: Game; outlook: Outlook }>();

export function outlookOf(game: Game, setup: Setup): Outlook {
  const known = outlooks.get(setup);
  if (known?.game === game) return known.outlook;
  // Which games can end under the base's rules says nothing of a variant's.
  const outlook = (inherits(game, "outlook") ? undefined : game.outlook?.(setup)) ?? ALWAYS_ENDS;
  outlooks.set(setup, { game, outlook });
  return outlook;
}

/** Refuses a setup that nobody can win, and gives the warnings about any other. */
export function checkWinnable(game: Game, setup: Setup): string[] {
  const { hopeless, warnings } = outlookOf(game, setup);
  if (hopeless) throw new InputError(hopeless);
  return warnings;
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

  constructor(
    game: Game,
    setup: Setup,
    from: Position = { state: initialState(game, setup), moves: 0 },
    options?: DeciderOptions,
  ) {
    this.game = game;
    this.setup = setup;
    this.decider = new Decider(game, setup, options);
    this.state = frozen(copyOf(from.state));
    this.moves = from.moves;
  }

  /** Whether the game is not over, and never will be. */
  get stuck(): boolean {
    return !this.state.over && outlookOf(this.game, this.setup).stuck(this.state);
  }

  /** What is on offer. Nothing is, once the game is over or stuck. */
  get commands(): Command[] {
    return this.state.over || this.stuck ? [] : offeredCommands(this.game, this.state, this.setup);
  }

  diceFor(command: Command): DiceNeed {
    return diceFor(this.game, command, this.setup, this.state);
  }

  /** The faces that these dice give a command as the next move. */
  roll<F>(command: Command, dice: (need: DiceNeed, seq: number) => F): F {
    return dice(this.diceFor(command), this.moves + 1);
  }

  /** The step under every way of playing. `store` sees the move before it counts, and prevents it by throwing. */
  play(command: Command, faces: number[], store?: (move: PlayedMove) => void): PlayedMove | Refusal {
    const move = this.decider.play(this.state, command, faces, this.moves + 1);
    if (isRefusal(move)) return move;
    store?.(move);
    this.state = move.after;
    this.moves = move.seq;
    return move;
  }

  /** Plays a command that ought to be allowed. Gives `undefined` if the dice have run out. */
  advance(command: Command, dice: Dice): PlayedMove | undefined {
    const faces = this.roll(command, dice);
    const move = faces && this.play(command, faces);
    if (move && isRefusal(move)) throw refusedMove(this.moves + 1, move);
    return move;
  }
}

export const refusedMove = (seq: number, { rule, message }: Refusal): InputError =>
  new InputError(`move ${seq} is refused by the rule ${rule}: ${message}`);
