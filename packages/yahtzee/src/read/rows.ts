// One line of a score table: five faces, a box and its points, in any order and with anything between them.
import { NO_NUMBER, type SourceLine, trimmed, withoutRowComment } from "@dicetrace/transcripts";
import { DICE, type Sheet } from "../scoring.ts";
import type { Box } from "../types.ts";
import { type BoxName, boxNamesIn, boxOn, singularBox, spelledApart } from "./box-names.ts";

export type Order = "points first" | "points last";

export type Row =
  /** `numbers` are the faces and the points. The line's own punctuation may show their order. A `failure` stands for the points. */
  | { kind: "row"; box: Box; numbers: number[]; order: Order | undefined; failure?: string }
  | { kind: "foreign"; name: string }
  /** `numbers` is how many it has. */
  | { kind: "broken"; why: string; numbers: number }
  | { kind: "other" };

const LONGEST_ROW = 1000;
const ROW_LABEL = /^\W{0,4}(?:(?:test|case|row|line)[ #]{0,2}\d+\W|#?\d+[.)] )/i;
const NUMBER = /(?:(?<=^|[\s,;|=:("])-)?(?<![a-z\d])\d+(?:\.\d+(?!\.?\d))?/gi;
const FILLER =
  /\b(?:dice|die|d|roll|rolled|hand|faces?|score[sd]?|points?|pts|category|box|expected|result|gives|is|in|for|as|with)\d?\b/gi;
const FAILURE = new RegExp(String.raw`#N/A|#[A-Z/0]{3,6}[!?]|\b(?:error|exception)\b|${NO_NUMBER}`, "i");
/** Words that code and tests put beside a box's name. Any other makes it the name of another box. */
const BESIDE_A_NAME =
  /^(?:(?:scor|calc|comput|eval|test|check|pass|fail|point|categor|result|expect|valu|total|assert)\w*|get|is|has|for|of|in|on|as|the|an?|my|ok|box|dice|roll|pts|upper|lower|yah?tz\w+|yacht)$/i;
const CELL = /"[^"]*"|[^,;|"]+/g;

interface Numbers {
  values: number[];
  /** What stands between each two. */
  gaps: string[];
}

/** `⚀⚁` as `1 2` */
export const withFacesAsDigits = (text: string): string =>
  text.replace(/[\u2680-\u2685]/g, (die) => `${die.charCodeAt(0) - 0x267f} `);

function numbersIn(text: string): Numbers {
  const spread = withFacesAsDigits(text).replace(
    /(?<![\d.])(?:\d{5}|[1-6]{4,7})(?!\d)/g,
    (faces) => `[${[...faces].join(" ")}]`,
  );
  const found = [...spread.matchAll(NUMBER)];
  const gaps = found
    .slice(1)
    .map(({ index }, at) => spread.slice(found[at]!.index + found[at]![0].length, index));
  return {
    values: found.map(([digits]) => Number(digits)),
    gaps: gaps.map((gap) => gap.replace(/ |\b(?:and|d\d|die\d)\b/g, "")),
  };
}

/** The faces have like gaps between them, and the points may stand apart. */
function orderOf({ gaps }: Numbers): Order | undefined {
  const areAlike = (some: string[]) => new Set(some).size === 1;
  const first = areAlike(gaps.slice(1));
  const last = areAlike(gaps.slice(0, -1));
  if (first === last) return undefined;
  return first ? "points first" : "points last";
}

const cellsOf = (text: string) => (text.match(CELL) ?? []).map((cell) => trimmed(cell, " \"'`*"));

/** The names that may be the row's box. A remark may name others, and so may the program: `Yahtzee.ones(…)`. */
function candidatesIn(text: string): BoxName[] {
  const names = boxNamesIn(text);
  const cells = cellsOf(text);
  const alone = names.filter(({ words }) => cells.includes(words));
  if (alone.length > 0) return alone;
  const [first, second] = names;
  const isTitle = first?.box === "yahtzee" && second && !/\d/.test(text.slice(first.start, second.start));
  return isTitle ? names.slice(1) : names;
}

/** With the words that are joined to it, as in `PrimeYahtzee` and `yahtzee_extra`, or are all else in its cell. */
function wholeName(text: string, { words, start }: BoxName): string {
  const end = start + words.length;
  const isCell = (from: number, to: number) =>
    /[,;|"]/.test(text) && cellsOf(text).includes(text.slice(from, to));
  const [before = "", first = ""] =
    /([a-z]{2,})[ _-]$/i.exec(text.slice(Math.max(0, start - 40), start)) ?? [];
  const [after = "", last = ""] = /^[ _-]([a-z]{2,})/i.exec(text.slice(end)) ?? [];
  const isJoinedBefore = !before.endsWith(" ") || /^[A-Z]/.test(words) || isCell(start - before.length, end);
  const isJoinedAfter = !/^ [a-z]/.test(after) || isCell(start, end + after.length);
  const kept = (joined: string, word: string, isJoined: boolean) =>
    isJoined && !BESIDE_A_NAME.test(word) ? joined : "";
  return kept(before, first, isJoinedBefore) + words + kept(after, last, isJoinedAfter);
}

/** A row with five faces, and something such as `Error` for its points. A message may follow that. */
function failedRow(box: Box, text: string): Row | undefined {
  const found = FAILURE.exec(text);
  if (!found) return undefined;
  const before = numbersIn(text.slice(0, found.index)).values;
  const rest = text.slice(found.index + found[0].length);
  const after = before.length > 0 && /^:? \D/.test(rest) ? [] : numbersIn(rest).values;
  const dice = before.length > 0 ? before : after;
  if (dice.length !== DICE || before.length + after.length !== DICE) return undefined;
  return { kind: "row", box, numbers: [...dice, Number.NaN], order: "points last", failure: found[0] };
}

function rowOf(sheet: Sheet, line: string): Row {
  const text = spelledApart(
    line.includes(";") ? line.replace(/(?<=(?:^|;)"?\d+),0+(?="?(?:;|$))/g, "") : line,
  ).replace(ROW_LABEL, "");
  const names = candidatesIn(text);
  const [name] = names;
  const rest = name ? `${text.slice(0, name.start)} : ${text.slice(name.start + name.words.length)}` : text;
  const all = numbersIn(rest);
  const withoutRemarks = () =>
    numbersIn(rest.replace(CELL, (cell) => (/[a-z]{2}/i.test(cell.replace(FILLER, "")) ? "" : cell)));
  const numbers = all.values.length > DICE + 1 && name ? withoutRemarks() : all;
  const count = numbers.values.length;

  const words = name
    ? wholeName(text, name)
    : trimmed(text.replace(FILLER, " ").replace(/[^\p{L}]+/gu, " "), " ");
  const box = name ? boxOn(sheet, words === name.words ? name.box : undefined) : singularBox(words);
  const failed = box && failedRow(box, rest);
  if (failed) return failed;
  const broken = (why: string): Row => ({ kind: "broken", why, numbers: all.values.length });
  if (name && !box && count > DICE) return { kind: "foreign", name: words };
  if (count !== DICE + 1) {
    const isMeant = box ? all.values.length > 2 : all.values.length > DICE;
    return isMeant
      ? broken(`it has ${all.values.length} numbers, not five faces and the points`)
      : { kind: "other" };
  }
  if (new Set(names.map((each) => each.box)).size > 1) return broken("it names more than one box");
  if (/#[A-Z/0]{3,6}[!?]/.test(text)) return broken("a cell holds a spreadsheet's error");
  if (words === "") return broken("it names no box");
  return box
    ? { kind: "row", box, numbers: numbers.values, order: orderOf(numbers) }
    : { kind: "foreign", name: words };
}

/** Faces such as `1-2-3-4-5` look like a date, so a line is cleaned of a logger's prefix only if it needs that. */
export function rowIn(sheet: Sheet, { text, shown }: Pick<SourceLine, "text" | "shown">): Row {
  if (shown.length > LONGEST_ROW) return { kind: "broken", why: "it is too long", numbers: Infinity };
  const whole = withoutRowComment(shown).trim();
  const row = rowOf(sheet, whole);
  return row.kind === "row" || whole === text ? row : rowOf(sheet, text);
}
