// A score table as one JSON value, written out as rows.
import type { Line } from "@dicetrace/log";
import { DICE } from "../scoring.ts";
import { boxNamesIn, spelledApart } from "./box-names.ts";

type Field = [key: string, value: unknown];

/** Put into each object before parsing, since `JSON.parse` keeps no places. */
const LINE = "\0line";
const DEEPEST = 100;
const BOX_KEY = /box|categ|combo|type|rule/i;
const POINTS_KEY = /score|points|expect|result|actual|output|value/i;

const OPENING = /^\s*(?:\{\s*(?:"|$)|\[\s*(?:[[{]|$))/;
const COMMENT_OR_FENCE = /^\s*(?:#|\/\/|```)/;
/** Python writes NaN without quotes. */
const STRING_BRACE_OR_NAN = /"(?:[^"\\]|\\.)*"|\{|NaN/g;

export const opensAsJson = (lines: readonly string[]): boolean =>
  OPENING.test(lines.find((text) => !COMMENT_OR_FENCE.test(text)) ?? "");

function isBox(name: unknown): boolean {
  const words = typeof name === "string" ? spelledApart(name) : undefined;
  return words !== undefined && boxNamesIn(words)[0]?.words === words;
}

const isHand = ([key, value]: Field) =>
  Array.isArray(value)
    ? value.every((face) => /^\d$/.test(face)) && (value.length === DICE || /dice/i.test(key))
    : /dice|roll|hand/i.test(key) && /^\W*(?:\d\W*){5}$/.test(`${value}`);

/** An object's fields, with those of the objects in it: `{ input: { dice, box }, expected }` is one row. */
const fieldsOf = (value: object, depth = 2): Field[] =>
  Object.entries(value).flatMap(([key, inner]): Field[] =>
    inner?.[LINE] && depth > 0 ? fieldsOf(inner, depth - 1) : key === LINE ? [] : [[key, inner]],
  );

/** `heading` is the nearest box that is named further out, as a key or a value. */
function* rowsIn(value: unknown, heading: unknown, depth: number): Generator<Line> {
  if (typeof value !== "object" || value === null || depth > DEEPEST) return;
  const number = (value as Record<string, number>)[LINE];
  const fields = number ? fieldsOf(value) : [];
  const hands = fields.filter(isHand);
  const others = fields.filter(
    (field) => !isHand(field) && (field[1] === null || typeof field[1] !== "object"),
  );
  const named = others.find(([key, name]) => BOX_KEY.test(key) && typeof name === "string");
  const box = (named ?? others.find(([, name]) => isBox(name)))?.[1] ?? heading;
  const byKey = others.filter(
    (field) => field !== named && POINTS_KEY.test(field[0]) && !/^true|^false/.test(`${field[1]}`),
  );
  const numbers = byKey.filter(([, each]) => typeof each === "number");
  const points = [numbers, byKey, others.filter(([, each]) => typeof each === "number")].find(
    (some) => some.length > 0,
  );
  const card = others.filter(([key]) => isBox(key));
  // `JSON.stringify` leaves out points that are undefined. Such a row is kept, so that it is refused.
  const lacksPoints = named !== undefined && hands.length + others.length === fields.length;
  const cells = points?.map(([, each]) => `${each}`) ?? (lacksPoints ? [] : undefined);
  const scores = card.length > 0 ? card : cells && box ? [[box, cells.join(" | ")]] : [];
  if (number && hands.length === 1 && scores.length > 0) {
    for (const [name, each] of scores)
      yield { text: `${name} | [${hands[0]![1]}] | ${each}`, number, ended: true };
    return;
  }
  for (const [key, inner] of Object.entries(value)) yield* rowsIn(inner, isBox(key) ? key : box, depth + 1);
}

/** The rows of a file that is one JSON value, if it has any. Otherwise its lines. */
export function jsonAsRows(lines: readonly Line[]): readonly Line[] {
  const marked = ({ text, number }: Line) =>
    text.replace(STRING_BRACE_OR_NAN, (found) => {
      if (found === "{") return `{${JSON.stringify(LINE)}:${number},`;
      return found === "NaN" ? '"NaN"' : found;
    });
  const source = lines
    .filter(({ text }) => !COMMENT_OR_FENCE.test(text))
    .map(marked)
    .join("\n");
  try {
    const value: unknown = JSON.parse(source.replace(/,(?=\s*[\]}])/g, "").trim());
    const rows = [...rowsIn(value, undefined, 0)].sort((a, b) => a.number - b.number);
    return rows.length > 0 ? rows : lines;
  } catch (error) {
    if (error instanceof SyntaxError) return lines;
    throw error;
  }
}
