import type { Attempt } from "@dicetrace/engine";
import { BOXES, LOWER_BOXES } from "../scoring.ts";
import type { Box, YahtzeeCommand, YahtzeeSetup } from "../types.ts";

type Turn = Attempt<YahtzeeCommand>[];

const roll = (dice: string): Attempt<YahtzeeCommand> => ({
  command: { type: "Roll" },
  faces: [...dice].map(Number),
});

const reroll = (place: number): Attempt<YahtzeeCommand> => ({
  command: { type: "Reroll", places: [place] },
  faces: [6],
});

const turn = (dice: string, box: Box): Turn => [roll(dice), { command: { type: "Score", box }, faces: [] }];

/** For each edge case, the turns that take one player there when the dice are ours to choose. */
const PLANS: Record<string, Turn[]> = {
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
  "yahtzee-box-zeroed": [turn("66665", "yahtzee")],
  "five-of-a-kind-as-full-house": [turn("44444", "full-house")],
  "small-straight-with-pair": [turn("12334", "small-straight")],
  "kept-die-rerolled": [[roll("12345"), reroll(0), reroll(1), turn("", "chance")[1]!]],
  tie: BOXES.map((box) => turn("12345", box)),
  "yahtzee-bonus": [turn("66666", "yahtzee"), turn("66666", "sixes")],
  joker: [turn("66666", "yahtzee"), turn("66666", "sixes"), turn("66666", "large-straight")],
  "joker-forced-zero": [
    ...[...LOWER_BOXES, "sixes" as const].map((box) => turn("23456", box)),
    turn("66666", "ones"),
  ],
};

/** Why no game under this setup shows the case, if none does. */
export function impossibility({ players, rules }: YahtzeeSetup, name: string): string | undefined {
  if (name === "tie" && players.length < 2) return "A tie takes two players.";
  if (name === "joker-forced-zero" && rules.joker !== "forced") return "Only joker=forced forces a box.";
  return (name === "joker" || name === "yahtzee-bonus") && rules.joker === "none"
    ? "Under joker=none there are no jokers."
    : undefined;
}

/** The case's plan as a script, in which every player makes the same turns. */
export function planFor({ players }: YahtzeeSetup, name: string): Attempt<YahtzeeCommand>[] | undefined {
  return Object.hasOwn(PLANS, name)
    ? PLANS[name]!.flatMap((planned) => players.flatMap(() => planned))
    : undefined;
}
