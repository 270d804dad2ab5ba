// Finds best play by improving a policy until it stands (Hoffman and Karp).
import { componentsOf, hasChoices } from "@dicetrace/graph";
import { type Budget, Inexact } from "./budget.ts";
import {
  bestValueAt,
  type Contest,
  type Policy,
  policyAmong,
  tiesOf,
  valueAfter,
  valuesUnder,
} from "./contest.ts";

/** A share of a value below which a gain may be no more than rounding. */
const NOISE = 1e-13;
const MOST_GUESSING_SWEEPS = 300;
const MOST_ROUNDS = 2000;

/** Values that are often right already, which saves rounds. Nothing rests on them. */
function guessedValues(contest: Contest, budget: Budget): Float64Array {
  const { graph } = contest;
  const { count, firstMember, members } = componentsOf(graph);
  const values = contest.worth.slice();
  for (let component = 0; component < count; component++) {
    const [first, end] = [firstMember[component]!, firstMember[component + 1]!];
    for (let sweep = 0, change = 1; sweep < MOST_GUESSING_SWEEPS && change > NOISE; sweep++) {
      change = 0;
      for (let member = first; member < end; member++) {
        const state = members[member]!;
        if (!hasChoices(graph, state)) continue;
        const value = bestValueAt(contest, state, values);
        change = Math.max(change, Math.abs(value - values[state]!));
        values[state] = value;
      }
      budget.spend(((end - first) * graph.target.length) / graph.states);
    }
  }
  return values;
}

export class Improvement {
  readonly policy: Policy;
  values!: Float64Array;
  /** Of `values`, as those of `policy`. */
  error = 0;
  readonly #contest: Contest;
  readonly #budget: Budget;
  /** Where totals may be negative they cancel, and even a small one has the rounding of a large one. */
  readonly #mayBeNegative: boolean;
  #rounds = 0;

  constructor(contest: Contest, budget: Budget) {
    this.#contest = contest;
    this.#budget = budget;
    this.#mayBeNegative = contest.worth.some((worth) => worth < 0);
    this.policy = policyAmong(contest.graph, tiesOf(contest, guessedValues(contest, budget), NOISE));
    // The side that wants a high total changes its choices only once the other has found its best reply.
    do {
      do this.#evaluate();
      while (this.#switch(-1) || this.#holdOn(-1));
    } while (this.#switch(1) || this.#holdOn(1));
  }

  #evaluate(): void {
    if (++this.#rounds > MOST_ROUNDS) throw new Inexact("best play does not settle");
    ({ values: this.values, error: this.error } = valuesUnder(this.#contest, this.policy, this.#budget));
  }

  /** Takes every choice of one side that is better than its present one. Says whether there was any. */
  #switch(aim: number): boolean {
    const { policy, values } = this;
    const contest = this.#contest;
    const { states, firstChoice } = contest.graph;
    let hasSwitched = false;
    for (let state = 0; state < states; state++) {
      if (contest.aim[state] !== aim || firstChoice[state + 1]! - firstChoice[state]! < 2) continue;
      const noise = NOISE * Math.max(Math.abs(values[state]!), Number(this.#mayBeNegative));
      let toBeat = aim * valueAfter(contest, policy[state]!, values) + noise;
      for (let choice = firstChoice[state]!; choice < firstChoice[state + 1]!; choice++) {
        const value = aim * valueAfter(contest, choice, values);
        if (value <= toBeat) continue;
        toBeat = value;
        policy[state] = choice;
        hasSwitched = true;
      }
    }
    return hasSwitched;
  }

  /**
   * A side that is losing gains by never letting the game end, though no single choice shows that: each only leads to
   * a state of the same value. This finds the states among which it can keep the game, and takes the choices that do.
   */
  #holdOn(aim: number): boolean {
    const { policy, values } = this;
    const contest = this.#contest;
    const { graph } = contest;
    const isHeld = Uint8Array.from(values, (value, state) =>
      Number(aim * value < -NOISE && hasChoices(graph, state)),
    );
    if (!isHeld.includes(1)) return false;
    const ties = tiesOf(contest, values, NOISE);
    const stays = (choice: number) =>
      graph.target.subarray(graph.firstEdge[choice], graph.firstEdge[choice + 1]).every((to) => isHeld[to]);
    const tiedAt = (state: number) => {
      const choices: number[] = [];
      for (let choice = graph.firstChoice[state]!; choice < graph.firstChoice[state + 1]!; choice++)
        if (ties[choice]) choices.push(choice);
      return choices;
    };
    const canHold = (state: number) => {
      if (contest.aim[state] === aim) return tiedAt(state).some(stays);
      // The low side is replying to fixed choices. The high side must reckon with every best reply.
      return aim < 0 ? stays(policy[state]!) : tiedAt(state).every(stays);
    };

    let held = [...isHeld.keys()].filter((state) => isHeld[state]).reverse();
    for (let before = Infinity; held.length < before; held = held.filter((state) => isHeld[state])) {
      before = held.length;
      this.#budget.spend((before * graph.target.length) / graph.states);
      for (const state of held) isHeld[state] = Number(canHold(state));
    }
    const changing = held.filter((state) => contest.aim[state] === aim && !stays(policy[state]!));
    for (const state of changing) policy[state] = tiedAt(state).find(stays)!;
    return changing.length > 0;
  }
}
