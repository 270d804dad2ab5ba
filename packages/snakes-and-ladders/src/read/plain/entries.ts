// Splits each line of a plain board into its label or prompt and its answer.
import { InputError, type Place } from "@dicetrace/engine";
import { type TextLine, trimmed } from "@dicetrace/transcripts";
import type { JumpKind } from "../../board.ts";
import { HOUSE_RULES } from "../../rules.ts";

export type Topic = JumpKind | "players" | "size" | "side" | "rule";

export interface Entry {
  text: string;
  place: Place;
  /** Empty unless the line is, or begins with, a label or a prompt. */
  label: string;
  topic: Topic | undefined;
  answer: string;
  /** The answer, if it is nothing but numbers. */
  numbers: number[];
}

const LABEL_WORDS = new Set(
  `the a an of and for in on total number no num count list position positions name names details board game size
   snake snakes chute chutes ladder ladders player players squares cells dimension dimensions rows columns cols
   head heads tail tails start end foot top bottom from to at dice`.split(/\s+/),
);
const PROMPT = /^(please|enter|input|type|give|provide|how|what|add|do you|would you)\b/i;
const JOINING_WORDS = /\b(from|to|at|head|tail|start|end|foot|top|bottom|and|by|squares|cells)\b|x/gi;

function topicOf(label: string): Topic | undefined {
  const words = label
    .toLowerCase()
    .replace(/_|(?<=snake|chute|ladder)(?=\d)|(?<=player)(?=\d+\W*[a-z])|(?<=(?:of|for) player)(?=\d)/g, " ");
  const snake = /\b(snake|chute)s?\b/.test(words);
  const ladder = /\bladders?\b/.test(words);
  if (snake !== ladder) return snake ? "snake" : "ladder";
  if (/\b(players?|names|your name)\b|^(enter )?(the )?name\b/.test(words)) return "players";
  if (
    /size\b|\b(dimensions?|squares|cells|(winning|last|final) (position|square))\b|^board$|rows.{1,6}col/.test(
      words,
    ) &&
    !/\bdi(c?e)\b/.test(words)
  )
    return "size";
  if (/\b(rows|columns|cols)\b/.test(words)) return "side";
  return ruleNamed(label) ? "rule" : undefined;
}

export function ruleNamed(label: string): string | undefined {
  const name = label.toLowerCase().replace(/^(house )?rules?:? /, "");
  if (Object.hasOwn(HOUSE_RULES, name)) return name;
  return /(number|no\.?|how many) (of )?dices?\b/.test(name) ? "dice" : undefined;
}

const DATE = /^\d{1,4}([/.-])\d\d?\1\d{1,4}\b/;

/** `62 5`, `62,5`, `62-5`, `(62 -> 5)` and `from 62 to 5` are numbers. `R2D2` and `62 five` are not. */
function numbersIn(answer: string): number[] {
  const bare = answer.replace(JOINING_WORDS, " ");
  if (/[^\d\s,;:=>→×*()[\]{}|.–—-]/.test(bare) || DATE.test(answer)) return [];
  return (bare.match(/(?:(?<![\d-])-)?\d+(?:\.\d+)?/g) ?? []).map(Number);
}

const isVocabulary = (text: string) =>
  text
    .toLowerCase()
    .split(/[^a-z]+/)
    .every((word) => word === "" || LABEL_WORDS.has(word));

/** Where a label ends: at the first mark after its last letter, or else at the last mark. */
function markIn(text: string): number {
  const plain = text.replaceAll("=>", "->");
  const wordsEnd = [...plain.matchAll(/\p{L}+/gu)].at(-1)?.index ?? 0;
  const first = plain.slice(wordsEnd).search(/[:?=]/);
  return first >= 0 ? wordsEnd + first : Math.max(...[...":?="].map((mark) => plain.lastIndexOf(mark)));
}

