import { Decider, facesFor, type Game, initialState, isRefusal } from "@dicetrace/engine";
import { Contradiction, CUT_SHORT, type Seating, type ToldMove } from "@dicetrace/transcripts";
import { ROLL } from "../../game.ts";
import { sixOf } from "../../landing.ts";
import type { SnakesMove, SnakesSetup, SnakesState } from "../../types.ts";
import { diceEvidence } from "../dice-evidence.ts";
import { type Claim, type Detail, destinationOf, isVague, type RollClaim, type WinClaim } from "./claims.ts";
import { contradictionOf, type Disagreement } from "./disputes.ts";
import { type Followed, follow, hasFinished, type Script } from "./follow.ts";
import { hasStayed, squaresOf } from "./journey.ts";
import type { Transcript } from "./transcript.ts";

type Moves = Generator<ToldMove<SnakesMove>>;

interface Options {
  strict: boolean;
  warn(line: number, message: string): void;
}

const OVERSHOOT = "An overshoot by the smallest roll";
const WINNING_MOVE = "The smallest roll that wins";
const NO_SQUARES = "this roll cannot be read as a move, since no line says where the token went.";
const NO_ROLL = "this move cannot be read, since no line tells its roll, as others do.";

/** The file stops in the middle of a move. */
class CutShort extends Error {}

/** Plays a transcript's rolls through the game's machine, and holds each claim against the events. */
export class ClaimChecker implements Script {
  readonly transcript: Transcript;
  readonly #seating: Seating<SnakesSetup>;
  readonly #options: Options;
  readonly #decider: Decider;
  #state: SnakesState;
  #last: Followed | undefined;
  #moves = 0;
  /** The index of the claim in hand. */
  #next = 0;
  /** What was said of a move before its roll. */
  #early: Detail[] = [];
  /** The claims before this index are known to be followed by their roll. */
  #earlyUntil = 0;
  /** By seat, a move of which no line has said yet where it ended. */
  readonly #unconfirmed = new Map<number, { move: SnakesMove; line: number }>();

  constructor(game: Game, transcript: Transcript, seating: Seating<SnakesSetup>, options: Options) {
    this.transcript = transcript;
    this.#seating = seating;
    this.#options = options;
    this.#decider = new Decider(game, seating.setup);
    this.#state = initialState(game, seating.setup) as SnakesState;
  }

  seatOf({ name }: Claim): number | undefined {
    return name === undefined ? undefined : this.#seating.seats[name];
  }

  isBy(claim: Claim, seat: number): boolean {
    // Words that were taken for a name, but never roll, do not give a jump or a move to someone else.
    const mayBeAnyone = claim.kind === "jump" || (claim.kind === "move" && this.transcript.tellsRolls);
    return claim.name === undefined || (this.seatOf(claim) ?? (mayBeAnyone && seat)) === seat;
  }

  /** The good moves. It throws a `Contradiction` at a fault, and an `InputError` at a line that cannot be read. */
  *moves(): Moves {
    try {
      for (let claim = this.#claim; claim; claim = this.#claim) {
        if (claim.kind === "roll") yield* this.#toldRoll(claim);
        else if (claim.kind === "win") yield* this.#win(claim);
        else if (this.#startsMove(claim)) yield* this.#untoldRoll(claim);
        else this.#hold(claim);
      }
      this.#stopIfUnread();
      this.#refuseEarly();
    } catch (error) {
      if (!(error instanceof CutShort)) throw error;
      this.#options.warn(this.transcript.ending.last!.line, CUT_SHORT);
    }
  }

  get #claim(): Claim | undefined {
    return this.transcript.claims.at(this.#next);
  }

  #dispute(line: number, wrong: Disagreement, total?: number): Contradiction {
    const previous = wrong.about === "origin" ? this.#unconfirmed.get(wrong.seat)?.move : undefined;
    const dispute = { ...wrong, ...(previous && { previous }), line, state: this.#state, total };
    return contradictionOf(dispute, this.#seating.setup, this.#moves);
  }

  /** The move that a total would make. Nothing changes until it is accepted. */
  #decide(total: number, line: number, state = this.#state, seq = this.#moves + 1): SnakesMove {
    const move = this.#decider.play(state, ROLL, facesFor(total, this.#seating.setup.rules.dice), seq);
    if (isRefusal(move)) throw new Contradiction({ line, rule: move.rule, message: move.message });
    return move as SnakesMove;
  }

  #advance(move: SnakesMove): void {
    this.#state = move.after;
    this.#moves = move.seq;
  }

