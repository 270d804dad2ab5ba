// The three games' tables of boxes. `@__PURE__` lets a bundler drop those that an application does not use.
import { sum } from "@dicetrace/engine";
import {
  DICE,
  faceCounts,
  isFiveOfAKind,
  longestRun,
  mostAlike,
  type Sheet,
  sheetOf,
  YAHTZEE_POINTS,
} from "./scoring.ts";

type Dice = readonly number[];

const isFullHouse = (dice: Dice) => mostAlike(dice) === 3 && faceCounts(dice).includes(2);
const hasRun = (dice: Dice, length: number) => longestRun(dice).length >= length;
const isRunFrom = (dice: Dice, face: number) => hasRun(dice, DICE) && Math.min(...dice) === face;
const fiveOfAKind = (dice: Dice) => (isFiveOfAKind(dice) ? YAHTZEE_POINTS : 0);
const fullHouseSum = (dice: Dice) => (isFullHouse(dice) ? sum(dice) : 0);

/** The sum of so many groups of matching dice, each of another face and as high as can be. 0 if there are too few. */
function groupsSum(dice: Dice, groups: number, size: number): number {
  const faces = faceCounts(dice).flatMap((count, side) => (count >= size ? side + 1 : []));
  return faces.length >= groups ? size * sum(faces.slice(-groups)) : 0;
}

// biome-ignore format: a table
export const YAHTZEE = /* @__PURE__ */ sheetOf({
  id: "yahtzee",
  title: "Yahtzee",
  upperBonus: 35,
  lower: {
    "three-of-a-kind": { rule: "of-a-kind",  par: 18, points: (dice) => (mostAlike(dice) >= 3 ? sum(dice) : 0) },
    "four-of-a-kind":  { rule: "of-a-kind",  par: 11, points: (dice) => (mostAlike(dice) >= 4 ? sum(dice) : 0) },
    "full-house":      { rule: "full-house", par: 14, points: (dice) => (isFullHouse(dice) ? 25 : 0), joker: 25 },
    "small-straight":  { rule: "straight",   par: 20, points: (dice) => (hasRun(dice, 4) ? 30 : 0), joker: 30 },
    "large-straight":  { rule: "straight",   par: 20, points: (dice) => (hasRun(dice, 5) ? 40 : 0), joker: 40 },
    yahtzee:           { rule: "yahtzee",    par: 9,  points: fiveOfAKind },
    chance:            { rule: "chance",     par: 24, points: sum },
  },
  rules: {
    "of-a-kind": "Three or four of a kind scores the sum of all five dice, if at least that many match.",
    "full-house": "Three of one face and two of another score 25; five of a kind is no full house.",
    straight: "Four faces in a row score 30 as a small straight, and five score 40 as a large one.",
    yahtzee: "Five of a kind scores 50.",
    chance: "Chance scores the sum of the dice.",
  },
});

// biome-ignore format: a table
export const YATZY = /* @__PURE__ */ sheetOf({
  id: "yatzy",
  title: "Yatzy",
  upperBonus: 50,
  lower: {
    "one-pair":        { rule: "pairs",      par: 9,  points: (dice) => groupsSum(dice, 1, 2) },
    "two-pairs":       { rule: "pairs",      par: 13, points: (dice) => groupsSum(dice, 2, 2) },
    "three-of-a-kind": { rule: "of-a-kind",  par: 11, points: (dice) => groupsSum(dice, 1, 3) },
    "four-of-a-kind":  { rule: "of-a-kind",  par: 8,  points: (dice) => groupsSum(dice, 1, 4) },
    "small-straight":  { rule: "straight",   par: 5,  points: (dice) => (isRunFrom(dice, 1) ? 15 : 0) },
    "large-straight":  { rule: "straight",   par: 7,  points: (dice) => (isRunFrom(dice, 2) ? 20 : 0) },
    "full-house":      { rule: "full-house", par: 11, points: fullHouseSum },
    chance:            { rule: "chance",     par: 24, points: sum },
    yatzy:             { rule: "yahtzee",    par: 9,  points: fiveOfAKind },
  },
  rules: {
    pairs: "One pair scores the two dice of the highest pair; two pairs score their four dice, and must differ in face.",
    "of-a-kind": "Three or four of a kind scores those three or four dice only.",
    straight: "1 2 3 4 5 scores 15 as a small straight, and 2 3 4 5 6 scores 20 as a large one.",
    "full-house": "Three of one face and two of another score all five dice; five of a kind is no full house.",
    chance: "Chance scores the sum of the dice.",
    yahtzee: "Five of a kind scores 50 as a yatzy.",
  },
});

// biome-ignore format: a table
export const YACHT = /* @__PURE__ */ sheetOf({
  id: "yacht",
  title: "Yacht",
  upperBonus: 0,
  lower: {
    "full-house":      { rule: "full-house", par: 11, points: fullHouseSum },
    "four-of-a-kind":  { rule: "of-a-kind",  par: 8,  points: (dice) => groupsSum(dice, 1, 4) },
    "little-straight": { rule: "straight",   par: 10, points: (dice) => (isRunFrom(dice, 1) ? 30 : 0) },
    "big-straight":    { rule: "straight",   par: 10, points: (dice) => (isRunFrom(dice, 2) ? 30 : 0) },
    choice:            { rule: "chance",     par: 24, points: sum },
    yacht:             { rule: "yahtzee",    par: 9,  points: fiveOfAKind },
  },
  rules: {
    "full-house": "Three of one face and two of another score all five dice; five of a kind is no full house.",
    "of-a-kind": "Four of a kind scores four dice of a face that shows four or five times.",
    straight: "1 2 3 4 5 scores 30 as a little straight, and 2 3 4 5 6 scores 30 as a big one.",
    chance: "Choice scores the sum of the dice.",
    yahtzee: "Five of a kind scores 50 as a yacht.",
  },
});

/** The other games, whose right scores are easily taken for this one's mistakes. */
export const relativesOf = (sheet: Sheet): Sheet[] =>
  [YAHTZEE, YATZY, YACHT].filter((each) => each !== sheet);
