import { type Game, initialState } from "@dicetrace/engine";
import { type Contradiction, CUT_SHORT, type Seating, type ToldMove } from "@dicetrace/transcripts";
import type { SnakesMove, SnakesSetup, SnakesState } from "../../types.ts";
import { diceEvidence } from "../dice-evidence.ts";
import { type Claim, type Detail, destinationOf, type RollClaim, type WinClaim } from "./claims.ts";
import { contradictionOf, type WrongClaim } from "./faults.ts";
import { type Followed, follow } from "./follow.ts";
import { hasStayed, squaresOf } from "./journey.ts";
import { LooseClaims } from "./loose-claims.ts";
import { hasFinished, type Point, pointAfter, Script } from "./script.ts";
import type { Transcript } from "./transcript.ts";
import { inferredMove, silentTurnsBefore } from "./untold-rolls.ts";

type Moves = Generator<ToldMove<SnakesMove>>;

const OVERSHOOT = "An overshoot by the smallest roll";
const ROUND_TRIP = "A roll that ends where it began";
const WINNING_MOVE = "The smallest roll that wins";
const NO_SQUARES = "this roll cannot be read as a move, since no line says where the token went.";
const UNSURE_SQUARE =
  "this line cannot be read for sure: it may say where the token went, and no other does.";
const UNSURE_WIN = "this line cannot be read for sure: if it says who won this game, it is wrong.";
const NO_ROLL = "this move cannot be read, since no line tells its roll, as others do.";

/** The file stops in the middle of a move. */
class CutShort extends Error {}

/** Plays a transcript's rolls through the game's machine, and holds each claim against the events. */
export class ClaimChecker {
  readonly #script: Script;
  readonly #loose: LooseClaims;
  readonly #strict: boolean;
  #leaveOut: ((line: number) => void) | undefined;
  /** By seat, the line of its last move. */
  readonly #lastLines: number[];
  #point: Point;
  #last: Followed | undefined;
  /** Whether a line that was understood has given a square of some move. */
  #hasPlacedToken = false;
  /** The index of the claim in hand. */
  #next = 0;
  /** What was said of a move before its roll. */
  #early: Detail[] = [];
  /** By seat, a move of which no line has said yet where it ended. */
  readonly #unconfirmed = new Map<number, { move: SnakesMove; line: number }>();

  constructor(game: Game, transcript: Transcript, seating: Seating<SnakesSetup>, strict: boolean) {
    this.#script = new Script(game, transcript, seating);
    this.#loose = new LooseClaims(this.#script);
    this.#strict = strict;
    this.#lastLines = seating.setup.players.map(() => 0);
    this.#point = { state: initialState(game, seating.setup) as SnakesState, moves: 0 };
  }

  /** The good moves. It throws a `Contradiction` at a fault, and an `InputError` at a line that cannot be read. */
  *moves(warn?: (line: number, message: string) => void, leaveOut?: (line: number) => void): Moves {
    this.#leaveOut = leaveOut;
    const script = this.#script;
    try {
      for (let claim = script.claimAt(0); claim; claim = script.claimAt(this.#next)) {
        if (claim.kind === "roll") yield* this.#roll(claim);
        else if (claim.kind === "win") yield* this.#win(claim);
        else yield* this.#detail(claim);
      }
      this.#stopIfUnread();
      this.#refuseEarly();
      // Until the first player's turn has come again, a line that was left out may be another player's move.
      const { state, moves } = this.#point;
      if (!state.over && moves <= state.positions.length) this.#refuseSuspect(Math.max(...this.#lastLines));
    } catch (error) {
      if (!(error instanceof CutShort)) throw error;
      warn?.(script.transcript.ending.last!.line, CUT_SHORT);
    }
  }

  *#roll(roll: RollClaim): Moves {
    const { total, topFace = 0, line } = roll;
    const script = this.#script;
    yield* this.#turnsBefore(roll, total);
    const isPossible =
      total >= script.totals[0]! && total <= script.totals.at(-1)! && topFace <= script.setup.rules.sides;
    if (!isPossible) throw this.#fault(line, { about: "roll", topFace }, total);
    const move = script.decide(this.#point, total, line);
    this.#accept(this.#followRoll(move), line, total);
    yield { move, line, evidence: diceEvidence(move.before, script.setup) };
  }

  /** A move's lines are gone through again if it shows that one of them tells a square. */
  #followRoll(move: SnakesMove): Followed {
    const { wordings, transcript } = this.#script;
    const followLines = () => follow(move, this.#early, this.#next + 1, this.#script);
    const followed = followLines();
    const toldElsewhere = followed.isPlaced || transcript.tellsPositions;
    return wordings.learnFrom(move, followed.guesses, toldElsewhere) ? followLines() : followed;
  }

  *#detail(claim: Detail): Moves {
    const { line } = claim;
    const { state } = this.#point;
    const purpose = this.#loose.purposeOf(claim, this.#next, state, this.#last?.move);
    if (purpose === "move") return yield* this.#moveWithoutRoll(claim);
    if (purpose === "lacks its roll") {
      if (state.over) throw this.#fault(line, { about: "move-after-win" });
      throw this.#script.transcript.refusal(line, NO_ROLL);
    }
    if (purpose === "confirms") this.#unconfirmed.delete(this.#script.seatOf(claim) ?? state.player);
    if (purpose === "early") this.#early.push(claim);
    this.#next++;
  }

