import { upperSum } from "./card.ts";
import type { CardRulebook } from "./rules.ts";
import { isFiveOfAKind, type Sheet, UPPER_BOXES, UPPER_TARGET } from "./scoring.ts";
import type { Box, CardMove } from "./types.ts";

const scores =
  (test: (scored: { box: Box; points: number; rule?: string }, move: CardMove) => boolean) =>
  (move: CardMove) =>
    move.events.some((event) => event.type === "Scored" && test(event, move));

const earns = (kind: string, { events }: CardMove) =>
  events.some((event) => event.type === "BonusEarned" && event.kind === kind);

const cardAfter = ({ before, after }: CardMove) => after.cards[before.player]!;

type Cases = Parameters<CardRulebook["defineCases"]>[0];

const bonusCases = (): Cases => ({
  "upper-bonus-at-63": {
    sentence: "The upper bonus is earned with exactly 63.",
    shows: (move) => earns("upper", move) && upperSum(cardAfter(move)) === UPPER_TARGET,
  },
  "upper-ends-on-62": {
    sentence: "The last upper box is filled, one point short of the bonus.",
    shows: scores(
      ({ box }, move) =>
        UPPER_BOXES.includes(box) &&
        UPPER_BOXES.every((each) => each in cardAfter(move)) &&
        upperSum(cardAfter(move)) === UPPER_TARGET - 1,
    ),
  },
});

const jokerCases = (): Cases => ({
  "yahtzee-bonus": {
    sentence: "A further five of a kind earns 100.",
    needs: { joker: "forced" },
    shows: (move) => earns("yahtzee", move),
  },
  joker: {
    sentence: "A joker scores as a full house or a straight.",
    needs: { joker: "forced" },
    shows: scores(({ rule }) => rule === "joker"),
  },
  "joker-forced-zero": {
    sentence: "A forced joker has to go in an upper box, for 0.",
    needs: { joker: "forced" },
    shows: scores(
      ({ points }, { before, setup }) =>
        setup.rules.joker === "forced" &&
        points === 0 &&
        isFiveOfAKind(before.dice) &&
        "yahtzee" in before.cards[before.player]!,
    ),
  },
});

/** The edge cases that can happen on this sheet. */
export function casesOf(sheet: Sheet): Cases {
  return {
    ...(sheet.upperBonus > 0 && bonusCases()),
    "zero-scored": { sentence: "A box is filled with 0.", shows: scores(({ points }) => points === 0) },
    "yahtzee-box-zeroed": {
      sentence: `The ${sheet.fiveAlikeBox} box is filled with 0.`,
      shows: scores(({ box, points }) => box === sheet.fiveAlikeBox && points === 0),
    },
    "five-of-a-kind-as-full-house": {
      sentence: `Five of a kind is scored as a full house, for 0${sheet.hasJokers ? " or as a joker" : ""}.`,
      shows: scores(({ box }, { before }) => box === "full-house" && isFiveOfAKind(before.dice)),
    },
    ...(sheet.id === "yahtzee" && {
      "small-straight-with-pair": {
        sentence: "A small straight with a pair in it scores 30.",
        shows: scores(
          ({ box, points }, { before }) =>
            box === "small-straight" && points > 0 && new Set(before.dice).size === 4,
        ),
      },
    }),
    "kept-die-rerolled": {
      sentence: "A die that was kept at the second roll is rolled at the third.",
      shows({ command }, previous) {
        if (command.type !== "Reroll") return false;
        const earlier = previous?.command;
        return earlier?.type === "Reroll" && command.places.some((place) => !earlier.places.includes(place));
      },
    },
    tie: { sentence: "Two or more players share the win.", shows: ({ after }) => after.winners.length > 1 },
    ...(sheet.hasJokers && jokerCases()),
  };
}
