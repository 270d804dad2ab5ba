import { firstEdgeOf, type Graph } from "@dicetrace/graph";
import type { Budget } from "./budget.ts";

/** Keeping one more step's figure costs about as much as this many multiplications. */
const COST_OF_A_STEP = 100;

/** Gives a function that tells the chance that a chain, from its start, has come to one of `ends` within so many steps. */
export function endedWithin(
  chain: Graph,
  ends: readonly number[],
  budget: Budget,
): (steps: number) => number {
  const { states, target, chance } = chain;
  const ended = [0];
  let now = new Float64Array(states);
  let next = new Float64Array(states);
  now[0] = 1;

  function step(): void {
    let work = COST_OF_A_STEP + states;
    for (let state = 0; state < states; state++) {
      const here = now[state]!;
      if (here === 0) continue;
      const [first, end] = [firstEdgeOf(chain, state), firstEdgeOf(chain, state + 1)];
      for (let edge = first; edge < end; edge++) next[target[edge]!]! += here * chance[edge]!;
      work += end - first;
    }
    budget.spend(work);
    [now, next] = [next, now.fill(0)];
    ended.push(ended.at(-1)! + ends.reduce((total, end) => total + now[end]!, 0));
  }

  return (steps) => {
    while (ended.length <= steps) step();
    return ended[steps]!;
  };
}
