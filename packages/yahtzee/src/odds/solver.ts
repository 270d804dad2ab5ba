import { ROLLS } from "../scoring.ts";
import type { JokerRule } from "../types.ts";
import type { Layout, Solution } from "./table.ts";
import { keep, roll, score, values } from "./turn.ts";

/** What the threads that work on one solution share. */
export interface Job extends Omit<Solution, "layout"> {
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
  const { layout, rule, table } = solution;
  const { distinct, settled } = layout.sumsIn(filled);
  for (const fifty of rule !== "none" && filled & layout.bitOf("yahtzee") ? [false, true] : [false]) {
    const width = score(solution, { filled, fifty, sums: distinct });
    for (let rollsLeft = 1; rollsLeft < ROLLS; rollsLeft++) {
      roll(width);
      keep(width);
    }
    roll(width);
    // The first row is the empty hand's: the turn before any die is rolled.
    const store = (sum: number, lane: number) => {
      table[layout.slotOf(filled, fifty, sum)] = values[2 * lane]!;
      table[layout.slotOf(filled, fifty, sum) + 1] = values[2 * lane + 1]!;
    };
    distinct.forEach(store);
    for (const sum of settled) store(sum, 0);
  }
}

/** Solves sets, fullest first, until all are. A set that another thread has not finished is simply solved again. */
export function work(layout: Layout, job: Job, onProgress?: SolveOptions["onProgress"]): void {
  const { sets } = layout;
  const solution = { layout, rule: job.rule, table: job.table };
  const openCounts = Array.from({ length: sets }, (_, filled) => layout.openIn(filled).length);
  const order = [...openCounts.keys()].sort((a, b) => openCounts[a]! - openCounts[b]!);
  const ensure = (filled: number): void => {
    if (filled === sets - 1 || Atomics.load(job.progress, filled)) return;
    for (let bit = 1; bit < sets; bit *= 2) if (!(filled & bit)) ensure(filled | bit);
    solveSet(solution, filled);
    Atomics.store(job.progress, filled, 1);
  };
  for (
    let next = Atomics.add(job.progress, sets, 1);
    next < sets;
    next = Atomics.add(job.progress, sets, 1)
  ) {
    ensure(order[next]!);
    onProgress?.(next / sets);
  }
  ensure(0);
}

/** One player's best play, by backward induction over every card. */
export function solve(
  layout: Layout,
  rule: JokerRule,
  { onProgress, startHelpers }: SolveOptions = {},
): Solution {
  const Memory = startHelpers ? SharedArrayBuffer : ArrayBuffer;
  const table = new Float64Array(new Memory(layout.length * Float64Array.BYTES_PER_ELEMENT));
  const job = {
    rule,
    table,
    progress: new Int32Array(new Memory((layout.sets + 1) * Int32Array.BYTES_PER_ELEMENT)),
  };
  startHelpers?.(job);
  work(layout, job, onProgress);
  return { layout, rule, table };
}

export function soloOdds({ table }: Solution): { mean: number; sd: number } {
  const mean = table[0]!;
  const square = table[1]!;
  return { mean, sd: Math.sqrt(square - mean ** 2) };
}
