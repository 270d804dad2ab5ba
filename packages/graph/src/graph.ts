/**
 * Numbered states and the ways between them. A state has _choices_, and a choice has _edges_, of which chance takes one.
 * The start is state 0. Typed arrays hold it all, so that tens of millions of edges fit in memory.
 */
export interface Graph {
  /** How many there are. One without choices is an end, or was reached and never left. */
  states: number;
  /** State `s` has the choices from `firstChoice[s]` up to `firstChoice[s + 1]`. */
  firstChoice: Int32Array;
  /** Choice `c` has the edges from `firstEdge[c]` up to `firstEdge[c + 1]`. */
  firstEdge: Int32Array;
  /** For each edge, the state that it leads to. */
  target: Int32Array;
  /** For each edge, its chance. It is empty in a graph that was built without chances. */
  chance: Float64Array;
}

/** The edges of all of a state's choices run from `firstEdgeOf(state)` up to `firstEdgeOf(state + 1)`. */
export const firstEdgeOf = (graph: Graph, state: number): number =>
  graph.firstEdge[graph.firstChoice[state]!]!;

/** A typed array that grows. */
export class Column<A extends Int32Array | Float64Array | Uint8Array> {
  length = 0;
  readonly #Kind: new (
    length: number,
  ) => A;
  #items: A;

  constructor(Kind: new (length: number) => A) {
    this.#Kind = Kind;
    this.#items = new Kind(16);
  }

  push(item: number): void {
    if (this.length === this.#items.length) {
      const longer = new this.#Kind(Math.ceil(this.length * 1.5));
      longer.set(this.#items);
      this.#items = longer;
    }
    this.#items[this.length++] = item;
  }

  at(index: number): number {
    return this.#items[index]!;
  }

  get items(): A {
    return this.#items.subarray(0, this.length) as A;
  }
}

/** Writes a graph down: states in rising order, each with its choices, each with its edges. */
export class GraphBuilder {
  readonly #firstChoice = new Column(Int32Array);
  readonly #firstEdge = new Column(Int32Array);
  readonly #target = new Column(Int32Array);
  readonly #chance = new Column(Float64Array);

  get edges(): number {
    return this.#target.length;
  }

  /** Begins a choice of a state. A state that is passed over has none. */
  addChoice(state: number): void {
    this.#closeStatesBefore(state);
    this.#firstEdge.push(this.edges);
  }

  /** Adds to the latest choice. Give a chance for every edge, or for none. */
  addEdge(target: number, chance?: number): void {
    this.#target.push(target);
    if (chance !== undefined) this.#chance.push(chance);
  }

  /** Nothing can be added after this. */
  finish(states: number): Graph {
    // A last choice, of a state beyond the last, marks where the real ones end.
    this.addChoice(states);
    return {
      states,
      firstChoice: this.#firstChoice.items,
      firstEdge: this.#firstEdge.items,
      target: this.#target.items,
      chance: this.#chance.items,
    };
  }

  #closeStatesBefore(state: number): void {
    while (this.#firstChoice.length <= state) this.#firstChoice.push(this.#firstEdge.length);
  }
}

/** The same states with only some of their choices. `original` has, for each choice that is left, its number before. */
export function withChoices(
  graph: Graph,
  isKept: (choice: number, state: number) => boolean,
): { graph: Graph; original: Int32Array } {
  const { states, firstChoice, firstEdge, target, chance } = graph;
  const builder = new GraphBuilder();
  const original = new Column(Int32Array);
  for (let state = 0; state < states; state++) {
    for (let choice = firstChoice[state]!; choice < firstChoice[state + 1]!; choice++) {
      if (!isKept(choice, state)) continue;
      original.push(choice);
      builder.addChoice(state);
      for (let edge = firstEdge[choice]!; edge < firstEdge[choice + 1]!; edge++)
        builder.addEdge(target[edge]!, chance[edge]);
    }
  }
  return { graph: builder.finish(states), original: original.items };
}

export const hasChoices = ({ firstChoice }: Graph, state: number): boolean =>
  firstChoice[state]! < firstChoice[state + 1]!;
