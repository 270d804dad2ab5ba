import { restTable, SIXES_PLAYED, STAYS, sixOf } from "../landing.ts";
import type { Reach } from "../reach.ts";
import type { SnakesRules, SnakesSetup } from "../types.ts";
import { Inexact } from "./budget.ts";

/** A token part of the way through its turn. */
export interface MidTurn {
  square: number;
  sixes: number;
  turnStart: number;
}

/**
 * One token's whole turn as a sparse Markov chain. Row `r` holds `targets` and `chances` from `rows[r]` up to
 * `rows[r + 1]`. The first `size` rows are the squares; any further ones are turns in progress.
 */
export interface Turns {
  size: number;
  rows: Int32Array;
  targets: Int32Array;
  chances: Float64Array;
  /** For each row, the chance to finish in this turn. */
  finish: Float64Array;
  /** For each row, the chance to end this turn in a trap. It is 1 in a trap. */
  trapped: Float64Array;
}

/** Under `six=again` a turn may never end. Runs of sixes that are rarer than this are left out. */
export const RAREST_RUN = 1e-30;
const MOST_ENTRIES = 20_000_000;

/** The chance of each total, by total. */
function totalChances({ dice, sides }: SnakesRules): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const next = new Array<number>(chances.length + sides).fill(0);
    for (const [total, chance] of chances.entries()) {
      for (let face = 1; face <= sides; face++) next[total + face]! += chance / sides;
    }
    chances = next;
  }
  return chances;
}

export function turnsOf(setup: SnakesSetup, reach: Reach, midTurns: readonly MidTurn[] = []): Turns {
  const {
    rules,
    board: { size },
  } = setup;
  const [rest, rolls, six] = [restTable(setup), totalChances(rules), sixOf(rules)];
  const count = size + midTurns.length;
  const [rows, finish, trapped] = [
    new Int32Array(count + 1),
    new Float64Array(count),
    new Float64Array(count),
  ];
  const [targets, chances]: [number[], number[]] = [[], []];
  const entryFor = new Int32Array(size).fill(-1);

  const endOn = (row: number, square: number, chance: number) => {
    if (square === size) finish[row]! += chance;
    else if (!reach.canFinish(square)) trapped[row]! += chance;
    else if (entryFor[square]! >= rows[row]!) chances[entryFor[square]!]! += chance;
    else {
      entryFor[square] = targets.push(square) - 1;
      chances.push(chance);
    }
  };
  const restFrom = (from: number, total: number) => {
    const to = rest(from, total);
    return to === STAYS ? from : to;
  };
  const addTurn = (row: number, { square, sixes, turnStart }: MidTurn) => {
    // Only a six goes on, so a turn is one line of sixes, with the other totals branching off it.
    for (let run = 1; run >= RAREST_RUN; sixes++) {
      for (let total = rules.dice; total < six; total++)
        endOn(row, restFrom(square, total), run * rolls[total]!);
      run *= rolls[six]!;
      const cancelled = rules.six === "third-cancels" && sixes >= SIXES_PLAYED;
      square = cancelled ? turnStart : restFrom(square, six);
      if (cancelled || rules.six === "plain" || square === size) return endOn(row, square, run);
    }
  };

  for (let row = 0; row < count; row++) {
    if (row < size && !reach.canFinish(row)) trapped[row] = 1;
    else addTurn(row, midTurns[row - size] ?? { square: row, sixes: 0, turnStart: row });
    rows[row + 1] = targets.length;
    if (targets.length > MOST_ENTRIES)
      throw new Inexact("the chain has more than the budget of 20,000,000 entries");
  }
  return {
    size,
    rows,
    targets: Int32Array.from(targets),
    chances: Float64Array.from(chances),
    finish,
    trapped,
  };
}

/** The mean of `values` over the squares on which a row's turn may end. */
export function afterTurn({ rows, targets, chances }: Turns, row: number, values: Float64Array): number {
  let mean = 0;
  for (let entry = rows[row]!; entry < rows[row + 1]!; entry++)
    mean += chances[entry]! * values[targets[entry]!]!;
  return mean;
}
