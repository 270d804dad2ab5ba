import { offers, openBoxes, sumsOf, upperSum, worth } from "../card.ts";
import { keeping } from "../commands.ts";
import { DICE, ROLLS, UPPER_TARGET, YAHTZEE_POINTS } from "../scoring.ts";
import type { Card, YahtzeeCommand, YahtzeeSetup, YahtzeeState } from "../types.ts";
import { FIRST_FULL, HANDS, handOf, keyOf } from "./hands.ts";
import { bitOf, SETS, type Solution, slotOf } from "./table.ts";
import * as turn from "./turn.ts";

export interface Option {
  command: YahtzeeCommand;
  /** The expected final total after this command, with best play from then on. */
  mean: number;
}

/** The hands that can be kept from these dice, short of all five: those with the highest faces first. */
function keepsFrom(dice: readonly number[]): number[] {
  const subsets = Array.from({ length: 2 ** DICE - 1 }, (_, bits) =>
    handOf(dice.filter((_, place) => (bits >> place) & 1)),
  );
  return [...new Set(subsets)].sort((a, b) => keyOf(HANDS[b]!) - keyOf(HANDS[a]!));
}

const KEEPS = HANDS.map((hand, index) => (index < FIRST_FULL ? [] : keepsFrom(hand)));

/** Values the choices in a game by a solution for its joker rule. */
export class Advisor {
  readonly #solution: Solution;
  /** For the card last asked about: by rolls left, what each kept hand will still bring. */
  #keeps = { slot: -1, byRollsLeft: [] as Float64Array[] };

  constructor(solution: Solution) {
    this.#solution = solution;
  }

  /** A player's expected final total, from the card alone. */
  expected(state: YahtzeeState, seat: number): number {
    return sumsOf(state, seat).total + this.#toCome(state.cards[seat]!);
  }

  /** Every choice of the player to move, best first. Among equals, boxes come in the card's order, then keeps. */
  ranked(state: YahtzeeState, setup: YahtzeeSetup): Option[] {
    const left = this.#options(state, setup);
    return Array.from({ length: left.length }, () => left.splice(bestOf(left), 1)[0]!);
  }

  /** The `best` strategy. */
  readonly choose = (state: YahtzeeState, setup: YahtzeeSetup): YahtzeeCommand => {
    const options = this.#options(state, setup);
    return options[bestOf(options)]!.command;
  };

  #options(state: YahtzeeState, setup: YahtzeeSetup): Option[] {
    const { player, dice, rollsLeft } = state;
    if (rollsLeft === ROLLS) return [{ command: { type: "Roll" }, mean: this.expected(state, player) }];
    const card = state.cards[player]!;
    const { total } = sumsOf(state, player);
    const scores = offers(state, setup).map((offer): Option => {
      const mean = total + worth(offer) + this.#toCome({ ...card, [offer.box]: offer.points });
      return { command: { type: "Score", box: offer.box }, mean };
    });
    if (rollsLeft <= 0) return scores;
    const values = this.#keepValues(card)[rollsLeft]!;
    const keeps = KEEPS[handOf(dice)]!.map((hand) => ({
      command: keeping(dice, HANDS[hand]!),
      mean: total + values[2 * hand]!,
    }));
    return [...scores, ...keeps];
  }

  #keyOf(card: Card): [filled: number, fifty: boolean, upper: number] {
    const filled = openBoxes(card).reduce((bits, box) => bits - bitOf(box), SETS - 1);
    const fifty = this.#solution.rule !== "none" && card.yahtzee === YAHTZEE_POINTS;
    return [filled, fifty, Math.min(UPPER_TARGET, upperSum(card))];
  }

  #toCome(card: Card): number {
    return this.#solution.table[slotOf(...this.#keyOf(card))]!;
  }

  #keepValues(card: Card): Float64Array[] {
    const [filled, fifty, upper] = this.#keyOf(card);
    const slot = slotOf(filled, fifty, upper);
    if (slot !== this.#keeps.slot) {
      this.#keeps = { slot, byRollsLeft: [] };
      const width = turn.score(this.#solution, { filled, fifty, sums: [upper] });
      for (let rollsLeft = 1; rollsLeft < ROLLS; rollsLeft++) {
        if (rollsLeft > 1) turn.keep(width);
        turn.roll(width);
        this.#keeps.byRollsLeft[rollsLeft] = turn.values.slice(0, 2 * FIRST_FULL);
      }
    }
    return this.#keeps.byRollsLeft;
  }
}

function bestOf(options: readonly Option[]): number {
  const most = Math.max(...options.map(({ mean }) => mean));
  return options.findIndex(({ mean }) => mean >= most - turn.EQUAL);
}
