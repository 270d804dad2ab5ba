import { type Budget, Inexact } from "./budget.ts";
import { afterTurn, RAREST_RUN, type Turns } from "./turns.ts";

/** Given what each row earns for one turn, gives what it earns in all, until the token finishes or is trapped. */
export type Accumulate = (perTurn: Float64Array) => Float64Array;

const MOST_ENTRIES = 20_000_000;
/** Beyond this, the runs of sixes that the chain leaves out could show in a result. */
const LARGEST_TOTAL = 1e-12 / RAREST_RUN;

/** Sparse rows, in the order in which they were added. */
class Rows {
  readonly ends = [0];
  readonly squares: number[] = [];
  readonly weights: number[] = [];

  add(square: number, weight: number): void {
    this.squares.push(square);
    this.weights.push(weight);
  }

  dot(row: number, values: Float64Array): number {
    let total = 0;
    for (let entry = this.ends[row]!; entry < this.ends[row + 1]!; entry++)
      total += this.weights[entry]! * values[this.squares[entry]!]!;
    return total;
  }
}

/**
 * Solves the chain by taking out squares from the top down. What is left of a row then points only at the tails
 * of snakes that cross it, so the rows stay sparse. Each pivot is the sum of the ways to leave a square, not one
 * minus the chance to stay (Grassmann, Taksar and Heyman): nothing is subtracted, so long games lose no digits.
 */
export function eliminate(turns: Turns, budget: Budget): Accumulate {
  const { size, rows, targets, chances } = turns;
  const [above, below] = [new Rows(), new Rows()];
  const [exits, pivots, work] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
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
      const [first, end] = [below.ends[rowOf(higher)]!, below.ends[rowOf(higher) + 1]!];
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
    above.ends.push(above.squares.length);
    below.ends.push(below.squares.length);
    budget.spend(operations + rows[square + 1]! - rows[square]!);
    if (above.squares.length + below.squares.length > MOST_ENTRIES) {
      throw new Inexact("solving the chain needs more than the budget of 20,000,000 entries");
    }
  }

  return (perTurn) => {
    const totals = Float64Array.from(perTurn);
    for (let square = size - 1; square >= 0; square--) totals[square]! += above.dot(rowOf(square), totals);
    for (let square = 0; square < size; square++) {
      totals[square] = (totals[square]! + below.dot(rowOf(square), totals)) / pivots[square]!;
    }
    for (let row = size; row < totals.length; row++) totals[row]! += afterTurn(turns, row, totals);
    return totals;
  };
}

/** Refuses a mean number of turns that is too large to be trusted. */
export function trusted(turns: number): number {
  if (turns < LARGEST_TOTAL) return turns;
  throw new Inexact("a game lasts more than 10^18 turns");
}
