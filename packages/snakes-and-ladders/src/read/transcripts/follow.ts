// Holds the lines around one roll against the move that the rules make of it.
import type { SnakesMove } from "../../types.ts";
import { type Detail, destinationOf, type Guess, isVague, type PositionClaim } from "./claims.ts";
import type { WrongClaim } from "./faults.ts";
import { Journey, originOf, squaresOf } from "./journey.ts";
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
    return { about: "square", move, claimed: destinationOf(claim)! };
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

/** After the win, a list of names and numbers may give ranks, or games won. */
function mayBeResult({ move, journey, isWinTold }: Followed, claim: PositionClaim): boolean {
  if (!move.after.over || !journey.isComplete) return false;
  return isGuess(claim) || (isWinTold === true && claim.square <= move.setup.players.length);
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
  return isVague(claim) && claim.kind !== "move";
}

/** `early` are claims that came before the roll's line, and `start` is the index of the first after it. */
export function follow(move: SnakesMove, early: readonly Detail[], start: number, script: Script): Followed {
  const journey = new Journey(move);
  const followed: Followed = { move, journey, next: start, confirmed: [], guesses: [], isPlaced: false };
  const mover = move.before.player;
  function takes(claim: Detail): boolean {
    const isTrue = script.isBy(claim, mover) && journey.takes(claim);
    followed.isPlaced ||= isTrue && !isVague(claim) && !isGuess(claim);
    return isTrue;
  }

  for (const claim of early) {
    if (isVague(claim) || takes(claim)) continue;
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
    if (claim.kind === "position" && mayBeResult(followed, claim)) continue;
    if (isGuess(claim) && script.isBy(claim, mover)) followed.guesses.push(claim);
    if (claim.kind === "position" && isOfBystander(followed, claim, script)) continue;
    const startsAfresh = claim.kind === "move" && claim.from === originOf(move) && journey.isComplete;
    if (startsAfresh && claim.name === undefined && !script.transcript.tellsRolls) return followed;
    if (takes(claim) || isBesideThePoint(followed, claim, script)) continue;
    if (mayBeOfNextMove(followed, claim, script)) return followed;
    return { ...followed, wrong: { ...whatIsWrong(followed, claim, script), line: claim.line } };
  }
}