  *#moveWithoutRoll(claim: Detail): Moves {
    const { line } = claim;
    yield* this.#turnsBefore(claim);
    const { fits, nearest } = inferredMove(this.#script, this.#point, this.#early, this.#next);
    const followed = fits ?? nearest;
    if (!followed) throw this.#fault(line, { about: "no-roll", claimed: destinationOf(claim) });
    this.#accept(followed, line);
    yield { move: followed.move, line, evidence: "untold" };
  }

  /** Many programs print nothing for an overshoot. */
  *#turnsBefore(claim: Claim, total?: number): Moves {
    const { line } = claim;
    if (this.#point.state.over) throw this.#fault(line, { about: "move-after-win" }, total);
    const { moves, arrival } = silentTurnsBefore(this.#script, this.#point, claim);
    const excusable = this.#strict && moves.length > 0;
    if (!excusable) yield* this.#assume(moves, line);
    if (excusable || !arrival)
      throw this.#fault(line, { about: "turn", name: this.#script.nameIn(claim)!, excusable }, total);
  }

  *#assume(moves: readonly SnakesMove[], line: number): Moves {
    for (const move of moves) {
      this.#point = pointAfter(move);
      yield { move, line, assumption: hasStayed(move) ? OVERSHOOT : ROUND_TRIP, evidence: "untold" };
    }
  }

  /** Many print nothing for the winning move either. */
  *#win(claim: WinClaim): Moves {
    const { line } = claim;
    const script = this.#script;
    const { winners, finished, over } = this.#point.state;
    const isOnlyACheer = claim.isCheer && (!over || this.#last?.isWinTold);
    const isTrue = [...winners, ...finished].some((seat) => script.isBy(claim, seat));
    if (isOnlyACheer || isTrue || this.#precedesItsMove(claim)) {
      this.#next++;
      return;
    }
    if (over) throw this.#falseWin(claim, false);
    const { moves, arrival } = silentTurnsBefore(script, this.#point, claim);
    const mayWin = arrival && !claim.isUnsure && !this.#winsByOvershoot(claim, moves.length > 0);
    const winning = mayWin ? inferredMove(script, arrival, this.#early, this.#next).fits : undefined;
    if (!winning || this.#strict) throw this.#falseWin(claim, winning !== undefined);
    yield* this.#assume(moves, line);
    this.#accept(winning, line);
    yield { move: winning.move, line, assumption: WINNING_MOVE, evidence: "untold" };
  }

  #falseWin(claim: WinClaim, excusable: boolean): Error {
    const script = this.#script;
    if (claim.isUnsure) return script.transcript.refusal(claim.line, UNSURE_WIN);
    return this.#fault(claim.line, {
      about: "win",
      name: script.nameIn(claim),
      seat: script.seatOf(claim),
      excusable,
    });
  }

  /** A win straight after a told overshoot is the program's word on that roll, not on a silent later one. */
  #winsByOvershoot(claim: WinClaim, needsSilentTurns: boolean): boolean {
    const last = this.#last;
    if (!last || !hasStayed(last.move) || !this.#script.isBy(claim, last.move.before.player)) return false;
    return last.journey.isUntold || needsSilentTurns || claim.name === undefined;
  }

