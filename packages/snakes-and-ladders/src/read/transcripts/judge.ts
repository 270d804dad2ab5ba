import {
  CaseCounter,
  facesFor,
  InputError,
  isRefusal,
  listed,
  Match,
  type Move,
  recorded,
} from "@dicetrace/engine";
import type { MarkedFault } from "@dicetrace/replay";
import { ROLL, snakesAndLadders } from "../../game.ts";
import { overshoots, sixOf } from "../../landing.ts";
import type { SnakesMove, SnakesSetup, SnakesState } from "../../types.ts";
import { Breach, noSuchJump, wrongJump, wrongSquare } from "./breaches.ts";
import type { Claim } from "./claims.ts";
import { Journey } from "./journey.ts";
import type { Transcript } from "./transcript.ts";

/** A setup, and the seat in it of each of a transcript's names. */
export interface Seating {
  setup: SnakesSetup;
  seats: (number | undefined)[];
}

/** Plays a transcript's rolls through the machine, and holds each claim against the events. */
export class Judge {
  fault: MarkedFault | null = null;
  /** The lines before which a silent overshoot was assumed. */
  readonly assumed: number[] = [];
  readonly cases = new CaseCounter(snakesAndLadders);
  good = { moves: 0, over: false };
  winTold = false;
  /** The line of the roll in hand. */
  line = 0;

  readonly #transcript: Transcript;
  readonly #seating: Seating;
  readonly #strict: boolean;
  readonly #match: Match;
  #next = 0;
  /** Jumps that were told before the move that makes them. */
  #early: Claim[] = [];

  constructor(transcript: Transcript, seating: Seating, strict: boolean) {
    this.#transcript = transcript;
    this.#seating = seating;
    this.#strict = strict;
    this.#match = new Match(snakesAndLadders, seating.setup);
  }

  /** The good moves. When they end, `fault` says whether a claim was the reason. */
  *moves(): Generator<Move> {
    try {
      for (let claim = this.#take(); claim; claim = this.#take()) {
        if (claim.kind === "win") this.#win(claim);
        else if (claim.kind === "jump") this.#early.push(claim);
        else if (claim.kind === "roll") {
          this.line = claim.line;
          while (this.#isOutOfTurn(claim)) yield this.#accept(this.#assumeOvershoot(claim));
          yield this.#accept(this.#roll(claim));
        }
      }
      if (this.#early[0]) throw noSuchJump(this.#early[0]);
    } catch (error) {
      if (!(error instanceof Breach)) throw error;
      this.fault = { ...error.fault, seq: this.good.moves + 1 };
    }
  }

  finish(): this {
    for (const _move of this.moves());
    return this;
  }

  get #state(): SnakesState {
    return this.#match.state as SnakesState;
  }

  get #name(): string {
    return this.#seating.setup.players[this.#state.player]!;
  }

