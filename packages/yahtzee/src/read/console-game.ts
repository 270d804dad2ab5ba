// A game in another program's own words, written out as rows: each score, with the last five dice shown before it.
import type { Line } from "@dicetrace/log";
import { asShown, cleaned, NO_NUMBER } from "@dicetrace/transcripts";
import { DICE, isFiveOfAKind, type Sheet, UPPER_BOXES, YAHTZEE_BONUS } from "../scoring.ts";
import type { Box } from "../types.ts";
import { boxNamesIn, boxOn, spelledApart } from "./box-names.ts";
import { withFacesAsDigits } from "./rows.ts";

const COUNTER =
  /^\W{0,3}\d{1,2}[.)] |\b(?:player|roll|turn|round|throw) ?#?\d{1,2}(?: of \d+|\/\d+)?(?= ?[:)'a-z])|\b\d (?:re-?)?rolls? (?:left|remaining)|\brolls? (?:left|remaining)\W{1,3}\d/gi;
const NUMBER = String.raw`(-?\d{1,9}|${NO_NUMBER})`;
const POINTS = new RegExp(
  String.raw`${NUMBER} (?:points?|pts)\b|\b(?:score[sd]?|recorded):? ${NUMBER}|^\W*(?:score (?:for|in) )?BOX ?(?:[:=]|->|→) ?\+?${NUMBER}`,
  "i",
);
const RUNNING_TOTAL = /[.,;(|!] ?(?:\w+ )?total\b.*/i;
const CRY = /^\W*yahtzee!+(?=.* (?:in|for|on) )/i;
/** Sums, records and advice */
const NO_SCORE =
  /\b(?:total|bonus|best|record|is worth|would|could|if|hint|tip|try|suggest\w*|recommend\w*)\b|\?/i;
const CHOICE = /\b(?:chose|picked|selected)\b|\bcategory: [\w ]{1,20}$/i;
const ONE_DIE = /^\W{0,3}dic?e #?([1-5])\W{1,4}([1-6])\W{0,3}$/i;
const ASKS_FOR_PLACES = /\b(?:keep|hold|re-?roll|which|enter|choose|position|index)/i;
const SHOWS_SOME_DICE =
  /\b(?:(?:re-?)?rolled|new dic?e|dic?e #?\d(?: [a-z ]{1,12}[a-z])?)\W{1,4}(?:an? )?[1-6]\b/i;

function partsOf(line: Line) {
  const text = withFacesAsDigits(spelledApart(cleaned(asShown(line.text.slice(0, 500))))).replace(
    COUNTER,
    " ",
  );
  const score = text.replace(RUNNING_TOTAL, "").replace(CRY, "");
  const [name, another] = boxNamesIn(score);
  const rest = name ? score.replace(name.words, "BOX") : text;
  const numbers = rest.match(/\d+/g) ?? [];
  const faces = (numbers.length === 1 ? [...numbers[0]!] : numbers).join(" ");
  const told = name && !another && !NO_SCORE.test(rest) ? POINTS.exec(rest) : undefined;
  return {
    line,
    text,
    name,
    wording: rest
      .replace(/->|→/g, " to ")
      .replace(/[^\p{L}]+/gu, " ")
      .trim(),
    dice: !name && /^[1-6]( [1-6]){4}$/.test(faces) ? faces : undefined,
    points: told?.slice(1).find(Boolean),
  };
}

/** "Die 1: 2" to "Die 5: 1", on five lines, as one line with all five. */
function withDiceTogether(lines: readonly Line[]): Line[] {
  const dice = lines.map(({ text }) => ONE_DIE.exec(asShown(text)));
  return lines.map((line, at) => {
    const hand = dice.slice(Math.max(0, at + 1 - DICE), at + 1);
    const isWhole = hand.length === DICE && hand.every((die, place) => Number(die?.[1]) === place + 1);
    return isWhole ? { ...line, text: `Dice: [${hand.map((die) => die![2]).join(" ")}]` } : line;
  });
}

/** "You chose Twos", and then "You scored 4 points", as one line. */
const withBoxesChosen = (lines: readonly Line[]): Line[] =>
  lines.map((line, at) => {
    const before = asShown(lines[at - 1]?.text.slice(0, 500) ?? "");
    const isItsScore =
      CHOICE.test(before) && /\bscored\b/.test(line.text) && boxNamesIn(line.text).length === 0;
    return isItsScore ? { ...line, text: `${before} ${line.text}` } : line;
  });

/** A joker changes what a lower box scores, and may bring a bonus of 100. */
function mayBeJoker(sheet: Sheet, dice: string, named: Box | undefined, points: number): boolean {
  const box = boxOn(sheet, named);
  const isAsEver = (box === sheet.fiveAlikeBox || UPPER_BOXES.includes(box!)) && points < YAHTZEE_BONUS;
  return sheet.hasJokers && isFiveOfAKind(dice.split(" ").map(Number)) && !isAsEver;
}

/** `unchecked` is how many lines give a box's points, and cannot be paired with dice for sure. */
export function consoleGameAsRows(sheet: Sheet, lines: readonly Line[]): { rows: Line[]; unchecked: number } {
  const all = withBoxesChosen(withDiceTogether(lines)).map(partsOf);
  const wordingsWhere = (isOne: (each: (typeof all)[number], at: number) => unknown) =>
    new Set(all.filter(isOne).map(({ wording }) => wording));
  // A card, or a menu, has one box after another in the same words.
  const ofCards = wordingsWhere(({ name, wording }, at) => name && all[at + 1]?.wording === wording);
  // "1 2 3 4 5" may number the dice, and is a roll only in the words of one.
  const ofRolls = wordingsWhere(
    ({ dice, text }) => dice && (dice !== "1 2 3 4 5" || (/\[/.test(text) && !ASKS_FOR_PLACES.test(text))),
  );

  const turns: { dice?: string; scores: typeof all }[] = [{ scores: [] }];
  const seen = new Set<string>();
  /** The form of the dice that were just shown, until a line has words. */
  let diceAbove: string | undefined;
  for (const each of all) {
    const { dice, text, wording, points } = each;
    const form = text.replace(/\d/g, "0");
    const mayNumberTheDice = dice === "1 2 3 4 5" && wording === "" && diceAbove !== undefined;
    if (mayNumberTheDice && form !== diceAbove) continue;
    if (dice || wording) diceAbove = dice && form;
    if (dice && ofRolls.has(wording) && !mayNumberTheDice) turns.push({ dice, scores: [] });
    else if (dice ? !ASKS_FOR_PLACES.test(text) : SHOWS_SOME_DICE.test(text)) turns.push({ scores: [] });
    if (points === undefined || ofCards.has(wording) || seen.has(text)) continue;
    seen.add(text);
    turns.at(-1)!.scores.push(each);
  }
  const rows = turns.flatMap(({ dice, scores: [score, ...more] }) => {
    if (!dice || !score || more.some(({ name }) => name!.box !== score.name!.box)) return [];
    if (mayBeJoker(sheet, dice, score.name!.box, Number(score.points))) return [];
    return [{ ...score.line, text: `${score.name!.words} | [${dice}] | ${score.points}` }];
  });
  return { rows, unchecked: all.filter(({ points }) => points !== undefined).length - rows.length };
}
