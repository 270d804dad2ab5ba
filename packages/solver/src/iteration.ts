import type { Budget } from "./budget.ts";
import type { Accumulate, System } from "./elimination.ts";

/** Sweeping stops once no state's chance to be still in the system is above this. It is less than one rounding. */
const NEGLIGIBLE = 1e-16;

/** One Gauss-Seidel sweep, from the last state to the first. */
function sweep({ size, onward }: System, perStep: Float64Array, totals: Float64Array): void {
  for (let state = size - 1; state >= 0; state--) totals[state] = perStep[state]! + onward.dot(state, totals);
}

/**
 * How many sweeps leave nothing of a total unaccounted for, if `most` do. That a sweep changes little shows nothing,
 * so this follows the chance of not having left yet, which bounds all that is still to be earned.
 */
export function sweepsNeeded(system: System, most: number, budget: Budget): number | undefined {
  const nothing = new Float64Array(system.size);
  const staying = new Float64Array(system.size).fill(1);
  for (let sweeps = 1; sweeps <= most; sweeps++) {
    budget.spend(system.onward.length);
    sweep(system, nothing, staying);
    if (staying.every((chance) => chance < NEGLIGIBLE)) return sweeps;
  }
  return undefined;
}

export function iterate(system: System, sweeps: number, budget: Budget): Accumulate {
  return (perStep) => {
    const totals = new Float64Array(system.size);
    if (perStep.every((earned) => earned === 0)) return totals;
    budget.spend(sweeps * system.onward.length);
    for (let done = 0; done < sweeps; done++) sweep(system, perStep, totals);
    return totals;
  };
}
