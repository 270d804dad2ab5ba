import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { JokerRule } from "@dicetrace/yahtzee";
import { cachedSolution, type Job, type Solution } from "@dicetrace/yahtzee/odds";
import { diskCache } from "../cache.ts";
import { withProgress } from "../output.ts";

const MOST_THREADS = 6;

function startHelpers(job: Job): void {
  const threads = Number(process.env.DICETRACE_THREADS) || availableParallelism();
  for (let helpers = Math.min(threads, MOST_THREADS) - 1; helpers > 0; helpers--) {
    // A helper that fails costs only time: this thread solves whatever is left.
    new Worker(new URL("./yahtzee-helper.js", import.meta.url), { workerData: job })
      .on("error", () => {})
      .unref();
  }
}

const known = new Map<JokerRule, Solution>();

export function solutionFor(rule: JokerRule): Solution {
  const solve = (onProgress: (share: number) => void) =>
    cachedSolution(rule, diskCache, { onProgress, startHelpers });
  if (!known.has(rule)) known.set(rule, withProgress(`Solving Yahtzee with joker=${rule}`, solve));
  return known.get(rule)!;
}
