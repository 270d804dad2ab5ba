import { restTable, sequelOf, squareAfter, totalsOf } from "../landing.ts";
import type { SnakesSetup } from "../types.ts";
import type { Turns } from "./turns.ts";

/** The fewest turns in which a token finishes from `start`, or `null` if it cannot. */
export function fewestTurns(setup: SnakesSetup, start: number): number | null {
  const { rules, board } = setup;
  const rest = restTable(setup);
  const totals = totalsOf(rules);
  const seen = new Set([start]);
  for (let turn = 1, squares = [start]; squares.length > 0; turn++) {
    const later: number[] = [];
    for (const first of squares) {
      const thisTurn = new Set<number>();
      for (let from = first, sixes = 0; !thisTurn.has(from); sixes++) {
        thisTurn.add(from);
        for (const total of totals) {
          const sequel = sequelOf(rules, sixes, total);
          if (sequel === "cancelled") continue;
          const to = squareAfter(rest, from, total);
          if (to === board.size) return turn;
          if (sequel === "again") from = to;
          else if (!seen.has(to)) {
            seen.add(to);
            later.push(to);
          }
        }
      }
    }
    squares = later;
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