  *#toldRoll(roll: RollClaim): Moves {
    const { total, topFace = 0, line } = roll;
    const { setup } = this.#seating;
    yield* this.#missingTurns(roll, total);
    if (total < setup.rules.dice || total > sixOf(setup.rules) || topFace > setup.rules.sides)
      throw this.#dispute(line, { about: "roll", topFace }, total);
    const followed = follow(this.#decide(total, line), this.#early, this.#next + 1, this);
    this.#accept(followed, line, total);
    yield { move: followed.move, line, evidence: diceEvidence(followed.move.before, setup) };
  }

  /** A move without a roll. Some roll must give it. */
  *#untoldRoll(claim: Detail): Moves {
    const { line } = claim;
    yield* this.#missingTurns(claim);
    const tried: Followed[] = [];
    for (const followed of this.#eachRoll(this.#state, this.#moves + 1, claim)) {
      tried.push(followed);
      // Where a six rolls again, who moves next tells which of two rolls it was.
      const after = this.transcript.claims.at(followed.next);
      if (this.#fits(followed) && (!after || this.isBy(after, followed.move.after.player))) break;
    }
    const claimed = destinationOf(claim);
    const fitting = tried.filter((each) => this.#fits(each));
    const nearest =
      tried.find(
        ({ next, move }) => next > this.#next && claimed !== squaresOf(move)[0] && !isVague(claim),
      ) ?? tried.find(({ wrong }) => wrong?.about === "origin");
    const followed = (fitting.at(-1) === tried.at(-1) ? fitting.at(-1) : fitting[0]) ?? nearest;
    if (!followed) throw this.#dispute(line, { about: "no-roll", claimed });
    this.#accept(followed, line);
    yield { move: followed.move, line, evidence: "untold" };
  }

  #fits({ wrong, journey, next }: Followed): boolean {
    return !wrong && !journey.fallsShort && next > this.#next;
  }

  /** Follows the claims from the one in hand under every total: first the one that they suggest, then from the least. */
  *#eachRoll(state: SnakesState, seq: number, claim: Detail | WinClaim): Generator<Followed> {
    const { rules } = this.#seating.setup;
    const totals = Array.from({ length: sixOf(rules) - rules.dice + 1 }, (_, index) => rules.dice + index);
    const distance = claim.kind === "win" ? 0 : (destinationOf(claim) ?? 0) - state.positions[state.player]!;
    for (const total of totals.toSorted((a, b) => Number(b === distance) - Number(a === distance)))
      yield follow(this.#decide(total, claim.line, state, seq), this.#early, this.#next, this);
  }

  #accept(followed: Followed, line: number, total?: number): void {
    const { move, journey, wrong, next } = followed;
    const seat = move.before.player;
    if (wrong) throw this.#cutNumber(wrong) ?? this.#dispute(wrong.line, wrong, total);
    const isAllSaid = journey.isComplete || (journey.isUntold && hasStayed(move));
    if (!isAllSaid && next === this.transcript.claims.length) this.#stopIfUnread();
    if (journey.fallsShort)
      throw this.#dispute(journey.line, { about: "square", move, claimed: journey.reached! }, total);

