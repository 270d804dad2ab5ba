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

/** For each state, the fewest edges that lead from it to a goal, or `NO_WAY`. */
export function distancesTo(graph: Graph, isGoal: (state: number) => boolean): Int32Array {
  const { first, source } = edgesInto(graph);
  const distance = new Int32Array(graph.states).fill(NO_WAY);
  const queue = new Int32Array(graph.states);
  let queued = 0;
  for (let state = 0; state < graph.states; state++) {
    if (!isGoal(state)) continue;
    distance[state] = 0;
    queue[queued++] = state;
  }
  for (let next = 0; next < queued; next++) {
    const to = queue[next]!;
    for (let edge = first[to]!; edge < first[to + 1]!; edge++) {
      const from = source[edge]!;
      if (distance[from] !== NO_WAY) continue;
      distance[from] = distance[to]! + 1;
      queue[queued++] = from;
    }
  }
  return distance;
}

/** The edges of a shortest way from the start to a goal, if there is one. Among equals, it takes the earliest edge. */
export function shortestPath(graph: Graph, isGoal: (state: number) => boolean): number[] | undefined {
  const distance = distancesTo(graph, isGoal);
  if (distance[0] === NO_WAY) return undefined;
  const path: number[] = [];
  for (let state = 0; distance[state]! > 0; state = graph.target[path.at(-1)!]!) {
    let edge = firstEdgeOf(graph, state);
    while (distance[graph.target[edge]!] !== distance[state]! - 1) edge++;
    path.push(edge);
  }
  return path;
}
