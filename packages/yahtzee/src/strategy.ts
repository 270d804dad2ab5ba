// The `simple` strategy. Seeded games depend on every choice here, so it must never change.
import { type Offer, offers, worth } from "./card.ts";
import { keeping } from "./commands.ts";
import { DICE, faceCounts, longestRun, ROLLS, UPPER_BOXES } from "./scoring.ts";
import type { Box, Card, YahtzeeCommand, YahtzeeSetup, YahtzeeState } from "./types.ts";

/** Roughly what a box brings if it is saved for later. Using it now costs that much. */
const PAR: Record<Box, number> = {
  ones: 2,
  twos: 5,
  threes: 7,
  fours: 9,
  fives: 11,
  sixes: 13,
  "three-of-a-kind": 18,
  "four-of-a-kind": 11,
  "full-house": 14,
  "small-straight": 20,
  "large-straight": 20,
  yahtzee: 9,
  chance: 24,
};

const MADE_HANDS: readonly Box[] = ["full-house", "large-straight", "yahtzee"];

const gain = (offer: Offer) => worth(offer) - PAR[offer.box];

function facesToKeep(dice: readonly number[], card: Card): number[] {
  const run = longestRun(dice);
  const counts = faceCounts(dice);
  const wantsStraight = card["small-straight"] === undefined || card["large-straight"] === undefined;
  if (wantsStraight && run.length >= (Math.max(...counts) > 1 ? 4 : 3)) return run;
  const appeal = (face: number) =>
    counts[face - 1]! + (card[UPPER_BOXES[face - 1]!] === undefined ? 1.5 : 0) + face / 10;
  const face = dice.reduce((best, each) => (appeal(each) > appeal(best) ? each : best));
  return dice.filter((each) => each === face);
}

export function simpleChoice(state: YahtzeeState, setup: YahtzeeSetup): YahtzeeCommand {
  if (state.rollsLeft === ROLLS) return { type: "Roll" };
  const best = offers(state, setup).reduce((most, offer) => (gain(offer) > gain(most) ? offer : most));
  const kept = facesToKeep(state.dice, state.cards[state.player]!);
  const made = best.points > 0 && MADE_HANDS.includes(best.box);
  if (state.rollsLeft <= 0 || made || kept.length === DICE) return { type: "Score", box: best.box };
  return keeping(state.dice, kept);
}
