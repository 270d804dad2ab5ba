import { type Budget, Inexact } from "./budget.ts";
import { SparseRows } from "./sparse-rows.ts";
import { RAREST_RUN, type Turns } from "./turns.ts";

/** Given what each row earns for one turn, gives what it earns in all, until the token finishes or is trapped. */
export type Accumulate = (perTurn: Float64Array) => Float64Array;

/** Beyond this, the runs of sixes that the chain leaves out could show in a result. */
const LARGEST_TOTAL = 1e-12 / RAREST_RUN;

/**
 * Solves the chain by taking out squares from the top down. What is left of a row then points only at the tails
 * of snakes that cross it, so the rows stay sparse. Each pivot is the sum of the ways to leave a square, not one
 * minus the chance to stay (Grassmann, Taksar and Heyman): nothing is subtracted, so long games lose no digits.
 */
export function eliminate(turns: Turns, budget: Budget): Accumulate {
  const { size, onward } = turns;
  const { starts: rows, squares: targets, weights: chances } = onward;
  const above = new SparseRows(size);
  const below = new SparseRows(size);
  const exits = new Float64Array(size);
  const pivots = new Float64Array(size);
  const work = new Float64Array(size);
  const rowOf = (square: number) => size - 1 - square;

  for (let square = size - 1; square >= 0; square--) {
    const lower: number[] = [];
    let exit = turns.finish[square]! + turns.trapped[square]!;
    let top = square;
    for (let entry = rows[square]!; entry < rows[square + 1]!; entry++) {
      const target = targets[entry]!;
      work[target] = chances[entry]!;
      if (target < square) lower.push(target);
      top = Math.max(top, target);
    }
    let operations = top - square;
    for (let higher = top; higher > square; higher--) {
      if (work[higher] === 0) continue;
      const visits = work[higher]! / pivots[higher]!;
      work[higher] = 0;
      above.add(higher, visits);
      exit += visits * exits[higher]!;
      const first = below.starts[rowOf(higher)]!;
      const end = below.starts[rowOf(higher) + 1]!;
      for (let entry = first; entry < end; entry++) {
        const target = below.squares[entry]!;
        if (target < square && work[target] === 0) lower.push(target);
        work[target]! += visits * below.weights[entry]!;
      }
      operations += end - first + 1;
    }
    work[square] = 0;
    exits[square] = pivots[square] = exit;
    for (const target of lower) {
      below.add(target, work[target]!);
      pivots[square]! += work[target]!;
      work[target] = 0;
    }
    above.endRow();
    below.endRow();
    budget.spend(operations + rows[square + 1]! - rows[square]!);
  }

  return (perTurn) => {
    const totals = Float64Array.from(perTurn);
    for (let square = size - 1; square >= 0; square--) totals[square]! += above.dot(rowOf(square), totals);
    for (let square = 0; square < size; square++) {
      totals[square] = (totals[square]! + below.dot(rowOf(square), totals)) / pivots[square]!;
    }
    for (let row = size; row < totals.length; row++) totals[row]! += onward.dot(row, totals);
    return totals;
  };
}

/** Refuses a mean number of turns that is too large to be trusted. */
export function trusted(turns: number): number {
  if (turns < LARGEST_TOTAL) return turns;
  throw new Inexact("a game lasts more than 10^18 turns");
}
