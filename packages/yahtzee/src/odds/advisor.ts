import { offers, sumsOf, worth } from "../card.ts";
import { keeping } from "../commands.ts";
import { DICE, ROLLS, UPPER_BOXES } from "../scoring.ts";
import type { Box, Card, CardCommand, CardSetup, CardState } from "../types.ts";
import { FIRST_FULL, HANDS, handOf, keyOf } from "./hands.ts";
import type { Layout, Solution } from "./table.ts";
import * as turn from "./turn.ts";

export interface Option {
  command: CardCommand;
  /** The expected final total after this command, with best play from then on. */
  mean: number;
}

/** What the table knows of a card. */
interface CardKey {
  filled: number;
  fifty: boolean;
  upper: number;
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
  readonly #layout: Layout;
  /** For the card last asked about: by rolls left, what each kept hand will still bring. */
  #keeps = { slot: -1, byRollsLeft: [] as Float64Array[] };

  constructor(solution: Solution) {
    this.#solution = solution;
    this.#layout = solution.layout;
  }

  /** A player's expected final total, from the card alone. */
  expected(state: CardState, seat: number): number {
    return sumsOf(this.#layout.sheet, state, seat).total + this.#toCome(this.#keyOf(state.cards[seat]!));
  }

  /** Every choice of the player to move, best first. Among equals, boxes come in the card's order, then keeps. */
  ranked(state: CardState, setup: CardSetup): Option[] {
    const left = this.#options(state, setup);
    return Array.from({ length: left.length }, () => left.splice(bestOf(left), 1)[0]!);
  }

  /** The `best` strategy. */
  readonly choose = (state: CardState, setup: CardSetup): CardCommand => {
    const options = this.#options(state, setup);
    return options[bestOf(options)]!.command;
  };

  #options(state: CardState, setup: CardSetup): Option[] {
    const { player, dice, rollsLeft } = state;
    if (rollsLeft === ROLLS) return [{ command: { type: "Roll" }, mean: this.expected(state, player) }];
    const key = this.#keyOf(state.cards[player]!);
    const { total } = sumsOf(this.#layout.sheet, state, player);
    const scores = offers(this.#layout.sheet, state, setup).map((offer): Option => {
      const mean = total + worth(offer) + this.#toCome(this.#keyAfter(key, offer.box, offer.points));
      return { command: { type: "Score", box: offer.box }, mean };
    });
    if (rollsLeft <= 0) return scores;
    const values = this.#keepValues(key)[rollsLeft]!;
    const keeps = KEEPS[handOf(dice)]!.map((hand) => ({
      command: keeping(dice, HANDS[hand]!),
      mean: total + values[2 * hand]!,
    }));
    return [...scores, ...keeps];
  }

  #keyOf(card: Card): CardKey {
    const fill = (key: CardKey, box: Box) =>
      card[box] === undefined ? key : this.#keyAfter(key, box, card[box]);
    return this.#layout.sheet.boxes.reduce(fill, { filled: 0, fifty: false, upper: 0 });
  }

  #keyAfter({ filled, fifty, upper }: CardKey, box: Box, points: number): CardKey {
    return {
      filled: filled | this.#layout.bitOf(box),
      fifty: fifty || (this.#solution.rule !== "none" && box === "yahtzee" && points > 0),
      upper: UPPER_BOXES.includes(box) ? Math.min(this.#layout.target, upper + points) : upper,
    };
  }

  #toCome({ filled, fifty, upper }: CardKey): number {
    return this.#solution.table[this.#layout.slotOf(filled, fifty, upper)]!;
  }

  #keepValues({ filled, fifty, upper }: CardKey): Float64Array[] {
    const slot = this.#layout.slotOf(filled, fifty, upper);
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