    if (journey.isComplete || journey.originTold) this.#unconfirmed.delete(seat);
    for (const other of followed.confirmed) this.#unconfirmed.delete(other);
    if (!isAllSaid) this.#awaitSquare(followed, line);
    this.#advance(move);
    this.#last = followed;
    this.#next = next;
    this.#early = [];
  }

  /** Some programs say where a token is only at its next turn. Those that never do leave nothing to check. */
  #awaitSquare({ move, journey, next }: Followed, line: number): void {
    const seat = move.before.player;
    const { transcript } = this;
    if (journey.isUntold) {
      const earlier = this.#unconfirmed.get(seat);
      if (earlier) throw transcript.refusal(earlier.line, NO_SQUARES);
      if (!journey.originTold && !transcript.tellsPositions) {
        const isLast = next === transcript.claims.length && this.#moves > 0;
        throw isLast ? new CutShort() : transcript.refusal(line, NO_SQUARES);
      }
    }
    this.#unconfirmed.set(seat, { move, line });
  }

  /** Output that stops at a full buffer may stop inside a number: "to 2" for "to 24". */
  #cutNumber(wrong: Disagreement & { line: number }): CutShort | undefined {
    const { line, text, ended } = this.transcript.ending.last!;
    if (wrong.about !== "square" || wrong.line !== line || ended || this.#moves === 0) return undefined;
    const digits = String(wrong.claimed);
    const squares = squaresOf(wrong.move).slice(1);
    const mayGoOn = text.endsWith(digits) && squares.some((square) => String(square).startsWith(digits));
    return mayGoOn ? new CutShort() : undefined;
  }

  /** Call it when the claims have run out. Reading may have stopped before the file did. */
  #stopIfUnread(): void {
    const { unread, isCut } = this.transcript.ending;
    if (unread) throw isCut && this.#moves > 0 ? new CutShort() : unread;
  }

  /** The overshoots, each by the smallest roll, that would bring the turn to a claim's player. */
  #overshootsBefore(claim: Claim): { moves: SnakesMove[]; arrives: boolean } {
    const { board, rules, players } = this.#seating.setup;
    const moves: SnakesMove[] = [];
    let state = this.#state;
    while (!this.isBy(claim, state.player)) {
      const total = Math.max(rules.dice, board.size - state.positions[state.player]! + 1);
      const mayOvershoot = total <= sixOf(rules) && moves.length < players.length;
      const move = mayOvershoot && this.#decide(total, claim.line, state, this.#moves + moves.length + 1);
      if (!move || !hasStayed(move) || move.after.player === state.player) return { moves, arrives: false };
      moves.push(move);
      state = move.after;
    }
    return { moves, arrives: true };
  }

  /** Many programs print nothing for an overshoot. */
  *#missingTurns(claim: Claim, total?: number): Moves {
    const { line } = claim;
    if (this.#state.over) throw this.#dispute(line, { about: "move-after-win" }, total);
    if (this.isBy(claim, this.#state.player)) return;
    const { moves, arrives } = this.#overshootsBefore(claim);
    if (!this.#options.strict) yield* this.#assume(moves, line);
    if (arrives && !this.#options.strict) return;
    const excusable = this.#options.strict && moves.length > 0;
    throw this.#dispute(line, { about: "turn", name: this.transcript.names[claim.name!]!, excusable }, total);
  }

  *#assume(overshoots: readonly SnakesMove[], line: number): Moves {
    for (const move of overshoots) {
      this.#advance(move);
      yield { move, line, assumption: OVERSHOOT, evidence: "untold" };
    }
  }

  /** Many programs print nothing for the winning move either. */
  *#win(claim: WinClaim): Moves {
    const { line } = claim;
    const { winners, finished } = this.#state;
    if ([...winners, ...finished].some((seat) => this.isBy(claim, seat)) || this.#comesBeforeItsMove(claim)) {
      this.#next++;
      return;
    }
    const { moves, arrives } = this.#overshootsBefore(claim);
    const state = moves.at(-1)?.after ?? this.#state;
    const mayWin = arrives && !state.over && !this.#winsByOvershoot(claim, moves.length > 0);
    const rolls = mayWin ? [...this.#eachRoll(state, this.#moves + moves.length + 1, claim)] : [];
    const winning = rolls.find((each) => this.#fits(each));
    if (!winning || this.#options.strict) {
      const name = claim.name === undefined ? undefined : this.transcript.names[claim.name];
      throw this.#dispute(line, {
        about: "win",
        name,
        seat: this.seatOf(claim),
        excusable: winning !== undefined,
      });
    }
    yield* this.#assume(moves, line);
    this.#accept(winning, line);
    yield { move: winning.move, line, assumption: WINNING_MOVE, evidence: "untold" };
  }

  /** A win straight after a told overshoot is the program's word on that roll, not on a silent later one. */
  #winsByOvershoot(claim: WinClaim, needsSilentOvershoots: boolean): boolean {
    const last = this.#last;
    if (!last || !hasStayed(last.move) || !this.isBy(claim, last.move.before.player)) return false;
    return last.journey.isUntold || needsSilentOvershoots || claim.name === undefined;
  }

  /** A program may announce the win from inside the move, and print the move after it. */
  #comesBeforeItsMove(claim: WinClaim): boolean {
    const roll = this.transcript.claims.at(this.#next + 1);
    if (roll?.kind !== "roll" || this.#state.over || (claim.name ?? roll.name) !== roll.name) return false;
    const { moves, arrives } = this.#overshootsBefore(roll);
    const state = moves.at(-1)?.after ?? this.#state;
    const move = this.#decider.play(state, ROLL, facesFor(roll.total, this.#seating.setup.rules.dice), 1);
    return arrives && !isRefusal(move) && hasFinished(move.after as SnakesState, state.player);
  }

  /** Whether a claim that belongs to no roll tells a move of its own. */
  #startsMove(claim: Detail): boolean {
    if (isVague(claim) || this.#isSettled(claim)) return false;
    if (!this.transcript.tellsRolls) return true;
    // Where rolls are told, only a stay or a last move may go without one.
    const ends = destinationOf(claim) === this.#seating.setup.board.size && claim.kind !== "jump";
    const stays = claim.kind === "move" && claim.stays === true;
    return claim.name !== undefined && (ends || stays) && !this.#leadsToRoll(claim);
  }

  /** Whether a claim only says where a token is already. */
  #isSettled(claim: Detail): boolean {
    const seat = this.seatOf(claim);
    const { positions, over } = this.#state;
    if (claim.name !== undefined && seat === undefined) return claim.kind === "position";
    if (claim.kind === "position" && (over || (seat !== undefined && hasFinished(this.#state, seat))))
      return true;
    if (claim.kind === "jump") return false;
    const square = claim.kind === "move" ? (claim.to ?? claim.from) : claim.square;
    if (square !== positions[seat ?? this.#state.player]) return false;
    if (claim.kind === "position" || (claim.to === undefined && !claim.stays)) return true;
    const wasCaptured = this.#last?.move.events.some(
      (event) => event.type === "Captured" && event.player === seat,
    );
    return wasCaptured === true;
  }

  #leadsToRoll(claim: Detail): boolean {
    if (this.#next < this.#earlyUntil) return true;
    for (let index = this.#next + 1; ; index++) {
      const later = this.transcript.claims.at(index);
      if (!later || (later.name ?? claim.name) !== claim.name) return false;
      if (later.kind !== "roll") continue;
      this.#earlyUntil = index;
      return true;
    }
  }

  #hold(claim: Detail): void {
    if (this.#isSettled(claim)) this.#unconfirmed.delete(this.seatOf(claim) ?? this.#state.player);
    else if (claim.kind === "move" && !isVague(claim) && !this.#leadsToRoll(claim))
      this.#refuseRollless(claim);
    else if (!isVague(claim)) this.#early.push(claim);
    this.#next++;
  }

  #refuseRollless({ line }: Detail): never {
    if (this.#state.over) throw this.#dispute(line, { about: "move-after-win" });
    throw this.transcript.refusal(line, NO_ROLL);
  }

  /** What still waits for a roll at the end is about no move. */
  #refuseEarly(): void {
    for (const claim of this.#early) {
      if (claim.kind === "jump") throw this.#dispute(claim.line, { about: "jump", claim });
      const seat = this.seatOf(claim);
      if (claim.kind === "position" && seat !== undefined)
        throw this.#dispute(claim.line, { about: "origin", seat, claimed: claim.square });
    }
  }
}
