// The names that programs and people give the boxes.
import { type Sheet, UPPER_BOXES } from "../scoring.ts";
import type { Box } from "../types.ts";

/** In these, a space stands for any way of joining two words. */
const NAMES: Partial<Record<Box, string>> = {
  // In "3 3 5 5 2 pair" the 2 is a die, so a digit counts only where it is joined on or starts a cell.
  "one-pair": "(?:one|1(?![ ])|(?<=^|[,;|]\\s?)1) pairs?|pair|(?:two|2) of an? kind",
  "two-pairs": "(?:two|2(?![ ])|(?<=^|[,;|]\\s?)2) pairs?|2 pairs",
  "three-of-a-kind":
    "(?:three|3)s? (?:of )?(?:an? )?kinds?|3 oa?k|3k|toak|trips|triples?|triplet|three alike",
  "four-of-a-kind": "(?:four|4)s? (?:of )?(?:an? )?kinds?|4 oa?k|4k|foak|quads?|quadruple|four alike",
  yahtzee: "(?:five|5) (?:of )?(?:an? )?kind|5 oak|yah?tzh?(?:ee?|y|i)|yahtzees|yacht|yams|kniffel",
  "full-house": "full house|fh",
  "small-straight": "(?:small|sml?|s|short|little|low) str(?:aight|t)?|straight small|ss",
  "large-straight": "(?:large|lr?g|lge|l|long|big|high) str(?:aight|t)?|straight large|ls",
  ones: "ones|aces|1'?s",
  twos: "twos|deuces|2'?s",
  threes: "threes|treys|3'?s",
  fours: "fours|4'?s",
  fives: "fives|5'?s",
  sixes: "sixe?s|6'?s",
  chance: "chance|choice",
};

/** Boxes of other games, whose names hold a number or one of the names above. */
const FOREIGN =
  "(?:three|3(?![ ])|(?<=^|[,;|]\\s?)3) pairs?|pairs|(?:two|2) triplets|yahtzee bonus|bonus yahtzee";

/** Boxes that have one place on the cards of different games, and so go by each other's names. */
const COUNTERPARTS: Box[][] = [
  ["yahtzee", "yatzy", "yacht"],
  ["small-straight", "little-straight"],
  ["large-straight", "big-straight"],
  ["chance", "choice"],
];

/** The box, or its counterpart, if the sheet has either. */
export function boxOn({ boxes }: Sheet, box: Box | undefined): Box | undefined {
  const alike = COUNTERPARTS.find((each) => each.includes(box!)) ?? [box];
  return boxes.find((each) => alike.includes(each));
}

const SINGULAR = new Map<string, Box>([
  ["ace", "ones"],
  ...UPPER_BOXES.map((box): [string, Box] => [box.replace(/(?<=x)es$|s$/, ""), box]),
]);

const BOXES = Object.keys(NAMES) as Box[];
const joinedAnyhow = (names: string) => names.replace(/(?<!\[) /g, "[ _.-]{0,2}");
const NAME = new RegExp(
  `(?<![a-z\\d])(?:${[FOREIGN, ...Object.values(NAMES)].map((names) => `(${joinedAnyhow(names)})`).join("|")})(?![a-z])`,
  "gi",
);

export interface BoxName {
  /** Absent for a box that none of the games has. See `boxOn`. */
  box: Box | undefined;
  words: string;
  start: number;
}

/** `scoreFullHouse` as `score Full House`, and one kind of apostrophe. */
export const spelledApart = (text: string): string =>
  text
    .replace(/(?<=[a-z]{2})(?=[A-Z])/g, " ")
    .replaceAll("’", "'")
    .replace(/(?<=[a-z])'(?=s\b)/gi, "");

/** The names of boxes in a line that has been `spelledApart`. */
export function boxNamesIn(text: string): BoxName[] {
  return Array.from(text.matchAll(NAME), (match) => {
    const group = match.findIndex((words, index) => index > 0 && words !== undefined);
    return { box: BOXES[group - 2], words: match[0], start: match.index };
  });
}

/** The name that some words begin with. */
export function boxNameAtStart(words: string): BoxName | undefined {
  const plain = spelledApart(words).replace(/^\W{0,3}(?:(?:the|category|box)[ .:=]{1,3})?/i, "");
  return boxNamesIn(plain).find(({ start }) => start === 0);
}

/** "Six" and the like name a box only where nothing else is written. */
export const singularBox = (words: string): Box | undefined => SINGULAR.get(words.toLowerCase());
