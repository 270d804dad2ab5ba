import type { Attempt, State } from "@dicetrace/engine";
import { StateTable } from "@dicetrace/graph";
import type { Walker } from "./walker.ts";
import { nodeAfter, type SearchNode, type Trial } from "./walker.ts";

export interface BeamOptions {
  /** How far a state seems to be from where the search should go. */
  distance(state: State): number;
  attemptsAt(node: SearchNode): Iterable<Attempt>;
  /** How many games of each length go on. */
  width: number;
  /** The longest game to try. */
  depth: number;
  /** After this many moves that get no nearer, it gives up. */
  patience?: number;
}

interface Candidate {
  key: number;
  node: SearchNode;
  distance: number;
}

/**
 * The nearest of each kind, then the second nearest, and so on. A kind is a player with a throw: what a throw is
 * worth may show only a move later, so by distance alone the good ones would be dropped too early.
 */
function mostPromising(candidates: Candidate[], width: number): Candidate[] {
  const counts = new Map<string, number>();
  const ranked = candidates
    .sort((a, b) => a.distance - b.distance)
    .map((candidate) => {
      const kind = `${candidate.node.state.player} ${candidate.node.path!.faces}`;
      const rank = counts.get(kind) ?? 0;
      counts.set(kind, rank + 1);
      return { candidate, rank };
    });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, width)
    .map(({ candidate }) => candidate);
}

/** A search from the start that goes on only from the most promising states. It reaches deep, and proves nothing. */
export function* beam(walker: Walker, options: BeamOptions): Generator<Trial> {
  const { distance, attemptsAt, width, depth, patience = Infinity } = options;
  const table = new StateTable<State>();
  const visited = new Set([table.numberOf(walker.start.state)]);
  let nearest = { distance: Infinity, length: 0 };
  let nodes = [walker.start];
  for (let length = 1; length <= Math.min(depth, nearest.length + patience) && nodes.length > 0; length++) {
    const reached = new Map<number, Candidate>();
    for (const from of nodes) {
      for (const attempt of attemptsAt(from)) {
        const trial = walker.step(from, attempt);
        if (!trial) continue;
        yield trial;
        const node = nodeAfter(trial);
        if (!node) continue;
        const key = table.numberOf(node.state);
        if (!visited.has(key) && !reached.has(key))
          reached.set(key, { key, node, distance: distance(node.state) });
      }
    }
    const chosen = mostPromising([...reached.values()], width);
    for (const { key, distance } of chosen) {
      visited.add(key);
      if (distance < nearest.distance) nearest = { distance, length };
    }
    nodes = chosen.map(({ node }) => node);
  }
}
