import { defineRules } from "@dicetrace/engine";
import { type BoxRule, type Sheet, UPPER_TARGET } from "./scoring.ts";
import type { CardCommand, CardState, ScoringEvent } from "./types.ts";

export const JOKER = {
  values: ["none", "forced", "free"],
  sentence:
    "Once the yahtzee box is filled, five of a kind earns 100 more if that box holds 50, and is a joker if its upper box " +
    "is filled; under forced it must go in that upper box, else in a lower box, and only then in another upper one.",
} as const;

/** What the dice are worth in the chosen box, during one move. Everything that outlasts the move is in the game's state. */
export type Appraisal = { points: number; rule: BoxRule | "upper" | "joker" | "one-box" };

export function rulebookOf(sheet: Sheet) {
  const bonus = `The upper boxes earn ${sheet.upperBonus} more points, once, as soon as they total ${UPPER_TARGET} or more.`;
  const houseRules: { joker?: typeof JOKER } = sheet.hasJokers ? { joker: JOKER } : {};
  return defineRules({
    rules: {
      rounds: `One or more players play ${sheet.boxes.length} rounds, taking turns in the order given.`,
      rolls:
        "A turn starts with a roll of all five dice, and any of them may be rolled again, twice at most.",
      "one-box": "A turn ends by scoring the dice in one unused box, for 0 if they do not fit it.",
      upper: "The boxes ones to sixes score the sum of the dice that show their face.",
      ...(sheet.upperBonus > 0 && { "upper-bonus": bonus }),
      ...sheet.rules,
      win: "The highest total wins, and so does everyone who ties for it.",
    },
    houseRules,
  }).withTypes<{ state: CardState; command: CardCommand; event: ScoringEvent; context: Appraisal }>();
}

export type CardRulebook = ReturnType<typeof rulebookOf>;
