import { type Graph, GraphBuilder } from "./graph.ts";

/** What stands for a state. Equal states have equal keys. */
export type Key = string | number;

/** Numbers keys from 0, in the order in which they are first met. */
export class Numbering<K = Key> {
  readonly keys: K[] = [];
  readonly #numbers = new Map<K, number>();

  get size(): number {
    return this.keys.length;
  }

  find(key: K): number | undefined {
    return this.#numbers.get(key);
  }

  numberOf(key: K): number {
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    this.#numbers.set(key, this.keys.length);
    return this.keys.push(key) - 1;
  }
}

export interface Outcome<K> {
  to: K;
  chance: number;
}

/** The choices of a state, each as its outcomes. An end has none. */
export type Step<K> = (key: K, state: number) => Iterable<Iterable<Outcome<K>>>;

/** These are counts and not times, so that a search ends the same way on any machine. */
export interface Bounds {
  states?: number;
  edges?: number;
}

export interface Exploration<K extends Key> {
  graph: Graph;
  numbering: Numbering<K>;
  /** Whether it stayed within its bounds. If not, the graph lacks some states, choices and edges. */
  complete: boolean;
}

/** The graph of all that can be reached from a start, numbered breadth first. */
export function explore<K extends Key>(start: K, step: Step<K>, bounds: Bounds = {}): Exploration<K> {
  const { states = Infinity, edges = Infinity } = bounds;
  const numbering = new Numbering<K>();
  const builder = new GraphBuilder();
  const result = (complete: boolean) => ({ graph: builder.finish(numbering.size), numbering, complete });

  for (let state = numbering.numberOf(start); state < numbering.size; state++) {
    for (const choice of step(numbering.keys[state]!, state)) {
      builder.addChoice(state);
      for (const { to, chance } of choice) {
        const isFull = numbering.size >= states && numbering.find(to) === undefined;
        if (isFull || builder.edges >= edges) return result(false);
        builder.addEdge(numbering.numberOf(to), chance);
      }
    }
  }
  return result(true);
}
