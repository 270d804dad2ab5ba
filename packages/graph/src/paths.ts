import { firstEdgeOf, type Graph } from "./graph.ts";

/** The distance of a state from which there is no way. */
export const NO_WAY = -1;

/** The edges the other way round: those into state `s` come from `source[first[s]]` up to `source[first[s + 1]]`. */
function edgesInto(graph: Graph): { first: Int32Array; source: Int32Array } {
  const { states, target } = graph;
  const first = new Int32Array(states + 1);
  for (const to of target) first[to]!++;
  for (let state = 1; state <= states; state++) first[state]! += first[state - 1]!;
  // Each entry now marks the end of its state's run, and falls to the start as the run is filled.
  const source = new Int32Array(target.length);
  for (let from = 0; from < states; from++) {
    const end = firstEdgeOf(graph, from + 1);
    for (let edge = firstEdgeOf(graph, from); edge < end; edge++) source[--first[target[edge]!]!] = from;
  }
  return { first, source };
}

/** For each state, the length of a shortest way from it to a goal, or `NO_WAY`. An edge's length is a whole number from 1. */
export function distancesTo(
  graph: Graph,
  isGoal: (state: number) => boolean,
  lengthOf: (from: number, to: number) => number = () => 1,
): Int32Array {
  const { first, source } = edgesInto(graph);
  const distance = new Int32Array(graph.states).fill(NO_WAY);
  const statesAt: number[][] = [];
  const reach = (state: number, far: number) => {
    if (distance[state] !== NO_WAY && distance[state]! <= far) return;
    distance[state] = far;
    statesAt[far] ??= [];
    statesAt[far].push(state);
  };
  for (let state = 0; state < graph.states; state++) if (isGoal(state)) reach(state, 0);
  for (let far = 0; far < statesAt.length; far++) {
    for (const to of statesAt[far] ?? []) {
      for (let edge = first[to]!; edge < first[to + 1]!; edge++)
        reach(source[edge]!, far + lengthOf(source[edge]!, to));
    }
  }
  return distance;
}
