import { Decider, facesFor, type Game, isRefusal } from "@dicetrace/engine";
import { Contradiction, type Seating } from "@dicetrace/transcripts";
import { ROLL } from "../../game.ts";
import { sixOf } from "../../landing.ts";
import type { SnakesMove, SnakesSetup, SnakesState } from "../../types.ts";
import { type Claim, type Detail, isVague } from "./claims.ts";
import { Wordings } from "./guesses.ts";
import type { Transcript } from "./transcript.ts";

/** A point in a game: the state after so many moves. */
export interface Point {
  state: SnakesState;
  moves: number;
}

export const pointAfter = ({ after, seq }: SnakesMove): Point => ({ state: after, moves: seq });

export const hasFinished = ({ winners, finished }: SnakesState, seat: number): boolean =>
  winners.includes(seat) || finished.includes(seat);

/** A transcript with its names seated, and the machine that it is held to. Of a game it remembers only which wordings tell squares. */
export class Script {
  readonly transcript: Transcript;
  readonly setup: SnakesSetup;
  /** What a roll can come to, from the least. */
  readonly totals: readonly number[];
  readonly wordings = new Wordings();
  readonly #seats: Seating["seats"];
  readonly #decider: Decider;

  constructor(game: Game, transcript: Transcript, { setup, seats }: Seating<SnakesSetup>) {
    const { dice } = setup.rules;
    this.transcript = transcript;
    this.setup = setup;
    this.totals = Array.from({ length: sixOf(setup.rules) - dice + 1 }, (_, index) => dice + index);
    this.#seats = seats;
    this.#decider = new Decider(game, setup);
  }

  claimAt(index: number): Claim | undefined {
    const claim = this.transcript.claims.at(index);
    if (claim?.kind === "position" && claim.guess && this.transcript.tellsRolls)
      claim.guessed = !this.wordings.trusts(claim.guess);
    return claim && this.transcript.isAnonymous ? { ...claim, name: undefined } : claim;
  }

  nameIn({ name }: Claim): string | undefined {
    return name === undefined ? undefined : this.transcript.names[name];
  }

  seatOf({ name }: Claim): number | undefined {
    return name === undefined ? undefined : this.#seats[name];
  }

  /** Whether a claim may be about this seat. One without a name may be about any. */
  isBy(claim: Claim, seat: number): boolean {
    if (claim.name === undefined) return true;
    const own = this.seatOf(claim);
    if (own !== undefined) return own === seat;
    // Words that were taken for a name, but never roll, do not give a jump or a move to someone else.
    return claim.kind === "jump" || (claim.kind === "move" && this.transcript.tellsRolls);
  }

  /** Whether it puts a player who has not finished on the last square, which is too high for a rank. */
  isFalseFinish(claim: Detail, state: SnakesState): boolean {
    const seat = this.seatOf(claim);
    if (claim.kind !== "position" || isVague(claim) || seat === undefined || hasFinished(state, seat))
      return false;
    return claim.square === this.setup.board.size && claim.square > this.setup.players.length;
  }

  /** Whether a claim cannot be wrong. A jump without its ends can, where the rolls are told. */
  isTooVague(claim: Detail): boolean {
    return isVague(claim) && !(claim.kind === "jump" && claim.isSure && this.transcript.tellsRolls);
  }

  /** The move that a total makes. A variant may refuse it, and `line` is then at fault. */
  decide({ state, moves }: Point, total: number, line: number): SnakesMove {
    const move = this.#decider.play(state, ROLL, facesFor(total, this.setup.rules.dice), moves + 1);
    if (isRefusal(move)) throw new Contradiction({ line, rule: move.rule, message: move.message });
    return move as SnakesMove;
  }
}
