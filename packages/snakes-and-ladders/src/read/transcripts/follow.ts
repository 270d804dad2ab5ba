// Holds the lines around one roll against the move that the rules make of it.
import { sum } from "@dicetrace/engine";
import { passesEnd } from "../../landing.ts";
import type { SnakesMove } from "../../types.ts";
import {
  type Detail,
  destinationOf,
  type Guess,
  isVague,
  type MoveClaim,
  type PositionClaim,
} from "./claims.ts";
import type { WrongClaim } from "./faults.ts";
import { hasStayed, Journey, originOf, squaresOf } from "./journey.ts";
import { hasFinished, type Script } from "./script.ts";

export interface Followed {
  move: SnakesMove;
  journey: Journey;
  /** The index of the first claim that is no part of this move. */
  next: number;
  /** The other seats whose squares a line bore out. */
  confirmed: number[];
  /** What may be the mover's square, on lines that were not understood. */
  guesses: PositionClaim[];
  /** Whether a line that was understood gave one of the mover's squares. */
  isPlaced: boolean;
  isWinTold?: boolean;
  /** The lines with a number that is not true of the move, and is not held against it. */
  leftOut: number[];
  wrong?: WrongClaim & { line: number };
}

const isGuess = (claim: Detail): claim is PositionClaim & { guess: Guess } =>
  claim.kind === "position" && claim.guess !== undefined;

function whatIsWrong({ move, journey }: Followed, claim: Detail, script: Script): WrongClaim {
  const seat = move.before.player;
  if (claim.kind === "jump") {
    const by = script.isBy(claim, seat) ? undefined : script.nameIn(claim);
    return { about: "jump", claim, move, right: journey.nextJump, by };
  }
  if (claim.kind === "position" || claim.from === undefined || journey.mayStartOn(claim.from))
    return {
      about: "square",
      move,
      claimed: destinationOf(claim)!,
      originTold: journey.originTold || (claim.kind === "move" && claim.from === originOf(move)),
    };
  if (journey.isUntold) return { about: "origin", seat, claimed: claim.from };
  return { about: "jump", claim: { ...claim, kind: "jump" }, move, right: journey.nextJump };
}

function whatIsWrongEarly(followed: Followed, claim: Detail, script: Script): WrongClaim {
  if (claim.kind === "position")
    return { about: "origin", seat: script.seatOf(claim)!, claimed: claim.square };
  return claim.kind === "jump" ? { about: "jump", claim } : whatIsWrong(followed, claim, script);
}

/** Whether a position is that of a token which has not moved now. */
function isOfBystander(followed: Followed, claim: PositionClaim, script: Script): boolean {
  const { before, after } = followed.move;
  const isThere = (seat: number) =>
    seat !== before.player && script.isBy(claim, seat) && after.positions[seat] === claim.square;
  if (claim.name === undefined) {
    const mayBeMover = squaresOf(followed.move).includes(claim.square, 1);
    const seat = isThere(after.player) ? after.player : after.positions.findIndex((_, each) => isThere(each));
    if (seat >= 0 && !mayBeMover) followed.confirmed.push(seat);
    return seat >= 0 && !mayBeMover;
  }
  const seat = script.seatOf(claim);
  if (seat !== undefined && isThere(seat)) followed.confirmed.push(seat);
  // The "position" of one who has finished is a rank.
  return seat === undefined || isThere(seat) || hasFinished(before, seat);
}

/** Once a token is seen to finish, a number may be a rank, a count of games won or any other statistic. */
function mayBeResult({ move, journey }: Followed, claim: Detail, script: Script): boolean {
  const seat = move.before.player;
  if (!hasFinished(move.after, seat) || !journey.isComplete) return false;
  if (script.isFalseFinish(claim, move.after)) return false;
  if (claim.kind === "position") return move.after.over || script.isBy(claim, seat);
  return claim.kind === "jump" && claim.name === undefined && move.after.over;
}

/** The last square may be named, as well as the roll to it: "needs exactly 20". */
function needsAnotherRoll(
  move: SnakesMove,
  claim: Detail,
  rollLine: number | undefined,
  script: Script,
): claim is MoveClaim & { needs: number } {
  const { size } = move.setup.board;
  const seat = move.before.player;
  if (claim.kind !== "move" || claim.needs === undefined || !script.isBy(claim, seat)) return false;
  const isOfThisRoll = claim.name !== undefined || claim.line === rollLine;
  const overshoots = hasStayed(move) && passesEnd(move.setup, originOf(move), sum(move.faces));
  return isOfThisRoll && overshoots && claim.needs < size && claim.needs !== size - originOf(move);
}

