import { CaseCounter, facesFor, isRefusal, listed, Match, type Move, recorded, sum } from "@dicetrace/engine";
import type { MarkedFault } from "@dicetrace/replay";
import { isHop, journeyOf } from "../../events.ts";
import { ROLL, snakesAndLadders } from "../../game.ts";
import { overshoots, sixOf } from "../../landing.ts";
import { describe } from "../../telling.ts";
import type { Hop, SnakesMove, SnakesSetup, SnakesState } from "../../types.ts";
import type { Claim } from "./claims.ts";
import type { Transcript } from "./transcript.ts";

/** A setup, and the seat in it of each of a transcript's names. */
export interface Seating {
  setup: SnakesSetup;
  seats: (number | undefined)[];
}

class Breach extends Error {
  readonly fault: Omit<MarkedFault, "seq">;

  constructor(line: number, rule: string, message: string, squares?: MarkedFault["squares"]) {
    super(message);
    this.fault = { line, rule, message, squares };
  }
}

const HOP_TYPES = { snake: "Bitten", ladder: "Climbed" };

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
        else {
          this.line = claim.line;
          while (this.#isOutOfTurn(claim)) yield this.#accept(this.#assumeOvershoot(claim));
          yield this.#accept(this.#roll(claim));
        }
      }
      if (this.#early[0]) throw this.#noSuchJump(this.#early[0]);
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
    if (claim.from !== undefined && claim.from !== origin) {
      const rule =
        origin === rules.start && this.#match.moves < this.#state.positions.length ? "start" : "move";
      throw new Breach(line, rule, `${name} stands on ${origin}, but the line moves from ${claim.from}.`, {
        claimed: claim.from,
        right: origin,
      });
    }
    const move = this.#play(total, claim.line);
    this.#follow(move, claim.to ?? (claim.stays ? origin : undefined), line);
    return move;
  }

  /** Holds the square on a move's line, and the jumps told around it, against the move's hops. */
  #follow(move: SnakesMove, claimed: number | undefined, line: number): void {
    const hops = move.events.filter(isHop);
    const { from: origin, to: rest } = journeyOf(move.events)!;
    const jumpFollows = () => this.#transcript.claims.at(this.#next)?.kind === "jump";
    /** The last hop that has been told. */
    let told = claimed === rest ? 0 : hops.findIndex((hop) => hop.to === (claimed ?? hop.to));
    if (claimed !== rest && (told < 0 || !jumpFollows()))
      throw this.#wrongSquare(move, claimed ?? origin, line);

    const fits = (jump: Claim) => {
      const at = hops.findIndex((hop, index) => index > told && (hop.type !== "Bounced" || !jump.jumpKind));
      const hop = hops[at];
      const starts =
        hop && [hop.from, jump.line === line ? origin : hop.from].includes(jump.from ?? hop.from);
      if (
        !starts ||
        (jump.jumpKind && hop.type !== HOP_TYPES[jump.jumpKind]) ||
        !this.#isBy(jump, hop.player)
      )
        return false;
      if ((jump.to ?? hop.to) === hop.to) told = at;
      else if (jump.to === rest) told = hops.length - 1;
      else return false;
      return true;
    };
    const wrongEarly = this.#early.splice(0).find((jump) => !fits(jump));
    if (wrongEarly) throw this.#noSuchJump(wrongEarly);

    let lastLine = line;
    while (jumpFollows()) {
      const jump = this.#transcript.claims.at(this.#next)!;
      if (!fits(jump)) {
        const mayBeEarly =
          claimed === rest && jump.line !== line && !move.after.over && this.#isBy(jump, move.after.player);
        if (mayBeEarly) break;
        throw this.#wrongJump(move, jump, hops[told + 1]);
      }
      this.#next++;
      lastLine = jump.line;
    }
    if (claimed !== rest && told < hops.length - 1) throw this.#wrongSquare(move, hops[told]!.to, lastLine);
  }

  #whatHappens({ events, setup }: SnakesMove): string {
    const told = events.filter((event) => isHop(event) || event.type === "Stayed");
    return `By the rules, ${told.map((event) => describe(event, setup)).join("; ")}.`;
  }

  #wrongSquare(move: SnakesMove, claimed: number, line: number): Breach {
    const { from, to: right } = journeyOf(move.events)!;
    const steps = move.events.filter((event) => isHop(event) || event.type === "Stayed");
    const stoppedAt = steps.findIndex((event) => isHop(event) && event.to === claimed);
    const { rule } = steps[stoppedAt + 1 || steps.length - 1]!;
    const claim = `${move.setup.players[move.before.player]} rolls a ${sum(move.faces)} on ${from} and should end on ${right}, but the line says ${claimed}.`;
    return new Breach(line, rule!, rule === "move" ? claim : `${claim} ${this.#whatHappens(move)}`, {
      claimed,
      right,
    });
  }

  #wrongJump(move: SnakesMove, jump: Claim, hop: Hop | undefined): Breach {
    const right = hop?.to ?? journeyOf(move.events)!.to;
    const message = `the line tells of ${jumpInWords(jump)}. ${this.#whatHappens(move)}`;
    return new Breach(jump.line, hop?.rule ?? jump.jumpKind ?? "move", message, {
      claimed: jump.to ?? jump.from!,
      right,
    });
  }

  #noSuchJump(jump: Claim): Breach {
    return new Breach(
      jump.line,
      jump.jumpKind ?? "move",
      `the line tells of ${jumpInWords(jump)}, but no move beside it takes one.`,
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

function jumpInWords({ jumpKind, from, to }: Claim): string {
  return `a ${jumpKind ?? "jump"}${from === undefined ? "" : ` from ${from}`}${to === undefined ? "" : ` to ${to}`}`;
}
