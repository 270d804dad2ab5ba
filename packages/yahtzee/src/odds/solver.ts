import { BOXES, ROLLS } from "../scoring.ts";
import type { JokerRule } from "../types.ts";
import { bitOf, openIn, SETS, type Solution, slotOf, sumsIn, TABLE_LENGTH } from "./table.ts";
import { keep, roll, score, values } from "./turn.ts";

/** What the threads that work on one solution share. */
export interface Job extends Solution {
  /** For each set of filled boxes, whether it is solved; after them, how many sets have been handed out. */
  progress: Int32Array;
}

export interface SolveOptions {
  /** Called with the share of the work that is done. */
  onProgress?(share: number): void;
  /** Starts threads that call `work` on the job. The result is the same with any number of them, or none. */
  startHelpers?(job: Job): void;
}

function solveSet(solution: Solution, filled: number): void {
  const { rule, table } = solution;
  const { distinct, settled } = sumsIn(filled);
  for (const fifty of rule !== "none" && filled & bitOf("yahtzee") ? [false, true] : [false]) {
    const width = score(solution, { filled, fifty, sums: distinct });
    for (let rollsLeft = 1; rollsLeft < ROLLS; rollsLeft++) {
      roll(width);
      keep(width);
    }
    roll(width);
    // The first row is the empty hand's: the turn before any die is rolled.
    const store = (sum: number, lane: number) => {
      table[slotOf(filled, fifty, sum)] = values[2 * lane]!;
      table[slotOf(filled, fifty, sum) + 1] = values[2 * lane + 1]!;
    };
    distinct.forEach(store);
    for (const sum of settled) store(sum, 0);
  }
}

/** Solves sets, fullest first, until all are. A set that another thread has not finished is simply solved again. */
export function work(job: Job, onProgress?: SolveOptions["onProgress"]): void {
  const openCounts = Array.from({ length: SETS }, (_, filled) => openIn(filled).length);
  const order = [...openCounts.keys()].sort((a, b) => openCounts[a]! - openCounts[b]!);
  const ensure = (filled: number): void => {
    if (filled === SETS - 1 || Atomics.load(job.progress, filled)) return;
    for (const [index] of BOXES.entries()) if (!((filled >> index) & 1)) ensure(filled | (1 << index));
    solveSet(job, filled);
    Atomics.store(job.progress, filled, 1);
  };
  for (
    let next = Atomics.add(job.progress, SETS, 1);
    next < SETS;
    next = Atomics.add(job.progress, SETS, 1)
  ) {
    ensure(order[next]!);
    onProgress?.(next / SETS);
  }
  ensure(0);
}

/** One player's best Yahtzee, by backward induction over every card. */
export function solve(rule: JokerRule, { onProgress, startHelpers }: SolveOptions = {}): Solution {
  const Memory = startHelpers ? SharedArrayBuffer : ArrayBuffer;
  const table = new Float64Array(new Memory(TABLE_LENGTH * Float64Array.BYTES_PER_ELEMENT));
  const job = {
    rule,
    table,
    progress: new Int32Array(new Memory((SETS + 1) * Int32Array.BYTES_PER_ELEMENT)),
  };
  startHelpers?.(job);
  work(job, onProgress);
  return { rule, table };
}

export function soloOdds({ table }: Solution): { mean: number; sd: number } {
  const mean = table[0]!;
  const square = table[1]!;
  return { mean, sd: Math.sqrt(square - mean ** 2) };
}
