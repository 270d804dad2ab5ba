import type { HouseRule } from "@dicetrace/engine";

export const RULES = {
  rounds: "One or more players play 13 rounds, taking turns in the order given.",
  rolls: "A turn starts with a roll of all five dice, and any of them may be rolled again, twice at most.",
  "one-box": "A turn ends by scoring the dice in one unused box, for 0 if they do not fit it.",
  upper: "The boxes ones to sixes score the sum of the dice that show their face.",
  "upper-bonus": "The upper boxes earn 35 more points, once, as soon as they total 63 or more.",
  "of-a-kind": "Three or four of a kind scores the sum of all five dice, if at least that many match.",
  "full-house": "Three of one face and two of another score 25; five of a kind is no full house.",
  straight: "Four faces in a row score 30 as a small straight, and five score 40 as a large one.",
  yahtzee: "Five of a kind scores 50.",
  chance: "Chance scores the sum of the dice.",
  win: "The highest total wins, and so does everyone who ties for it.",
};

export const HOUSE_RULES: Record<string, HouseRule> = {
  joker: {
    values: ["none", "forced", "free"],
    sentence:
      "Once the yahtzee box is filled, five of a kind earns 100 more if that box holds 50, and is a joker if its upper box " +
      "is filled; under forced it must go in that upper box, else in a lower box, and only then in another upper one.",
  },
};
