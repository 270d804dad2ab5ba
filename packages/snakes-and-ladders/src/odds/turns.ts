import { type Accumulate, type Budget, eliminate, Inexact, SparseRows } from "@dicetrace/solver";
import { effectOnTurn, restTable, sixOf, squareAfter } from "../landing.ts";
import type { SnakesRules, SnakesSetup } from "../types.ts";

/** A token part of the way through its turn. */
export interface MidTurn {
  square: number;
  sixes: number;
  turnStart: number;
}

/** One token's whole turn as a Markov chain. The first `size` rows are the squares; any further ones are turns in progress. */
export interface Turns {
  size: number;
  /** For each row, the chances to end this turn on the squares from which the token can still finish. */
  onward: SparseRows;
  /** For each row, the chance to finish in this turn. */
  finish: Float64Array;
  /** For each row, the chance to end this turn in a trap. It is 1 in a trap. */
  trapped: Float64Array;
}

/** Under `six=again` a turn may never end. Runs of sixes that are rarer than this are left out. */
const RAREST_RUN = 1e-30;
/** Beyond this, the runs of sixes that the chain leaves out could show in a result. */
const LARGEST_TOTAL = 1e-12 / RAREST_RUN;

/** Refuses a mean number of turns that is too large to be trusted. */
export function trusted(turns: number): number {
  if (turns < LARGEST_TOTAL) return turns;
  throw new Inexact("a game lasts more than 10^18 turns");
}

/** What each row earns in all, until the token finishes or is trapped. No row leads to a turn in progress, so those come last. */
export function accumulateOf({ size, onward, finish, trapped }: Turns, budget: Budget): Accumulate {
  const accumulate = eliminate(
    { size, onward, leaves: finish.map((chance, row) => chance + trapped[row]!) },
    budget,
  );
  return (perTurn) => {
    const totals = accumulate(perTurn);
    for (let row = size; row < totals.length; row++) totals[row]! += onward.dot(row, totals);
    return totals;
  };
}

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

export function turnsOf(setup: SnakesSetup, traps: readonly number[], midTurns: readonly MidTurn[]): Turns {
  const { rules } = setup;
  const { size } = setup.board;
  const rest = restTable(setup);
  const rolls = totalChances(rules);
  const six = sixOf(rules);
  const count = size + midTurns.length;
  const onward = new SparseRows(count);
  const finish = new Float64Array(count);
  const trapped = new Float64Array(count);
  const isTrap = new Uint8Array(count);
  for (const square of traps) isTrap[square] = trapped[square] = 1;
  const entryFor = new Int32Array(size).fill(-1);

  const endOn = (row: number, square: number, chance: number) => {
    if (square === size) finish[row]! += chance;
    else if (isTrap[square]) trapped[row]! += chance;
    else if (entryFor[square]! >= onward.starts[row]!) onward.weights[entryFor[square]!]! += chance;
    else {
      entryFor[square] = onward.length;
      onward.add(square, chance);
    }
  };
  const addTurn = (row: number, { square, sixes, turnStart }: MidTurn) => {
    // Only a six goes on, so a turn is one line of sixes, with the other totals branching off it.
    for (let run = 1; run >= RAREST_RUN; sixes++) {
      for (let total = rules.dice; total < six; total++)
        endOn(row, squareAfter(rest, square, total), run * rolls[total]!);
      run *= rolls[six]!;
      const effect = effectOnTurn(rules, sixes, six);
      square = effect === "cancelled" ? turnStart : squareAfter(rest, square, six);
      if (effect !== "again" || square === size) return endOn(row, square, run);
    }
  };

  for (let row = 0; row < count; row++) {
    if (!isTrap[row])
      addTurn(row, row < size ? { square: row, sixes: 0, turnStart: row } : midTurns[row - size]!);
    onward.endRow();
  }
  return { size, onward, finish, trapped };
}
