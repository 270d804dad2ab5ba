import type { Accumulate, SparseRows } from "@dicetrace/solver";
import { type Budget, Inexact } from "@dicetrace/solver";
import type { Turns } from "./turns.ts";
import { trusted } from "./turns.ts";

/** When one token finishes. */
export interface Curve {
  /** The chance that it never does. */
  never: number;
  /** `pending[t]` is the chance that it finishes, but not within `t` turns. */
  pending: number[];
  /** Past the end of `pending`, the share of what is pending that finishes in each turn. */
  hazard: number;
}

export function pendingAt({ pending, hazard }: Curve, turn: number): number {
  const last = pending.length - 1;
  return turn <= last ? pending[turn]! : pending[last]! * Math.exp((turn - last) * Math.log1p(-hazard));
}

const NEGLIGIBLE = 1e-14;
const TURNS_BETWEEN_LOOKS = 32;
const MOST_POINTS = 30_000_000;

function step(
  { starts: rows, columns: targets, weights: chances }: SparseRows,
  from: Float64Array,
  to: Float64Array,
): void {
  for (let row = 0, entry = 0, count = rows.length - 1; row < count; row++) {
    let pending = 0;
    let due = 0;
    for (const end = rows[row + 1]!; entry < end; entry++) {
      const chance = chances[entry]!;
      const at = targets[entry]! << 1;
      pending += chance * from[at]!;
      due += chance * from[at | 1]!;
    }
    // Numbers too small to matter would become denormal, and then slow.
    to[2 * row] = pending < 1e-200 ? 0 : pending;
    to[2 * row + 1] = due < 1e-200 ? 0 : due;
  }
}

/**
 * The curves of the `watched` rows, turn by turn. A curve ends when nothing is pending, or when its tail is
 * geometric: its hazard has stopped changing, and the area under it is then the one that elimination gives.
 * Where `sharers` tokens race on each curve, all must be pending for its tail to matter, so it can end sooner.
 */
export function curvesOf(
  turns: Turns,
  accumulate: Accumulate,
  watched: Iterable<number>,
  budget: Budget,
  sharers = 1,
): Map<number, Curve> {
  const finishes = accumulate(turns.finish);
  const never = accumulate(turns.trapped);
  const areas = accumulate(finishes);
  const curves = new Map(
    [...watched].map((row) => [row, { never: never[row]!, pending: [] as number[], hazard: 1 }]),
  );
  let open = [...curves].map(([row, curve]) => ({ row, curve, area: 0, exactArea: trusted(areas[row]!) }));

  // For each row, side by side: what is pending, and how much of it is due in the next turn.
  let now = new Float64Array(2 * finishes.length).map(
    (_, at) => (at % 2 ? turns.finish : finishes)[at >> 1]!,
  );
  let next = new Float64Array(now.length);
  for (let turn = 0, points = 0; open.length > 0; turn++) {
    for (const each of open) {
      each.curve.pending.push(now[2 * each.row]!);
      each.area += now[2 * each.row]!;
    }
    points += open.length;
    if (points > MOST_POINTS)
      throw new Inexact("the lengths of games need more than the budget of 30,000,000 points");
    if (turn % TURNS_BETWEEN_LOOKS === 0) {
      open = open.filter(({ row, curve, area, exactArea }) => {
        const pending = now[2 * row]!;
        const spent = pending < 1e-3 && pending ** (curve.never > 0 ? 1 : sharers) < NEGLIGIBLE;
        const hazard = spent ? 1 : Math.min(1, now[2 * row + 1]! / pending);
        const settled = Math.abs(hazard - curve.hazard) <= 1e-11 * hazard;
        curve.hazard = hazard;
        const agrees = Math.abs(area + (pending * (1 - hazard)) / hazard - exactArea) <= 1e-10 * exactArea;
        return !spent && !(settled && agrees);
      });
    }
    budget.spend(turns.onward.length);
    step(turns.onward, now, next);
    [now, next] = [next, now];
  }
  return curves;
}
