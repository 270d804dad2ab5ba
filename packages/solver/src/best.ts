import { componentsOf, type Graph, hasChoices, withChoices } from "@dicetrace/graph";
import { type Budget, Inexact } from "./budget.ts";
import { bestValueAt, type Contest, type Policy, policyAmong, tiesOf, valuesUnder } from "./contest.ts";
import { Improvement } from "./improvement.ts";

export { chainOf, type Policy } from "./contest.ts";

/** Values within this are equal. */
export const EQUAL = 1e-9;
/** A choice that is worse than the best by more than this is surely no better, as long as the error stays below it. */
const SURELY_WORSE = 1e-7;
const ROUNDING = 4 * Number.EPSILON;

/** The choices by which a game can go round for ever, and the groups of states in which it then stays. */
function endlessLoopsOf(graph: Graph): { isInLoop: Uint8Array; groupOf: Int32Array } {
  const { states, firstChoice, firstEdge, target } = graph;
  const isInLoop = new Uint8Array(firstChoice[states]!).fill(1);
  const isEdgeKept = new Uint8Array(target.length).fill(1);
  for (;;) {
    const { componentOf: groupOf } = componentsOf(graph, (edge) => isEdgeKept[edge] === 1);
    let hasDropped = false;
    for (let state = states - 1; state >= 0; state--) {
      let kept = 0;
      for (let choice = firstChoice[state]!; choice < firstChoice[state + 1]!; choice++) {
        if (!isInLoop[choice]) continue;
        const [first, end] = [firstEdge[choice], firstEdge[choice + 1]];
        if (target.subarray(first, end).every((to) => groupOf[to] === groupOf[state])) kept++;
        else {
          isInLoop[choice] = 0;
          isEdgeKept.fill(0, first, end);
          hasDropped = true;
        }
      }
      // It is in no loop, which the states before it can learn in this same round.
      if (kept === 0) groupOf[state] = -1 - state;
    }
    if (!hasDropped) return { isInLoop, groupOf };
  }
}

/** The widest difference between two values within one group. */
function spreadWithin(groupOf: Int32Array, values: Float64Array): number {
  const firstOfGroup = new Map<number, number>();
  let spread = 0;
  for (const [state, group] of groupOf.entries()) {
    if (group < 0) continue;
    if (!firstOfGroup.has(group)) firstOfGroup.set(group, values[state]!);
    spread = Math.max(spread, 2 * Math.abs(values[state]! - firstOfGroup.get(group)!));
  }
  return spread;
}

/**
 * How far the values may be from those of truly best play. A gain too small to see in one move adds up over many,
 * so the bound is the most that one move can hide, times the most moves that nearly best choices can take.
 */
function errorOf(contest: Contest, { values, error }: Improvement, slack: number, budget: Budget): number {
  const { graph, aim } = contest;
  const near = tiesOf(contest, values, SURELY_WORSE);
  const { graph: nearGraph } = withChoices(graph, (choice) => near[choice] === 1);
  const choosesAt = (among: Graph, state: number) =>
    among.firstChoice[state + 1]! - among.firstChoice[state]! > 1;
  if (slack === 0 && !values.some((_, state) => choosesAt(nearGraph, state))) return error;

  const { isInLoop, groupOf } = endlessLoopsOf(nearGraph);
  const unsettled = values.reduce(
    (most, value, state) =>
      hasChoices(graph, state) ? Math.max(most, Math.abs(bestValueAt(contest, state, values) - value)) : most,
    0,
  );
  const hiddenInAMove = unsettled + spreadWithin(groupOf, values) + ROUNDING + slack;
  const longest = {
    graph: nearGraph,
    aim: new Int8Array(graph.states).fill(1),
    worth: new Float64Array(graph.states),
    gain: Float64Array.from(isInLoop, (loops) => 1 - loops),
  };
  const moves = new Improvement(longest, budget).values;
  // One who plays against nobody cannot do better than 1.
  const isOpposed = aim.some((each, state) => each < 0 && choosesAt(graph, state));
  const errorAt = (state: number) =>
    Math.min(hiddenInAMove * (moves[state]! + 1), isOpposed ? 2 : 1 - values[state]!);
  return error + values.reduce((most, _, state) => Math.max(most, errorAt(state)), 0);
}

/**
 * Best play, in a contest whose ends are worth from −1 to 1. No state's total under it is further than `error` from the best.
 * `slack` is how far the value of any one choice may be off in the graph itself.
 */
export function bestPolicy(contest: Contest, budget: Budget, slack = 0): { policy: Policy; error: number } {
  const best = new Improvement(contest, budget);
  const error = errorOf(contest, best, slack, budget);
  if (!(error < SURELY_WORSE / 2))
    throw new Inexact("this game settles too slowly for best play to be told from the next best");

  const policy = policyAmong(contest.graph, tiesOf(contest, best.values, EQUAL));
  if (policy.every((choice, state) => choice === best.policy[state])) return { policy, error };
  // Choices that are all but equal can still add up to a loss, and are then not taken for equal.
  const { values } = valuesUnder(contest, policy, budget);
  const loss = values.reduce(
    (most, value, state) => Math.max(most, Math.abs(value - best.values[state]!)),
    0,
  );
  return loss < EQUAL / 2 ? { policy, error: error + loss } : { policy: best.policy, error };
}
