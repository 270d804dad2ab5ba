import type { Attempt, State } from "@dicetrace/engine";
import { stateKeys } from "./state-keys.ts";
import { nodeAfter, type SearchNode, type Trial, type Walker } from "./walker.ts";

export interface BeamOptions {
  /** How far a state seems to be from where the search should go. */
  distance(state: State): number;
  attemptsAt(node: SearchNode): Iterable<Attempt>;
  /** How many games of each length go on. */
  width: number;
  /** The longest game to try. */
  depth: number;
}

/** A search from the start that goes on only from the most promising states. It reaches deep, and proves nothing. */
export function* beam(walker: Walker, { distance, attemptsAt, width, depth }: BeamOptions): Generator<Trial> {
  const keyOf = stateKeys();
  const visited = new Set([keyOf(walker.start.state)]);
  let nodes = [walker.start];
  for (let length = 1; length <= depth && nodes.length > 0; length++) {
    const reached = new Map<string, { node: SearchNode; distance: number }>();
    for (const from of nodes) {
      for (const attempt of attemptsAt(from)) {
        const trial = walker.step(from, attempt);
        if (!trial) continue;
        yield trial;
        const node = nodeAfter(trial);
        if (!node) continue;
        const key = keyOf(node.state);
        if (!visited.has(key) && !reached.has(key))
          reached.set(key, { node, distance: distance(node.state) });
      }
    }
    const nearest = [...reached].sort(([, a], [, b]) => a.distance - b.distance).slice(0, width);
    for (const [key] of nearest) visited.add(key);
    nodes = nearest.map(([, { node }]) => node);
  }
}
