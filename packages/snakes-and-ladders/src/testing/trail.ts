import { Decider, facesFor, initialState } from "@dicetrace/engine";
import { ROLL, snakesAndLadders } from "../game.ts";
import { sixOf } from "../landing.ts";
import type { SnakesCommand, SnakesEvent, SnakesMove, SnakesSetup, SnakesState } from "../types.ts";

/** A game in a search, as its last move and the game before it. Games that begin alike share their beginning. */
export interface Trail {
  state: SnakesState;
  length: number;
  move?: SnakesMove;
  earlier?: Trail;
}

export type Extended = Trail & { move: SnakesMove };

export function movesOf(trail: Trail): SnakesMove[] {
  const moves: SnakesMove[] = [];
  for (let at: Trail | undefined = trail; at?.move; at = at.earlier) moves.push(at.move);
  return moves.reverse();
}

/** What sets one token's situation apart: its square, and its sixes where a third would cancel. */
export function standingOf({ rules }: SnakesSetup, square: number, rolls: number): number {
  return square * 3 + (rules.six === "third-cancels" ? rolls : 0);
}

/** Extends trails through the real machine, and counts the moves that it has tried. */
export class Walker {
  readonly setup: SnakesSetup;
  readonly start: Trail;
  readonly totals: number[];
  tried = 0;
  readonly #decider: Decider<SnakesState, SnakesCommand, SnakesEvent, SnakesSetup>;

  constructor(setup: SnakesSetup) {
    const { dice } = setup.rules;
    this.setup = setup;
    this.start = { state: initialState(snakesAndLadders, setup) as SnakesState, length: 0 };
    this.totals = Array.from({ length: sixOf(setup.rules) - dice + 1 }, (_, index) => dice + index);
    this.#decider = new Decider(snakesAndLadders, setup);
  }

  /** The game must not be over. */
  roll(earlier: Trail, total: number): Extended {
    this.tried++;
    const length = earlier.length + 1;
    const move = this.#decider.play(
      earlier.state,
      ROLL,
      facesFor(total, this.setup.rules.dice),
      length,
    ) as SnakesMove;
    return { state: move.after, length, move, earlier };
  }

  everyRoll(earlier: Trail): Extended[] {
    return this.totals.map((total) => this.roll(earlier, total));
  }
}
