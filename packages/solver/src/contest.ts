import { distancesTo, type Graph, hasChoices, withChoices } from "@dicetrace/graph";
import type { Budget } from "./budget.ts";
import { totalsOf } from "./chain.ts";

/** A graph whose choosers want one total as high, or as low, as they can make it. A game that never ends adds nothing more to it. */
export interface Contest {
  graph: Graph;
  /** For each state, 1 if its chooser wants the total high, and −1 if low. */
  aim: Int8Array;
  /** For each end, what it adds. */
  worth: Float64Array;
  /** For each choice, what it adds. Default: nothing. */
  gain?: Float64Array;
}

/** For each state, the choice that is made there. */
export type Policy = Int32Array;

/** The total after a choice, if `values` are those of the states. */
export function valueAfter({ graph, gain }: Contest, choice: number, values: Float64Array): number {
  const { firstEdge, target, chance } = graph;
  let value = gain ? gain[choice]! : 0;
  for (let edge = firstEdge[choice]!, end = firstEdge[choice + 1]!; edge < end; edge++)
    value += chance[edge]! * values[target[edge]!]!;
  return value;
}

/** The highest or lowest value among a state's choices, by its chooser's aim. */
export function bestValueAt(contest: Contest, state: number, values: Float64Array): number {
  const { firstChoice } = contest.graph;
  const aim = contest.aim[state]!;
  let best = -Infinity;
  for (let choice = firstChoice[state]!; choice < firstChoice[state + 1]!; choice++)
    best = Math.max(best, aim * valueAfter(contest, choice, values));
  return aim * best;
}

/** For each choice, 1 if it is within `gap` of its state's best. */
export function tiesOf(contest: Contest, values: Float64Array, gap: number): Uint8Array {
  const { states, firstChoice } = contest.graph;
  const ties = new Uint8Array(firstChoice[states]!);
  for (let state = 0; state < states; state++) {
    const best = bestValueAt(contest, state, values);
    for (let choice = firstChoice[state]!; choice < firstChoice[state + 1]!; choice++)
      ties[choice] = Number(Math.abs(best - valueAfter(contest, choice, values)) <= gap);
  }
  return ties;
}

/** Among the choices that tie, the first that can lead nearer an end. The first alone could pass for ever. */
export function policyAmong(graph: Graph, ties: Uint8Array): Policy {
  const { graph: tied, original } = withChoices(graph, (choice) => ties[choice] === 1);
  const { firstChoice, firstEdge, target } = tied;
  const distance = distancesTo(tied, (state) => !hasChoices(tied, state));
  const leadsNearer = (choice: number, state: number) =>
    target
      .subarray(firstEdge[choice], firstEdge[choice + 1])
      .some((to) => distance[to] === distance[state]! - 1);
  return new Int32Array(graph.states).map((_, state) => {
    const [first, end] = [firstChoice[state]!, firstChoice[state + 1]!];
    for (let choice = first; end - first > 1 && choice < end; choice++)
      if (leadsNearer(choice, state)) return original[choice]!;
    return first < end ? original[first]! : -1;
  });
}

export const chainOf = (graph: Graph, policy: Policy): Graph =>
  withChoices(graph, (choice, state) => policy[state] === choice).graph;

/** Each state's total under a policy. */
export function valuesUnder(
  contest: Contest,
  policy: Policy,
  budget: Budget,
): { values: Float64Array; error: number } {
  const { graph, worth, gain } = contest;
  const earnings = worth.map((atEnd, state) =>
    hasChoices(graph, state) ? (gain?.[policy[state]!] ?? 0) : atEnd,
  );
  const { totals, error } = totalsOf(chainOf(graph, policy), [earnings], budget);
  return { values: totals[0]!, error };
}
