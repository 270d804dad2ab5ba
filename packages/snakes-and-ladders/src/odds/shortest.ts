import { effectOnTurn, totalsOf } from "../landing.ts";
import { FINISHED, tokenState, tokenStep } from "../one-token.ts";
import type { SnakesSetup } from "../types.ts";
import type { Turns } from "./turns.ts";

/** The fewest turns in which a token finishes from `start`, or `null` if it cannot. Storing the edges, up to thirty million, would cost more than this search. */
export function fewestTurns(setup: SnakesSetup, start: number): number | null {
  const { rules } = setup;
  const step = tokenStep(setup);
  const totals = totalsOf(rules);
  const tried = new Set<number>();
  let thisTurn = new Set([tokenState(rules, start)]);
  for (let turn = 1; thisTurn.size > 0; turn++) {
    const nextTurn = new Set<number>();
    for (const state of thisTurn) {
      if (tried.has(state)) continue;
      tried.add(state);
      for (const total of totals) {
        const next = step(state, total);
        if (next === FINISHED) return turn;
        (effectOnTurn(rules, 0, total) === "again" ? thisTurn : nextTurn).add(next);
      }
    }
    thisTurn = nextTurn;
  }
  return null;
}

/** The chance to finish from `start` in `fewest` turns. A shortest game meets each square at its earliest turn. */
export function shortestChance({ onward, finish }: Turns, start: number, fewest: number): number {
  const { starts: rows, columns: targets, weights: chances } = onward;
  const seen = new Set([start]);
  let layer = new Map([[start, 1]]);
  for (let turn = 1; turn < fewest; turn++) {
    const next = new Map<number, number>();
    for (const [square, chance] of layer) {
      for (let entry = rows[square]!; entry < rows[square + 1]!; entry++) {
        const target = targets[entry]!;
        if (!seen.has(target)) next.set(target, (next.get(target) ?? 0) + chance * chances[entry]!);
      }
    }
    for (const square of next.keys()) seen.add(square);
    layer = next;
  }
  return [...layer].reduce((total, [square, chance]) => total + chance * finish[square]!, 0);
}
