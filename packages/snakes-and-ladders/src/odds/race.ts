import { sum } from "@dicetrace/engine";
import type { Budget } from "@dicetrace/solver";
import { type Curve, pendingAt } from "./curves.ts";

export interface Race {
  /** Each token's chance to finish first. */
  wins: number[];
  /** The mean of all tokens' turns up to the first finish. It is infinite if all of them may be trapped. */
  turns: number;
}

const NEGLIGIBLE = 1e-15;

/** Tokens that do not touch one another race, taking turns in the order given. */
export function race(curves: readonly Curve[], budget: Budget): Race {
  const allTrapped = curves.reduce((chance, curve) => chance * curve.never, 1);
  const lastKnown = Math.max(...curves.map((curve) => curve.pending.length));
  const wins = curves.map(() => 0);
  const pending = curves.map((curve) => curve.pending[0]!);
  let turns = 0;
  /** The chance that nobody has finished yet. */
  let going = 1;

  for (
    let round = 1;
    going - allTrapped > NEGLIGIBLE && pending.some((chance) => chance > NEGLIGIBLE);
    round++
  ) {
    budget.spend(10 * curves.length);
    // Once every token has a fixed chance to finish in each turn, the remaining rounds are a geometric series.
    const geometric =
      round > lastKnown && curves.every((curve, seat) => curve.never === 0 || pending[seat] === 0);
    const hazards = curves.map((curve, seat) =>
      geometric && pending[seat]! > 0 ? Math.log1p(-curve.hazard) : 0,
    );
    const rounds = geometric ? -1 / Math.expm1(sum(hazards)) : 1;
    for (const [seat, curve] of curves.entries()) {
      const before = pending[seat]!;
      const after = pendingAt(curve, round);
      const due = round >= curve.pending.length ? before * curve.hazard : before - after;
      const unfinished = curve.never + before;
      turns += going * rounds;
      if (going > 0) {
        wins[seat]! += ((going * due) / unfinished) * rounds;
        going *= (curve.never + after) / unfinished;
      }
      pending[seat] = after;
    }
    if (geometric) break;
  }
  return {
    wins: wins.map((chance) => Math.min(1, Math.max(0, chance))),
    turns: allTrapped > 0 ? Infinity : turns,
  };
}
