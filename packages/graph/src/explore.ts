import { type Graph, GraphBuilder } from "./graph.ts";

/** Numbers keys from 0, in the order in which they are first met. */
export class Numbering<K> {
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

/** The graph of all that `step` leads to from some starts, numbered breadth first. It gives up past `mostEdges`. */
export function explore<K extends string | number>(
  starts: Iterable<K>,
  step: (key: K) => Iterable<K>,
  mostEdges = Infinity,
): { graph: Graph; numbering: Numbering<K> } | undefined {
  const numbering = new Numbering<K>();
  const builder = new GraphBuilder();
  for (const start of starts) numbering.numberOf(start);
  for (let state = 0; state < numbering.size; state++) {
    builder.addChoice(state);
    for (const next of step(numbering.keys[state]!)) builder.addEdge(numbering.numberOf(next));
    if (builder.edges > mostEdges) return undefined;
  }
  return { graph: builder.finish(numbering.size), numbering };
}
