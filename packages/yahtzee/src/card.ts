import { sum } from "@dicetrace/engine";
import type { Appraisal } from "./rules.ts";
import { ruling, type Sheet, UPPER_BOXES, UPPER_TARGET, YAHTZEE_BONUS, YAHTZEE_POINTS } from "./scoring.ts";
import type { Bonuses, Box, Card, CardSetup, CardState, JokerRule } from "./types.ts";

export const jokerRule = ({ rules }: CardSetup): JokerRule => rules.joker ?? "none";

export const openBoxes = ({ boxes }: Sheet, card: Card): Box[] =>
  boxes.filter((box) => card[box] === undefined);

const sumOf = (card: Card, boxes: readonly Box[]) => sum(boxes.map((box) => card[box] ?? 0));

export const upperSum = (card: Card): number => sumOf(card, UPPER_BOXES);

export interface Sums {
  upper: number;
  bonus: number;
  lower: number;
  yahtzeeBonus: number;
  total: number;
}

export function sumsOf(sheet: Sheet, { cards, bonuses }: CardState, seat: number): Sums {
  const upper = upperSum(cards[seat]!);
  const lower = sumOf(cards[seat]!, sheet.lowerBoxes);
  const { upper: bonus, yahtzee: yahtzeeBonus } = bonuses[seat]!;
  return { upper, bonus, lower, yahtzeeBonus, total: upper + bonus + lower + yahtzeeBonus };
}

export const totals = (sheet: Sheet, state: CardState): number[] =>
  state.cards.map((_, seat) => sumsOf(sheet, state, seat).total);

/** What scoring the dice in one box would bring. */
export interface Offer extends Appraisal {
  box: Box;
  bonuses: Bonuses;
}

const rulingNow = (sheet: Sheet, { cards, player, dice }: CardState, setup: CardSetup) =>
  ruling(jokerRule(setup), openBoxes(sheet, cards[player]!), dice);

/** The boxes that the player to move may use with the dice that show. */
export function allowedBoxes(sheet: Sheet, state: CardState, setup: CardSetup): readonly Box[] {
  return state.dice.length === 0 ? [] : rulingNow(sheet, state, setup).boxes;
}

/** Makes a function that gives the bonuses for so many points in a box, with the dice that show. */
export function bonusesNow(sheet: Sheet, state: CardState, setup: CardSetup) {
  const card = state.cards[state.player]!;
  const lacking = UPPER_TARGET - upperSum(card);
  const yahtzee = card.yahtzee === YAHTZEE_POINTS && rulingNow(sheet, state, setup).extra ? YAHTZEE_BONUS : 0;
  return (box: Box, points: number): Bonuses => {
    const reachesTarget = UPPER_BOXES.includes(box) && lacking > 0 && points >= lacking;
    return { upper: reachesTarget ? sheet.upperBonus : 0, yahtzee };
  };
}

/** Makes a function that gives any box's offer for the dice that show. */
export function offering(sheet: Sheet, state: CardState, setup: CardSetup): (box: Box) => Offer {
  const { joker } = rulingNow(sheet, state, setup);
  const bonusesFor = bonusesNow(sheet, state, setup);
  return (box) => {
    const plain = sheet.pointsFor(box, state.dice);
    const points = joker ? sheet.pointsFor(box, state.dice, joker) : plain;
    const rule = points === plain ? sheet.ruleOf(box) : "joker";
    return { box, points, rule, bonuses: bonusesFor(box, points) };
  };
}

export const offers = (sheet: Sheet, state: CardState, setup: CardSetup): Offer[] =>
  allowedBoxes(sheet, state, setup).map(offering(sheet, state, setup));

export const worth = ({ points, bonuses }: Offer): number => points + bonuses.upper + bonuses.yahtzee;