  /** The next claim, if it may belong to the move in hand. */
  get #sequel(): Claim | undefined {
    const claim = this.#transcript.claims.at(this.#next);
    return claim?.kind === "jump" || claim?.kind === "rest" ? claim : undefined;
  }

  #take(): Claim | undefined {
    return this.#transcript.claims.at(this.#next++);
  }

  #isBy({ name }: Claim, seat: number): boolean {
    return name === undefined || this.#seating.seats[name] === seat;
  }

  #accept(move: SnakesMove): Move {
    this.cases.add(move);
    this.good = { moves: move.seq, over: move.after.over };
    return recorded(move);
  }

  #play(total: number, line: number): SnakesMove {
    const move = this.#match.play(ROLL, facesFor(total, this.#seating.setup.rules.dice));
    if (isRefusal(move)) throw new Breach(line, move.rule, move.message);
    return move as SnakesMove;
  }

  #isOutOfTurn(claim: Claim): boolean {
    const { over, winners, player } = this.#state;
    if (!over) return !this.#isBy(claim, player);
    throw new Breach(
      claim.line,
      "win",
      `${this.#seating.setup.players[winners[0]!]} has won already, so no move may follow.`,
    );
  }

  /** The smallest roll that leaves the player to move in place for passing the last square. */
  #smallestOvershoot(): number | undefined {
    const { setup } = this.#seating;
    const from = this.#state.positions[this.#state.player]!;
    const total = Math.max(setup.rules.dice, setup.board.size - from + 1);
    return total <= sixOf(setup.rules) && overshoots(setup, from, total) ? total : undefined;
  }

  #assumeOvershoot(claim: Claim): SnakesMove {
    const { players, rules } = this.#seating.setup;
    const total = this.#smallestOvershoot();
    const endsTurn = total !== undefined && (total < sixOf(rules) || rules.six === "plain");
    if (!endsTurn || this.#strict) {
      const order = players.length > 2 ? ` The players are ${listed(players)}.` : "";
      const excuse = endsTurn ? ` ${this.#name} may have overshot, but --strict wants every turn told.` : "";
      const message = `${this.#transcript.names[claim.name!]} rolls, but it is ${this.#name}'s turn.${order}${excuse}`;
      throw new Breach(claim.line, "turn-order", message);
    }
    if (this.assumed.at(-1) !== claim.line) this.assumed.push(claim.line);
    return this.#play(total, claim.line);
  }

  #roll(claim: Claim): SnakesMove {
    const { rules } = this.#seating.setup;
    const [name, origin, line] = [
      this.#name,
      this.#state.positions[this.#state.player]!,
      claim.squaresLine ?? claim.line,
    ];
    const total = claim.total ?? this.#smallestOvershoot();
    if (total === undefined)
      throw new Breach(
        line,
        "move",
        `${name} stays on ${origin}, but no roll from there passes the last square.`,
      );
    if (total < rules.dice || total > sixOf(rules)) {
      throw new Breach(
        claim.line,
        "die",
        `${name} rolls a ${total}, but a roll is from ${rules.dice} to ${sixOf(rules)}.`,
      );
    }
    if ((claim.topFace ?? 0) > rules.sides)
      throw new Breach(
        claim.line,
        "die",
        `${name} rolls a ${claim.topFace} on a die with ${rules.sides} sides.`,
      );
    if (claim.from !== undefined && claim.from !== origin) {
      const rule =
        origin === rules.start && this.#match.moves < this.#state.positions.length ? "start" : "move";
      throw new Breach(line, rule, `${name} stands on ${origin}, but the line moves from ${claim.from}.`, {
        claimed: claim.from,
        right: origin,
      });
    }
    const move = this.#play(total, claim.line);
    const claimed = claim.to ?? (claim.stays ? origin : undefined);
    if (claimed !== undefined || this.#sequel || this.#early.length > 0) this.#follow(move, claimed, line);
    else this.#checkUntold(move, line);
    return move;
  }

  /** Holds the square on a move's line, and the lines told around it, against the move's hops. */
  #follow(move: SnakesMove, claimed: number | undefined, line: number): void {
    const journey = new Journey(move, line);
    if (claimed !== undefined && !journey.landsOn(claimed)) throw wrongSquare(move, claimed, line);

    const takes = (jump: Claim) => this.#isBy(jump, move.before.player) && journey.takes(jump);
    const wrongEarly = this.#early.splice(0).find((jump) => !takes(jump));
    if (wrongEarly) throw noSuchJump(wrongEarly);

    let lastLine = line;
    for (let claim = this.#sequel; claim; claim = this.#sequel) {
      if (claim.kind === "rest") {
        // Without a name it may be about the next player.
        const isMover = claim.name !== undefined && this.#isBy(claim, move.before.player);
        if (!journey.passes(claim) && isMover) throw this.#wrongRest(move, journey, claim);
      } else if (!takes(claim)) {
        const isNextPlayers = claim.line !== line && !move.after.over && this.#isBy(claim, move.after.player);
        if (claimed === journey.rest && isNextPlayers) break;
        const by = this.#isBy(claim, move.before.player) ? undefined : this.#transcript.names[claim.name!];
        throw wrongJump(move, claim, journey.nextHop, by);
      }
      this.#next++;
      if (claim.kind === "jump" || claim.to !== claimed) lastLine = claim.line;
    }
    if (journey.reached !== journey.rest) throw wrongSquare(move, journey.reached, lastLine);
  }

  #wrongRest(move: SnakesMove, journey: Journey, claim: Claim): Breach {
    if (claim.to !== journey.rest) return wrongSquare(move, claim.to!, claim.line);
    return wrongJump(move, claim, journey.nextHop);
  }

  /** A roll with no word of where the token went is all that some programs print for an overshoot or a win. */
  #checkUntold({ events, after }: SnakesMove, line: number): void {
    const winFollows = after.over && this.#transcript.claims.at(this.#next)?.kind === "win";
    if (winFollows || events.some((event) => event.type === "Stayed")) return;
    throw new InputError(
      'this roll cannot be read as a move, since no line says where the token went. A move is told like "Ann rolled a 4 and moved from 0 to 4".',
      { file: this.#transcript.file, line },
    );
  }

  #win(claim: Claim): void {
    const { positions, winners, finished } = this.#state;
    this.winTold = true;
    if ([...winners, ...finished].some((seat) => this.#isBy(claim, seat))) return;
    const seat = claim.name === undefined ? undefined : this.#seating.seats[claim.name];
    const who = claim.name === undefined ? "someone" : this.#transcript.names[claim.name];
    const truth =
      seat === undefined
        ? "no such player has finished"
        : `${who} stands on ${positions[seat]}, not on ${this.#seating.setup.board.size}`;
    throw new Breach(claim.line, "win", `the line says that ${who} wins, but ${truth}.`);
  }
}
