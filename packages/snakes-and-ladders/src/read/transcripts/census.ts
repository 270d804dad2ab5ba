// What a transcript's claims tell as a whole, and who takes turns in it.
import type { ClaimList } from "./claim-list.ts";
import { type Claim, isVague, type RollClaim, tellsSquare } from "./claims.ts";

export interface Census {
  /** The names that take turns, in order of first appearance. */
  rollers: number[];
  namedTurns: number;
  /** Roughly: a turn may tell every position, and its own twice. */
  turns: number;
  tellsMoves: boolean;
  tellsRolls: boolean;
  /** Whether it has lines that only say where a token is. */
  tellsPositions: boolean;
  tellsWin: boolean;
  /** The lines of rolls that may be none, such as "Number of turns: 3": nothing shows that they move a token. */
  idleRolls: Set<number>;
}

/** Those of a name that is never placed on a square, and those without name or square where many have a name. */
function idleRollsIn(claims: ClaimList, manyHaveNames: boolean, tellsEnds: boolean): Set<number> {
  const placed = new Set<number | undefined>();
  const bare = new Set<RollClaim>();
  // A jump without a name may come before its roll. A guess is the best there is where no line tells an end.
  const places = (claim: Claim) =>
    claim.name === undefined && claim.kind === "jump"
      ? false
      : tellsSquare(claim) || (claim.kind === "position" && (claim.name !== undefined || !tellsEnds));
  let roll: RollClaim | undefined;
  for (const claim of claims) {
    if (claim.kind === "roll") {
      roll = claim;
      if (!placed.has(claim.name)) bare.add(roll);
    } else if (places(claim)) {
      const name = claim.name ?? roll?.name;
      if (name !== undefined) placed.add(name);
      if (roll && roll.name === undefined) bare.delete(roll);
    }
  }
  const isIdle = ({ name }: RollClaim) => (name === undefined ? manyHaveNames : !placed.has(name));
  return new Set([...bare].filter(isIdle).map(({ line }) => line));
}

/** Whose the first roll is, by the lines after it. The heading of the first turn may be lost among the banners. */
function firstPlayerIn(claims: ClaimList): number | undefined {
  let rolls = 0;
  for (const claim of claims) {
    if (claim.kind === "roll" && ++rolls > 1) break;
    if (rolls === 1 && claim.name !== undefined && (claim.kind === "roll" || tellsSquare(claim)))
      return claim.name;
  }
  return undefined;
}

export function censusOf(claims: ClaimList): Census {
  const rollers = new Set<number>();
  const movers = new Set<number>();
  const count = { rolls: 0, namedRolls: 0, moves: 0, positions: 0, wins: 0, lastCheers: 0 };
  const add = (names: Set<number>, { name }: Claim) => name !== undefined && names.add(name);
  for (const claim of claims) {
    if (claim.kind === "roll") {
      count.rolls++;
      count.lastCheers = 0;
      if (add(rollers, claim)) count.namedRolls++;
    } else if (claim.kind === "win") count[claim.isCheer ? "lastCheers" : "wins"]++;
    else if (!isVague(claim)) {
      add(movers, claim);
      if (claim.kind === "position") count.positions++;
      if (claim.kind === "move" && claim.to !== undefined) count.moves++;
    }
  }
  // Where most rolls have no name, the players are those whose tokens are spoken of.
  const mostHaveNames = count.namedRolls > 0 && count.namedRolls * 2 >= count.rolls;
  const first = mostHaveNames ? firstPlayerIn(claims) : undefined;
  const opening = first !== undefined && (rollers.has(first) || rollers.size < movers.size) ? [first] : [];
  return {
    rollers: [...new Set(mostHaveNames ? [...opening, ...rollers] : [...movers, ...rollers])],
    namedTurns: mostHaveNames ? count.namedRolls : Math.max(count.moves, count.rolls),
    turns: Math.max(count.rolls, count.moves, count.positions / (movers.size + 1)),
    tellsMoves: count.rolls + count.moves + movers.size > 0,
    tellsRolls: count.rolls > 0,
    tellsPositions: count.positions > 0,
    tellsWin: count.wins + count.lastCheers > 0,
    idleRolls: idleRollsIn(claims, count.namedRolls * 4 >= count.rolls, count.moves + count.positions > 0),
  };
}
