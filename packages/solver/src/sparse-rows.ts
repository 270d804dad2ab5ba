import { Inexact } from "./budget.ts";

const MOST_ENTRIES = 2 ** 24;

/** A sparse matrix, written row by row. Row `r` holds the entries from `starts[r]` up to `starts[r + 1]`. */
export class SparseRows {
  readonly starts: Int32Array;
  columns: Int32Array;
  weights: Float64Array;
  length = 0;
  #rows = 0;

  constructor(rows: number) {
    this.starts = new Int32Array(rows + 1);
    this.columns = new Int32Array(8 * rows);
    this.weights = new Float64Array(8 * rows);
  }

  add(column: number, weight: number): void {
    if (this.length === this.columns.length) this.#grow();
    this.columns[this.length] = column;
    this.weights[this.length++] = weight;
  }

  endRow(): void {
    this.starts[++this.#rows] = this.length;
  }

  dot(row: number, values: Float64Array): number {
    const { starts, columns, weights } = this;
    let total = 0;
    for (let entry = starts[row]!; entry < starts[row + 1]!; entry++)
      total += weights[entry]! * values[columns[entry]!]!;
    return total;
  }

  #grow(): void {
    if (this.length >= MOST_ENTRIES)
      throw new Inexact("the chain needs more than the budget of 16,777,216 entries");
    const { columns, weights } = this;
    const room = Math.min(MOST_ENTRIES, 2 * this.length);
    this.columns = new Int32Array(room);
    this.weights = new Float64Array(room);
    this.columns.set(columns);
    this.weights.set(weights);
  }
}
