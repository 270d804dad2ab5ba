import { sum } from "@dicetrace/engine";
import {
  BOXES,
  LOWER_BOXES,
  pointsFor,
  ruleOf,
  ruling,
  UPPER_BONUS,
  UPPER_BOXES,
  UPPER_TARGET,
  YAHTZEE_BONUS,
  YAHTZEE_POINTS,
} from "./scoring.ts";
import type { Bonuses, Box, Card, YahtzeeSetup, YahtzeeState } from "./types.ts";

export const openBoxes = (card: Card): Box[] => BOXES.filter((box) => card[box] === undefined);

const sumOf = (card: Card, boxes: readonly Box[]) => sum(boxes.map((box) => card[box] ?? 0));

export const upperSum = (card: Card): number => sumOf(card, UPPER_BOXES);

export interface Sums {
  upper: number;
  bonus: number;
  lower: number;
  yahtzeeBonus: number;
  total: number;
}

export function sumsOf({ cards, bonuses }: YahtzeeState, seat: number): Sums {
  const upper = upperSum(cards[seat]!);
  const lower = sumOf(cards[seat]!, LOWER_BOXES);
  const { upper: bonus, yahtzee: yahtzeeBonus } = bonuses[seat]!;
  return { upper, bonus, lower, yahtzeeBonus, total: upper + bonus + lower + yahtzeeBonus };
}

export const totals = (state: YahtzeeState): number[] =>
  state.cards.map((_, seat) => sumsOf(state, seat).total);

/** What scoring the dice in one box would bring. */
export interface Offer {
  box: Box;
  points: number;
  rule: string;
  bonuses: Bonuses;
}

const rulingNow = ({ cards, player, dice }: YahtzeeState, { rules }: YahtzeeSetup) =>
  ruling(rules.joker, openBoxes(cards[player]!), dice);

/** The boxes that the player to move may use with the dice that show. */
export function allowedBoxes(state: YahtzeeState, setup: YahtzeeSetup): readonly Box[] {
  return state.dice.length === 0 ? [] : rulingNow(state, setup).boxes;
}

/** Makes a function that gives the bonuses for so many points in a box, with the dice that show. */
export function bonusesNow(state: YahtzeeState, setup: YahtzeeSetup): (box: Box, points: number) => Bonuses {
  const card = state.cards[state.player]!;
  const lacking = UPPER_TARGET - upperSum(card);
  const yahtzee = card.yahtzee === YAHTZEE_POINTS && rulingNow(state, setup).extra ? YAHTZEE_BONUS : 0;
  return (box, points) => {
    const reachesTarget = UPPER_BOXES.includes(box) && lacking > 0 && points >= lacking;
    return { upper: reachesTarget ? UPPER_BONUS : 0, yahtzee };
  };
}

/** Makes a function that gives any box's offer for the dice that show. */
export function offering(state: YahtzeeState, setup: YahtzeeSetup): (box: Box) => Offer {
  const { joker } = rulingNow(state, setup);
  const bonusesFor = bonusesNow(state, setup);
  return (box) => {
    const plain = pointsFor(box, state.dice);
    const points = joker ? pointsFor(box, state.dice, joker) : plain;
    return { box, points, rule: points === plain ? ruleOf(box) : "joker", bonuses: bonusesFor(box, points) };
  };
}

export const offers = (state: YahtzeeState, setup: YahtzeeSetup): Offer[] =>
  allowedBoxes(state, setup).map(offering(state, setup));

export const worth = ({ points, bonuses }: Offer): number => points + bonuses.upper + bonuses.yahtzee;
