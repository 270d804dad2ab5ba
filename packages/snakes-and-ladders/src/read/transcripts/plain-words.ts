// Brings a line into the words that the grammar reads.
import type { Names } from "@dicetrace/transcripts";
import * as cues from "./cues.ts";

/** A line without what it says of moves that might be. */
export function withoutRules(text: string, names: Names): string {
  const says = (cue: RegExp, words: string) =>
    cue.test(words) && !cues.HAS_HAPPENED.test(words) && cue.test(names.withoutNames(words));
  if (says(cues.WARNING, text)) return "";
  if (!cues.INSTRUCTION.test(text)) return text;
  return text
    .split(/(?<=[.!?:>] )/)
    .filter((sentence) => !says(cues.INSTRUCTION, sentence))
    .join("");
}

/** `{"player": "Ann", "roll": 3}` as `player: Ann, roll: 3` */
const withoutJsonMarks = (text: string) =>
  /\{ ?["']\w{1,40}["'] ?:/.test(text) ? text.replace(/[{}"']/g, "") : text;

/** First what tells no move is taken out, and then the rest is put in the usual order. */
export function inPlainWords(text: string, names: Names): string {
  const told = withoutRules(withoutJsonMarks(text).replace(cues.UNANSWERED_PROMPTS, ""), names).replace(
    cues.ASIDES,
    " ",
  );
  return cues.REWORDINGS.reduce((words, [other, usual]) => words.replace(other, usual), told);
}

/** Cuts a line where it goes on to another player: after a number, or with a new sentence. */
export function byPlayer(text: string, names: Names): string[] {
  const parts: string[] = [];
  let part: { start: number; name?: number } = { start: 0 };
  let lastEnd = 0;
  for (const { name, start, end } of names.mentions(text)) {
    const words = text.slice(start, end);
    if (!/\p{L}/u.test(words) || (names.isPronoun(name) && !/^Your?$/.test(words))) continue;
    if ((part.name ?? name) !== name && /\d|[.!?] $/.test(text.slice(lastEnd, start))) {
      parts.push(text.slice(part.start, start));
      part = { start };
    }
    part.name ??= name;
    lastEnd = end;
  }
  return [...parts, text.slice(part.start)];
}
