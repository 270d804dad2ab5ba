// A chain is a graph in which no state has more than one choice.
import { componentsOf, firstEdgeOf, type Graph } from "@dicetrace/graph";
import { Budget, exactly } from "./budget.ts";
import { type Accumulate, eliminate, type System } from "./elimination.ts";
import { iterate, sweepsNeeded } from "./iteration.ts";
import { SparseRows } from "./sparse-rows.ts";

/** Elimination is exact however slowly a game settles, but its rows can fill up. Sweeps serve a large component that settles quickly. */
const MOST_ALWAYS_ELIMINATED = 250;
const QUICK_SWEEPS = 1500;
const ELIMINATION_BUDGET = 1_000_000_000;

/** The most that rounding adds to a relative error for each term of a sum, with its product and its chance. */
const ROUNDING = 1.5 * Number.EPSILON;

/** A way to solve a system, and through how many rounded rows a figure then passes. */
function methodFor(system: System, budget: Budget): { accumulate: Accumulate; rows: number } {
  const eliminated = (within: Budget) => ({ accumulate: eliminate(system, within), rows: system.size });
  const iterated = (sweeps: number) => ({ accumulate: iterate(system, sweeps, budget), rows: sweeps });
  if (system.size <= MOST_ALWAYS_ELIMINATED) return eliminated(budget);
  const sweeps = sweepsNeeded(system, QUICK_SWEEPS, budget);
  if (sweeps) return iterated(sweeps);
  const own = new Budget(ELIMINATION_BUDGET);
  const { value } = exactly(() => eliminated(own));
  budget.spend(own.spent);
  return value ?? iterated(sweepsNeeded(system, Infinity, budget)!);
}

export interface Totals {
  /** For each of the earnings, what each state earns from there on. */
  totals: Float64Array[];
  /** A bound on their error, as a share of the largest. */
  error: number;
}

/**
 * What each state of a chain earns in all. A state earns at each visit, and an end earns once.
 * States that can never be left for others earn nothing.
 */
export function totalsOf(chain: Graph, earnings: readonly Float64Array[], budget: Budget): Totals {
  const { target, chance } = chain;
  const { count, componentOf, firstMember, members } = componentsOf(chain);
  const totals = earnings.map((earned) => earned.slice());
  const errors = new Float64Array(count);
  const placeOf = new Int32Array(chain.states);

  function systemOf(component: number, states: Int32Array): System {
    const system = {
      size: states.length,
      onward: new SparseRows(states.length),
      leaves: new Float64Array(states.length),
    };
    for (const [place, state] of states.entries()) placeOf[state] = place;
    for (const [place, state] of states.entries()) {
      for (let edge = firstEdgeOf(chain, state); edge < firstEdgeOf(chain, state + 1); edge++) {
        if (componentOf[target[edge]!] === component)
          system.onward.add(placeOf[target[edge]!]!, chance[edge]!);
        else system.leaves[place]! += chance[edge]!;
      }
      system.onward.endRow();
    }
    return system;
  }

  /** Adds what a state earns by its edges out of the component, which lead to what is solved. Gives how many stay inside. */
  function earnOutside(state: number, component: number): number {
    let inside = 0;
    for (let edge = firstEdgeOf(chain, state), end = firstEdgeOf(chain, state + 1); edge < end; edge++) {
      const to = target[edge]!;
      if (componentOf[to] === component) {
        inside++;
        continue;
      }
      for (const total of totals) total[state]! += chance[edge]! * total[to]!;
      errors[component] = Math.max(errors[component]!, errors[componentOf[to]!]!);
    }
    return inside;
  }

  /** Gives the number of rounded rows. */
  function solveWithin(component: number, states: Int32Array): number {
    const system = systemOf(component, states);
    const isClosed = system.leaves.every((leaving) => leaving === 0);
    const method = isClosed ? undefined : methodFor(system, budget);
    const perStep = new Float64Array(states.length);
    for (const total of totals) {
      for (let place = 0; place < states.length; place++) perStep[place] = total[states[place]!]!;
      const solved = method?.accumulate(perStep);
      for (let place = 0; place < states.length; place++) total[states[place]!] = solved?.[place] ?? 0;
    }
    return method?.rows ?? 0;
  }

  budget.spend(target.length * (1 + totals.length));
  for (let component = 0; component < count; component++) {
    const [first, end] = [firstMember[component]!, firstMember[component + 1]!];
    let inside = 0;
    let edges = 0;
    for (let member = first; member < end; member++) {
      const state = members[member]!;
      inside += earnOutside(state, component);
      edges += firstEdgeOf(chain, state + 1) - firstEdgeOf(chain, state);
    }
    // In the order in which a search met them, most edges lead forward. Both methods gain by that.
    const rows = inside > 0 ? solveWithin(component, members.subarray(first, end).sort()) : 1;
    errors[component]! += (ROUNDING * rows * edges) / (end - first);
  }
  return { totals, error: errors.reduce((most, error) => Math.max(most, error), ROUNDING) };
}
