import type { Attempt } from "@dicetrace/engine";
import type { Sheet } from "../scoring.ts";
import type { Box, CardCommand, CardSetup } from "../types.ts";

type Turn = Attempt<CardCommand>[];

const roll = (dice: string): Attempt<CardCommand> => ({
  command: { type: "Roll" },
  faces: [...dice].map(Number),
});

const reroll = (place: number): Attempt<CardCommand> => ({
  command: { type: "Reroll", places: [place] },
  faces: [6],
});

const turn = (dice: string, box: Box): Turn => [roll(dice), { command: { type: "Score", box }, faces: [] }];

/** For each edge case, the turns that take one player there when the dice are ours to choose. */
const plansOn = (sheet: Sheet): Record<string, Turn[]> => ({
  "upper-bonus-at-63": [turn("66666", "sixes"), turn("55555", "fives"), turn("44123", "fours")],
  "upper-ends-on-62": [
    turn("11234", "ones"),
    turn("22234", "twos"),
    turn("33345", "threes"),
    turn("44456", "fours"),
    turn("55561", "fives"),
    turn("66612", "sixes"),
  ],
  "zero-scored": [turn("23456", "ones")],
  "yahtzee-box-zeroed": [turn("66665", sheet.fiveAlikeBox)],
  "five-of-a-kind-as-full-house": [turn("44444", "full-house")],
  "small-straight-with-pair": [turn("12334", "small-straight")],
  "kept-die-rerolled": [[roll("12345"), reroll(0), reroll(1), turn("", "ones")[1]!]],
  tie: sheet.boxes.map((box) => turn("12345", box)),
  "yahtzee-bonus": [turn("66666", "yahtzee"), turn("66666", "sixes")],
  joker: [turn("66666", "yahtzee"), turn("66666", "sixes"), turn("66666", "large-straight")],
  "joker-forced-zero": [
    ...[...sheet.lowerBoxes, "sixes" as const].map((box) => turn("23456", box)),
    turn("66666", "ones"),
  ],
});

/** Why no game under this setup shows the case, if none does. */
export function impossibility({ players, rules }: CardSetup, name: string): string | undefined {
  if (name === "tie" && players.length < 2) return "A tie takes two players.";
  if (name === "joker-forced-zero" && rules.joker !== "forced") return "Only joker=forced forces a box.";
  return (name === "joker" || name === "yahtzee-bonus") && rules.joker === "none"
    ? "Under joker=none there are no jokers."
    : undefined;
}

/** The case's plan as a script, in which every player makes the same turns. */
export function planFor(
  sheet: Sheet,
  { players }: CardSetup,
  name: string,
): Attempt<CardCommand>[] | undefined {
  const plans = plansOn(sheet);
  return Object.hasOwn(plans, name)
    ? plans[name]!.flatMap((planned) => players.flatMap(() => planned))
    : undefined;
}
