// A game in another program's own words, written out as rows: each score, with the last five dice shown before it.
import type { Line } from "@dicetrace/log";
import { asShown, cleaned, NO_NUMBER } from "@dicetrace/transcripts";
import { DICE, type Sheet } from "../scoring.ts";
import { boxNamesIn, boxOn, spelledApart } from "./box-names.ts";

const COUNTER =
  /^\W{0,3}\d{1,2}[.)] |\b(?:player|roll|turn|round|throw) ?#?\d{1,2}(?: of \d+|\/\d+)?(?= ?[:)'a-z])/gi;
const NUMBER = String.raw`(-?\d{1,9}|${NO_NUMBER})`;
const POINTS = new RegExp(
  String.raw`${NUMBER} (?:points?|pts)\b|\bscore[sd]?:? ${NUMBER}|^\W*BOX ?[:=] ?${NUMBER}`,
  "i",
);
const RUNNING_TOTAL = /[.,;(|!] ?(?:your )?total\b.*/i;
const NO_SCORE = /\b(?:total|bonus|would|could|if)\b|\?/i;
const ASKS_FOR_PLACES = /\b(?:keep|hold|re-?roll|which|enter|choose|position|index)/i;
const SHOWS_SOME_DICE = /\b(?:(?:re-?)?rolled|new dic?e|die \d)\W{1,4}(?:an? )?[1-6]\b/i;

function partsOf(line: Line) {
  const text = spelledApart(cleaned(asShown(line.text.slice(0, 500)))).replace(COUNTER, " ");
  const [name, another] = boxNamesIn(text);
  const rest = name ? text.replace(name.words, "BOX").replace(RUNNING_TOTAL, "") : text;
  const numbers = rest.match(/\d+/g) ?? [];
  const faces = (numbers.length === 1 ? [...numbers[0]!] : numbers).join(" ");
  const told = name && !another && !NO_SCORE.test(rest) ? POINTS.exec(rest) : undefined;
  return {
    line,
    text,
    name,
    wording: rest.replace(/[^\p{L}]+/gu, " ").trim(),
    dice: !name && /^[1-6]( [1-6]){4}$/.test(faces) ? faces : undefined,
    points: told?.slice(1).find(Boolean),
  };
}

/** `unchecked` is how many lines give a box's points, and cannot be paired with dice for sure. */
export function consoleGameAsRows(sheet: Sheet, lines: readonly Line[]): { rows: Line[]; unchecked: number } {
  const all = lines.map(partsOf);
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
  for (const each of all) {
    const { dice, text, wording, points } = each;
    if (dice && ofRolls.has(wording)) turns.push({ dice, scores: [] });
    else if (dice ? !ASKS_FOR_PLACES.test(text) : SHOWS_SOME_DICE.test(text)) turns.push({ scores: [] });
    if (points === undefined || ofCards.has(wording) || seen.has(text)) continue;
    seen.add(text);
    turns.at(-1)!.scores.push(each);
  }
  const rows = turns.flatMap(({ dice, scores: [score, ...more] }) => {
    if (!dice || !score || more.some(({ name }) => name!.box !== score.name!.box)) return [];
    const isPlainYahtzee = boxOn(sheet, score.name!.box) === sheet.fiveAlikeBox && Number(score.points) < 100;
    const mayBeJoker = sheet.hasJokers && dice === Array(DICE).fill(dice[0]).join(" ") && !isPlainYahtzee;
    return mayBeJoker ? [] : [{ ...score.line, text: `${score.name!.words} | [${dice}] | ${score.points}` }];
  });
  return { rows, unchecked: all.filter(({ points }) => points !== undefined).length - rows.length };
}