  /** A program may announce the win from inside the move, and print the move after it. */
  #precedesItsMove(claim: WinClaim): boolean {
    const script = this.#script;
    const roll = script.claimAt(this.#next + 1);
    if (roll?.kind !== "roll" || (claim.name ?? roll.name) !== roll.name) return false;
    if (this.#point.state.over || !script.totals.includes(roll.total)) return false;
    const { arrival } = silentTurnsBefore(script, this.#point, roll);
    return (
      arrival !== undefined &&
      hasFinished(script.decide(arrival, roll.total, roll.line).after, arrival.state.player)
    );
  }

  /** Takes a move, unless the lines about it are wrong or stop short. */
  #accept(followed: Followed, line: number, total?: number): void {
    const { move, journey, wrong, next, confirmed } = followed;
    if (wrong) throw this.#mayBeCutNumber(wrong) ? new CutShort() : this.#fault(wrong.line, wrong, total);
    if (!journey.hasEnded && !this.#script.claimAt(next)) this.#stopIfUnread();
    if (
      journey.fallsShort ||
      (journey.isUntold &&
        !journey.hasEnded &&
        !journey.originTold &&
        !this.#script.transcript.tellsPositions)
    )
      this.#refuseSuspect(line, this.#script.claimAt(next)?.line);
    if (journey.fallsShort)
      throw this.#fault(
        journey.line,
        { about: "square", move, claimed: journey.reached!, originTold: journey.originTold },
        total,
      );

    if (journey.isComplete || journey.originTold) this.#unconfirmed.delete(move.before.player);
    for (const seat of confirmed) this.#unconfirmed.delete(seat);
    this.#hasPlacedToken ||= followed.isPlaced;
    if (!journey.hasEnded || !this.#hasPlacedToken) this.#refuseUnsureSquare(followed);
    if (!journey.hasEnded) this.#awaitSquare(followed, line);
    for (const each of followed.leftOut) this.#leaveOut?.(each);
    this.#lastLines[move.before.player] = line;
    this.#point = pointAfter(move);
    this.#last = followed;
    this.#next = next;
    this.#early = [];
  }

  /** A line that looks like a move's only square, and is not the right one, is neither a sure fault nor noise. */
  #refuseUnsureSquare({ journey, guesses }: Followed): void {
    const { transcript, wordings } = this.#script;
    if (!journey.isUntold || journey.originTold || transcript.tellsPositions) return;
    const unsure = guesses.find(({ guess }) => wordings.mayTellSquare(guess!));
    if (unsure) throw transcript.refusal(unsure.line, UNSURE_SQUARE);
  }

  /** Some programs say where a token is only at its next turn. Those that never do leave nothing to check. */
  #awaitSquare({ move, journey, next }: Followed, line: number): void {
    const { transcript, wordings } = this.#script;
    const { refusal, tellsPositions } = transcript;
    const earlier = this.#unconfirmed.get(move.before.player);
    if (journey.isUntold && earlier) throw refusal(earlier.line, NO_SQUARES);
    if (journey.isUntold && !journey.originTold && !tellsPositions) {
      const isLast = !this.#script.claimAt(next) && this.#point.moves > 0;
      if (isLast || !wordings.trustsAny) throw isLast ? new CutShort() : refusal(line, NO_SQUARES);
    }
    this.#unconfirmed.set(move.before.player, { move, line });
  }

  /** Output that stops at a full buffer may stop inside a number: "to 2" for "to 24". */
  #mayBeCutNumber(wrong: WrongClaim & { line: number }): boolean {
    const { line, text, ended } = this.#script.transcript.ending.last!;
    if (wrong.about !== "square" || wrong.line !== line || ended || this.#point.moves === 0) return false;
    const digits = String(wrong.claimed);
    const onTheWay = squaresOf(wrong.move).slice(1);
    return text.endsWith(digits) && onTheWay.some((square) => String(square).startsWith(digits));
  }

  /** Call it when the claims have run out. Reading may have stopped before the file did. */
  #stopIfUnread(): void {
    const { unread, isCut } = this.#script.transcript.ending;
    if (unread) throw isCut && this.#point.moves > 0 ? new CutShort() : unread;
  }

  #refuseSuspect(first: number, last?: number): void {
    const { unsure, unreadable } = this.#script.transcript;
    const suspect = unsure.suspectBetween(first, last);
    if (suspect) throw unreadable(suspect);
  }

  /** What still waits for a roll at the end is about no move. */
  #refuseEarly(): void {
    for (const claim of this.#early) {
      if (claim.kind === "jump") throw this.#fault(claim.line, { about: "jump", claim });
      const seat = this.#script.seatOf(claim);
      if (claim.kind === "position" && seat !== undefined)
        throw this.#fault(claim.line, { about: "origin", seat, claimed: claim.square });
    }
  }

  #fault(line: number, wrong: WrongClaim, total?: number): Contradiction {
    const { state, moves } = this.#point;
    // A move from the right square can be judged alone. Any other fault may come of a line in the last round.
    const standsAlone = wrong.about === "square" && wrong.originTold;
    if (!standsAlone) this.#refuseSuspect(Math.min(...this.#lastLines), line);
    const previous = wrong.about === "origin" && this.#unconfirmed.get(wrong.seat)?.move;
    return contradictionOf(
      { ...wrong, ...(previous && { previous }), line, state, total },
      this.#script.setup,
      moves,
    );
  }
}