function split(text: string): [label: string, answer: string] {
  const mark = markIn(text);
  if (mark >= 0 && /\p{L}/u.test(text.slice(0, mark))) return [text.slice(0, mark), text.slice(mark + 1)];
  if (/^player\W{0,3}\d+$/i.test(text) || !/[a-z]/i.test(text)) return ["", text];
  const digit = text.search(/\d/);
  const [before, rest] = digit < 0 ? [text, ""] : [text.slice(0, digit), text.slice(digit)];
  // The number in "Enter snake 1" or "Enter the size (default 100)" is part of the question.
  const asksOnly =
    numbersIn(rest).length === 0 ||
    /\([a-z][^()]{0,40}\)$|(?<!number of )\b(player|snake|ladder) ?#?\d+$/i.test(text);
  if (PROMPT.test(text) && topicOf(text) && asksOnly) return [text, ""];
  const labels = isVocabulary(before) || PROMPT.test(before);
  if (labels && topicOf(trimmed(before, " ,;")) && (rest === "" || numbersIn(rest).length > 0))
    return [before, rest];
  const kind = topicOf(text);
  const squares = text.match(/\d+/g);
  if (
    (kind === "snake" || kind === "ladder") &&
    squares?.length === 2 &&
    /\d\W{0,3}(->|→|[a-z ]{0,20}\bto\b)/i.test(text)
  )
    return [kind, squares.join(" ")];
  const [, numbers, after] = /^([\d\s,;>-]{1,40})([a-z]{1,10})$/i.exec(text) ?? [];
  return after && topicOf(after) ? [after, numbers!] : ["", text];
}

const LETTER_KINDS: Record<string, string> = { s: "snake", l: "ladder" };

const NEXT_LABEL = /(?<=[:=] ?\d[\d ,>-]{0,20}[)}\]]?)[,; ]{1,3}(?=[a-z][a-z _({]{0,40}(?:\d{1,3} ?)?[:=])/i;

/** A line may hold several labels, each with its answer: `Snake(start=62, end=5)`. */
export const entriesOf = ({ text, line }: TextLine, file: string | undefined): Entry[] =>
  text.split(NEXT_LABEL).map((part) => entryOf({ text: part, line }, file));

function entryOf({ text: raw, line }: TextLine, file: string | undefined): Entry {
  const tidy = trimmed(raw.replace(/\s+/g, " "), " ,;");
  const text = /^"[^"]*"([,; ]+"[^"]*"){0,3}$|^[\d\s,;"]+$|^"\w{1,10}"[,; ]/.test(tidy)
    ? trimmed(tidy.replaceAll('"', ""), " ,;")
    : tidy;
  const spelled = text.replace(
    /^([sl])(?=[,; ]+\d+[,; ]+\d+$)/i,
    (letter) => LETTER_KINDS[letter.toLowerCase()]!,
  );
  const [before, after] = split(spelled);
  const label = trimmed(before, " ,;[-*");
  const answer = trimmed(after.replace(/[([]y(es)?\/no?[)\]]/i, ""), " ,;");
  return { text, place: { file, line }, label, topic: topicOf(label), answer, numbers: numbersIn(answer) };
}

export const wrong = ({ place }: Entry, message: string): InputError => new InputError(message, place);

/** Whether a line of words is more likely a mistyped size, count or pair than a title. */
export function isDamagedData(text: string): boolean {
  if (DATE.test(text) || /^\d+ ?[x×] ?\d+/i.test(text)) return false;
  const cells = text.split(/[\s,;]+/);
  const digital = cells.filter((cell) => /^\d/.test(cell)).length;
  const isShortAndDigital = cells.length <= 2 && (digital === cells.length || /^\d{1,3} /.test(text));
  const isRowOfCells = cells.length <= 3 && digital > 0 && /[,;](?! )/.test(text);
  return isShortAndDigital || isRowOfCells || /^\d+\W+\d/.test(text);
}

export const isPrompt = ({ label }: Entry): boolean => PROMPT.test(label);

/** Gives each prompt that stands alone the single answer on the line after it. */
export function withAnswersJoined(entries: readonly Entry[]): Entry[] {
  const joined: Entry[] = [];
  for (const entry of entries) {
    const last = joined.at(-1);
    const answersIt =
      last?.answer === "" &&
      entry.label === "" &&
      (entry.numbers.length === 1 || (last.topic === "size" && entry.numbers.length === 2));
    if (answersIt && last.topic)
      joined[joined.length - 1] = { ...entry, label: last.label, topic: last.topic };
    else joined.push(entry);
  }
  return joined;
}
