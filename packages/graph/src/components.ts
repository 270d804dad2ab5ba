import { Column, firstEdgeOf, type Graph } from "./graph.ts";

/** The largest sets of states that can all reach each other. No edge leads to a component with a higher number. */
export interface Components {
  count: number;
  /** For each state, its component. */
  componentOf: Int32Array;
  /** Component `c` has the states from `members[firstMember[c]]` up to `members[firstMember[c + 1]]`. */
  firstMember: Int32Array;
  members: Int32Array;
}

const NONE = -1;

/** Tarjan's algorithm, with a stack of its own, since a path may be millions of states long. It follows only the edges that `isKept`. */
export function componentsOf(graph: Graph, isKept: (edge: number) => boolean = () => true): Components {
  const { states, target } = graph;
  const componentOf = new Int32Array(states).fill(NONE);
  const firstMember = new Column(Int32Array);
  const members = new Column(Int32Array);
  const visitedAt = new Int32Array(states).fill(NONE);
  /** The earliest visit that a state is known to lead back to. */
  const leadsBackTo = new Int32Array(states);
  const nextEdge = new Int32Array(states);
  const path: number[] = [];
  const unplaced: number[] = [];
  let visits = 0;

  function enter(state: number): void {
    visitedAt[state] = visits;
    leadsBackTo[state] = visits++;
    nextEdge[state] = firstEdgeOf(graph, state);
    path.push(state);
    unplaced.push(state);
  }

  function leave(state: number): void {
    path.pop();
    if (leadsBackTo[state] !== visitedAt[state]) {
      const parent = path.at(-1)!;
      leadsBackTo[parent] = Math.min(leadsBackTo[parent]!, leadsBackTo[state]!);
      return;
    }
    firstMember.push(members.length);
    while (componentOf[state] === NONE) {
      const member = unplaced.pop()!;
      componentOf[member] = firstMember.length - 1;
      members.push(member);
    }
  }

  function follow(state: number, edge: number): void {
    const to = target[edge]!;
    if (componentOf[to] !== NONE || !isKept(edge)) return;
    if (visitedAt[to] === NONE) enter(to);
    else leadsBackTo[state] = Math.min(leadsBackTo[state]!, visitedAt[to]!);
  }

  for (let root = 0; root < states; root++) {
    if (visitedAt[root] === NONE) enter(root);
    while (path.length > 0) {
      const state = path[path.length - 1]!;
      if (nextEdge[state] === firstEdgeOf(graph, state + 1)) leave(state);
      else follow(state, nextEdge[state]!++);
    }
  }
  const count = firstMember.length;
  firstMember.push(states);
  return { count, componentOf, firstMember: firstMember.items, members: members.items };
}
