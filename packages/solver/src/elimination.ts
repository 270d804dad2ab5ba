import type { Budget } from "./budget.ts";
import { SparseRows } from "./sparse-rows.ts";

/** Some states of a Markov chain, numbered from 0. */
export interface System {
  size: number;
  /** For each state, its chances to go to each of these states. */
  onward: SparseRows;
  /** For each state, its chance to leave them all. */
  leaves: Float64Array;
}

/** Given what each state earns for one step, gives what it earns in all, until the system is left. */
export type Accumulate = (perStep: Float64Array) => Float64Array;

/**
 * Solves a system by taking out its states from the last to the first. What is left of a row then points only at states
 * that some edge leads back to, so the rows stay sparse. Each pivot is the sum of the ways to leave a state, not one
 * minus the chance to stay (Grassmann, Taksar and Heyman): nothing is subtracted, so long games lose no digits.
 */
export function eliminate({ size, onward, leaves }: System, budget: Budget): Accumulate {
  const { starts: rows, columns: targets, weights: chances } = onward;
  const above = new SparseRows(size);
  const below = new SparseRows(size);
  const exits = new Float64Array(size);
  const pivots = new Float64Array(size);
  const work = new Float64Array(size);
  const rowOf = (state: number) => size - 1 - state;

  for (let state = size - 1; state >= 0; state--) {
    const lower: number[] = [];
    let exit = leaves[state]!;
    let top = state;
    for (let entry = rows[state]!; entry < rows[state + 1]!; entry++) {
      const target = targets[entry]!;
      if (target < state && work[target] === 0) lower.push(target);
      work[target]! += chances[entry]!;
      top = Math.max(top, target);
    }
    let operations = top - state;
    for (let higher = top; higher > state; higher--) {
      if (work[higher] === 0) continue;
      const visits = work[higher]! / pivots[higher]!;
      work[higher] = 0;
      above.add(higher, visits);
      exit += visits * exits[higher]!;
      const first = below.starts[rowOf(higher)]!;
      const end = below.starts[rowOf(higher) + 1]!;
      for (let entry = first; entry < end; entry++) {
        const target = below.columns[entry]!;
        if (target < state && work[target] === 0) lower.push(target);
        work[target]! += visits * below.weights[entry]!;
      }
      operations += end - first + 1;
    }
    work[state] = 0;
    exits[state] = pivots[state] = exit;
    for (const target of lower) {
      below.add(target, work[target]!);
      pivots[state]! += work[target]!;
      work[target] = 0;
    }
    above.endRow();
    below.endRow();
    budget.spend(operations + rows[state + 1]! - rows[state]!);
  }

  return (perStep) => {
    const totals = Float64Array.from(perStep);
    for (let state = size - 1; state >= 0; state--) totals[state]! += above.dot(rowOf(state), totals);
    for (let state = 0; state < size; state++) {
      totals[state] = (totals[state]! + below.dot(rowOf(state), totals)) / pivots[state]!;
    }
    return totals;
  };
}
