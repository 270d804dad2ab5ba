// The `simple` strategy. Seeded games depend on every choice here, so it must never change.
import { type Offer, offers, openBoxes, worth } from "./card.ts";
import { keeping } from "./commands.ts";
import { DICE, faceCounts, longestRun, ROLLS, type Sheet, UPPER_BOXES } from "./scoring.ts";
import type { Card, CardCommand, CardSetup, CardState } from "./types.ts";

/** Roughly what each upper box brings if it is saved for later. Using it now costs that much. */
const UPPER_PAR = [2, 5, 7, 9, 11, 13];

const gain = ({ lower }: Sheet, offer: Offer) =>
  worth(offer) - (lower[offer.box]?.par ?? UPPER_PAR[UPPER_BOXES.indexOf(offer.box)]!);

function facesToKeep(sheet: Sheet, dice: readonly number[], card: Card): number[] {
  const run = longestRun(dice);
  const counts = faceCounts(dice);
  const wantsStraight = openBoxes(sheet, card).some((box) => sheet.ruleOf(box) === "straight");
  if (wantsStraight && run.length >= (Math.max(...counts) > 1 ? 4 : 3)) return run;
  const appeal = (face: number) =>
    counts[face - 1]! + (card[UPPER_BOXES[face - 1]!] === undefined ? 1.5 : 0) + face / 10;
  const face = dice.reduce((best, each) => (appeal(each) > appeal(best) ? each : best));
  return dice.filter((each) => each === face);
}

export function simpleChoice(sheet: Sheet, state: CardState, setup: CardSetup): CardCommand {
  if (state.rollsLeft === ROLLS) return { type: "Roll" };
  const best = offers(sheet, state, setup).reduce((most, offer) =>
    gain(sheet, offer) > gain(sheet, most) ? offer : most,
  );
  const kept = facesToKeep(sheet, state.dice, state.cards[state.player]!);
  const isFullHouse = best.box === "full-house" && best.points > 0;
  if (state.rollsLeft <= 0 || isFullHouse || kept.length === DICE) return { type: "Score", box: best.box };
  return keeping(state.dice, kept);
}
