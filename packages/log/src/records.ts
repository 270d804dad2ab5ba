import { isRecord, LARGEST_SEED, listOf, quote, wholeNumber } from "@dicetrace/engine";
import { FORMAT } from "./format.ts";

type Field = [key: string, expected: string, test: (value: unknown) => boolean];

const isText = (value: unknown) => typeof value === "string";
const hasType = (value: unknown) => isRecord(value) && isText(value.type);
const isEvent = (value: unknown) =>
  isRecord(value) && isText(value.type) && (value.rule === undefined || isText(value.rule));
const isSeed = wholeNumber(0, LARGEST_SEED);

const HEADER: Field[] = [
  ["format", quote(FORMAT), (value) => value === FORMAT],
  ["version", "a whole number from 1", wholeNumber(1, Infinity)],
  ["game", "the id of a game", isText],
  ["rulesVersion", "a whole number", wholeNumber(0, Infinity)],
  ["seed", `a whole number from 0 to ${LARGEST_SEED}`, (value) => value === undefined || isSeed(value)],
  ["setup", "an object with a list of players", (value) => isRecord(value) && listOf(isText)(value.players)],
];

const MOVE: Field[] = [
  ["seq", "a whole number", Number.isInteger],
  ["command", "an object with a type", hasType],
  ["faces", "a list of whole numbers", listOf(Number.isInteger)],
  ["events", "a list of one or more objects, each with a type", listOf(isEvent, 1)],
];

const problemIn = (fields: Field[]) => (record: Record<string, unknown>) => {
  for (const [key, expected, test] of fields) {
    if (!test(record[key])) return `"${key}" must be ${expected}, not ${quote(record[key])}.`;
  }
  return undefined;
};

export const headerProblem = problemIn(HEADER);
export const moveProblem = problemIn(MOVE);
