// Works out the rolls that a program does not print.
import type { SnakesMove } from "../../types.ts";
import { type Claim, type Detail, destinationOf } from "./claims.ts";
import { type Followed, follow } from "./follow.ts";
import { hasStayed, originOf, restOf } from "./journey.ts";
import { type Point, pointAfter, type Script } from "./script.ts";

export interface SilentTurns {
  moves: SnakesMove[];
  /** Where they lead, if that is the turn that was wanted. */
  arrival: Point | undefined;
}

/** The smallest roll that a program may leave out: an overshoot, or where it prints only squares, any that ends where it began. */
function silentTurn(script: Script, point: Point, line: number): SnakesMove | undefined {
  const { positions, player } = point.state;
  const endsTurn = (move: SnakesMove) => move.after.player !== player;
  const tooHigh = script.totals.find((total) => positions[player]! + total > script.setup.board.size);
  const overshoot = tooHigh === undefined ? undefined : script.decide(point, tooHigh, line);
  if (overshoot && hasStayed(overshoot) && endsTurn(overshoot)) return overshoot;
  if (script.transcript.tellsRolls || !script.transcript.tellsPositions) return undefined;
  const moves = script.totals.map((total) => script.decide(point, total, line));
  return moves.find((move) => restOf(move) === originOf(move) && endsTurn(move));
}

/** The turns that must have gone untold for a claim's player to be next. */
export function silentTurnsBefore(script: Script, from: Point, claim: Claim): SilentTurns {
  const moves: SnakesMove[] = [];
  let point = from;
  while (!script.isBy(claim, point.state.player)) {
    const move = moves.length < script.setup.players.length && silentTurn(script, point, claim.line);
    if (!move) return { moves, arrival: undefined };
    moves.push(move);
    point = pointAfter(move);
  }
  return { moves, arrival: point };
}

/**
 * The move that the claims from `start` on tell, where no line gives its roll.
 * If no roll `fits` them, `nearest` shows how they go wrong.
 */
export function inferredMove(
  script: Script,
  point: Point,
  early: readonly Detail[],
  start: number,
): { fits?: Followed; nearest?: Followed } {
  const claim = script.claimAt(start)!;
  const origin = point.state.positions[point.state.player]!;
  const claimed = claim.kind === "win" || claim.kind === "roll" ? undefined : destinationOf(claim);
  const isDistance = (total: number) => Number(origin + total === claimed);
  const found: { fits?: Followed; nearest?: Followed } = {};
  for (const total of script.totals.toSorted((a, b) => isDistance(b) - isDistance(a))) {
    const followed = follow(script.decide(point, total, claim.line), early, start, script);
    const { move, wrong, journey, next } = followed;
    if (next > start && !wrong && !journey.fallsShort) {
      found.fits ??= followed;
      // Where a six rolls again, who moves next tells which of two rolls it was.
      const after = script.claimAt(next);
      if (!after || script.isBy(after, move.after.player)) return { fits: followed };
    } else if (
      wrong?.about === "origin" ||
      (next > start && (claim.kind === "jump" || (claimed ?? origin) !== origin))
    ) {
      found.nearest ??= followed;
    }
  }
  return found;
}
