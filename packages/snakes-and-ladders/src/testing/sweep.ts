import { type Attempt, counted, grouped } from "@dicetrace/engine";
import {
  nodeAfter,
  type OnProgress,
  type SearchNode,
  type Sweep,
  type Swept,
  type Trial,
  type Walker,
} from "@dicetrace/testkit";
import { firstPositions } from "../landing.ts";
import { tokenState } from "../one-token.ts";
import type { SnakesSetup, SnakesState } from "../types.ts";
import { rollsByTotal } from "./rolls.ts";

const MOST_MOVES = 3_000_000;
/** Following every player's token takes about squares × players² moves. Past this many, only one token is followed. */
const MOST_MOVES_FOR_EVERY_SEAT = 100_000;

/** A game in which one token is followed, while the others only take their turns. */
interface Following {
  node: SearchNode;
  seat: number;
}

const stateOf = ({ state }: SearchNode) => state as SnakesState;

/**
 * Takes a token to every square that it can reach, by a short game, and tries every total there.
 * It leaves out where the other tokens stand, so it can finish where a search of all the states could not.
 * The graph of one token cannot serve, since properties are held to whole games, with every player's moves.
 */
export class SquareSweep implements Sweep {
  readonly #walker: Walker;
  readonly #setup: SnakesSetup;
  readonly #rolls: Attempt[];
  readonly #followsEverySeat: boolean;
  readonly #squares = new Set<number>();
  /** The states that a token reached, but in which its turn never came. */
  readonly #missed = new Set<string>();
  #yielded = 0;
  /** The other tokens' moves too. */
  #tried = 0;
  #finished = false;

  constructor(walker: Walker) {
    const setup = walker.setup as SnakesSetup;
    this.#walker = walker;
    this.#setup = setup;
    this.#rolls = rollsByTotal(setup);
    this.#followsEverySeat = setup.board.size * setup.players.length ** 2 <= MOST_MOVES_FOR_EVERY_SEAT;
  }

  *trials(onProgress: OnProgress): Generator<Trial> {
    const setup = this.#setup;
    const done = new Set<string>();
    let games: Following[] = firstPositions(setup).map((_, seat) => ({ node: this.#walker.start, seat }));
    if (!setup.positions && !this.#followsEverySeat) games = games.slice(0, 1);
    while (games.length > 0) {
      onProgress(this.#squares.size / setup.board.size);
      const longer: Following[] = [];
      const waiting = new Set<string>();
      for (const { node, seat } of games) {
        if (this.#tried > MOST_MOVES) return;
        const { positions, player, rolls } = stateOf(node);
        const token = tokenState(setup.rules, positions[seat]!, player === seat ? rolls : 0);
        const goal = `${token} ${this.#followsEverySeat ? seat : ""}`;
        const wait = `${token} ${seat} ${player}`;
        if (done.has(goal) || waiting.has(wait) || positions[seat] === setup.board.size) continue;
        if (player !== seat) {
          this.#missed.add(goal);
          const next = this.#idleMove(node, seat);
          if (!next) continue;
          longer.push({ node: next, seat });
          waiting.add(wait);
          continue;
        }
        done.add(goal);
        this.#missed.delete(goal);
        this.#squares.add(positions[seat]!);
        for (const trial of this.#roll(node, this.#rolls)) {
          this.#yielded++;
          yield trial;
          const next = nodeAfter(trial);
          if (next) longer.push({ node: next, seat });
        }
      }
      games = longer;
    }
    this.#finished = true;
  }

  coverage(): Swept {
    const gap = this.#gap();
    const squares = `${gap ? "" : "all "}${counted(this.#squares.size, "reachable square")}`;
    const who = this.#followsEverySeat ? "each player" : "one token";
    const done = `every total of the dice from ${squares}, by ${who} (${counted(this.#yielded, "move")})`;
    return { description: gap ? `${done}; ${gap}` : done, complete: !gap };
  }

  #gap(): string | undefined {
    if (this.#tried > MOST_MOVES && !this.#finished)
      return `it stopped at its budget of ${grouped(MOST_MOVES)} moves`;
    if (!this.#finished) return "it stopped at a failure";
    if (this.#missed.size === 0) return undefined;
    return `on ${counted(this.#missed.size, "more square")} another player won before the token's turn came`;
  }

  #roll(node: SearchNode, rolls: Attempt[]): Trial[] {
    this.#tried += rolls.length;
    return rolls.map((roll) => this.#walker.stepOffered(node, roll));
  }

  /** A move for a player who is only waiting: it should end the turn, leave `seat` alone and keep far from the finish. */
  #idleMove(node: SearchNode, seat: number): SearchNode | undefined {
    const { player, positions } = stateOf(node);
    const { board, rules } = this.#setup;
    const squareOf = (next: SearchNode) => stateOf(next).positions[player]!;
    const harmless = (rolls: Attempt[]) =>
      this.#roll(node, rolls)
        .flatMap((trial) => nodeAfter(trial) ?? [])
        .filter((next) => next.state.player !== player && stateOf(next).positions[seat] === positions[seat]);
    const [least] = harmless(this.#rolls.slice(0, 1));
    if (least && squareOf(least) <= Math.min(positions[player]! + rules.dice, board.size / 2)) return least;
    return harmless(this.#rolls).sort((a, b) => squareOf(a) - squareOf(b))[0];
  }
}