/** Whether a claim that is not true of this move can wait for the next one. */
function mayBeOfNextMove({ move, journey }: Followed, claim: Detail, script: Script): boolean {
  const isByMover = script.isBy(claim, move.before.player);
  const { hasEnded } = journey;
  if (claim.kind !== "jump" && !isByMover) return true;
  if (!script.transcript.tellsRolls) return hasEnded || (!isByMover && !journey.fallsShort);
  const isByNext = !isByMover || script.isBy(claim, move.after.player);
  const isOnlyAStart = claim.kind === "move" && claim.to === undefined && !claim.stays;
  const mayLeadARoll = claim.kind === "jump" || isOnlyAStart;
  return mayLeadARoll && hasEnded && isByNext && !move.after.over && claim.line !== journey.line;
}

/** Lines that are not true of a move, and yet do not contradict it. */
function isBesideThePoint({ journey }: Followed, claim: Detail, script: Script): boolean {
  if (claim.kind === "move" && claim.stays && claim.name === undefined)
    return journey.isComplete || isVague(claim);
  if (claim.kind === "position" && claim.name === undefined && script.transcript.tellsRolls)
    return journey.isComplete || isVague(claim);
  return script.isTooVague(claim) && claim.kind !== "move";
}

/** `early` are claims that came before the roll's line, and `start` is the index of the first after it. */
export function follow(move: SnakesMove, early: readonly Detail[], start: number, script: Script): Followed {
  const journey = new Journey(move);
  const followed: Followed = {
    move,
    journey,
    next: start,
    confirmed: [],
    guesses: [],
    isPlaced: false,
    leftOut: [],
  };
  const mover = move.before.player;
  function takes(claim: Detail): boolean {
    const isTrue = script.isBy(claim, mover) && journey.takes(claim);
    followed.isPlaced ||= isTrue && !isVague(claim) && !isGuess(claim);
    return isTrue;
  }

  for (const claim of early) {
    if (script.isTooVague(claim) || takes(claim)) continue;
    if (claim.kind === "position" && claim.name === undefined) continue;
    return { ...followed, wrong: { ...whatIsWrongEarly(followed, claim, script), line: claim.line } };
  }

  for (; ; followed.next++) {
    const claim = script.claimAt(followed.next);
    if (!claim || claim.kind === "roll") return followed;
    if (claim.kind === "win") {
      if (claim.isCheer && !move.after.over) continue;
      if (!script.isBy(claim, mover) || !hasFinished(move.after, mover)) return followed;
      journey.finish(claim.line);
      followed.isWinTold = true;
      continue;
    }
    if (mayBeResult(followed, claim, script)) {
      const isOfAnother = claim.kind === "position" && isOfBystander(followed, claim, script);
      const isRank = claim.kind === "position" && claim.square !== move.setup.board.size;
      if (!isOfAnother && !isVague(claim) && (isRank || !takes(claim))) followed.leftOut.push(claim.line);
      continue;
    }
    if (needsAnotherRoll(move, claim, script.claimAt(start - 1)?.line, script))
      return { ...followed, wrong: { about: "needs", seat: mover, claimed: claim.needs, line: claim.line } };
    if (isGuess(claim) && script.isBy(claim, mover)) followed.guesses.push(claim);
    if (claim.kind === "position" && isOfBystander(followed, claim, script)) continue;
    const startsAfresh = claim.kind === "move" && claim.from === originOf(move) && journey.isComplete;
    if (startsAfresh && claim.name === undefined && !script.transcript.tellsRolls) return followed;
    if (takes(claim)) continue;
    // The one number on the line of a jump that was taken is none of its squares.
    if (isGuess(claim) && journey.lineOfBareJump === claim.line) followed.leftOut.push(claim.line);
    if (isBesideThePoint(followed, claim, script)) continue;
    if (mayBeOfNextMove(followed, claim, script)) return followed;
    return { ...followed, wrong: { ...whatIsWrong(followed, claim, script), line: claim.line } };
  }
}
