// Whether a line tells a win, and whose. Many lines speak of winning and announce nothing: tallies, earlier games, wishes.
import { bareName, type Names } from "@dicetrace/transcripts";
import type { WinClaim } from "./claims.ts";
import * as cues from "./cues.ts";
import { withoutRules } from "./plain-words.ts";
import type { Speakers } from "./speakers.ts";

/** A name that has no seat. Words such as "Most" in "Most wins: Tom" must not be learnt as one. */
export const STRANGER = -1;

// These are held against a line with \0 for each name.
/** "Wins: Ann 1, Bo 0" */
const TALLY = /^[^:=\0-]{1,60}[:=-] ?(?:(?:\0|\p{Lu}\p{L}{0,40})[ :=(-]{1,3}\d{1,9}\b[ ,;|).]{0,3}){1,99}$/u;
/** "Bo has 2 wins", "Bo won 2 of 3 games" */
const COUNT = /(?:\bhas|\bhave|\0:) \d{1,9} wins?\b|\bwon \d[\d of]{0,20} (?:games?|times?)\b/i;
/** The forms in which a word for winning may not be about this game's end. */
const UNSURE_FORMS = {
  withNumber: /\b(?:won|wins) \d/i,
  label: /^[^\0]{0,60}\bwins ?:/i,
  aboutAnyWinner: /^\W*(?:[Tt]he )?[Ww]inner (?!is\b)[a-z]{1,20}s\b/,
  question: /\b(?:wins?|won|winner)\?/i,
  hedged: /\b(?:almost|nearly|hope|may)\b[\p{L}\0 ]{0,30}\b(?:wins?|won)\b/iu,
  ofAnotherContest: /\b(?:last|previous) (?:winner|champion)|\b(?:wins|won) the (?:last|previous|toss)\b/i,
};
/** The words before a word for winning, if its own clause denies it. */
const DENIED = /\b(?:no|nobody|none of|not)\b[\p{L} ]{0,30}$/iu;
const IMPERSONAL = /^(you|we|player|game|the game(?: is| has been)?|congratulations)?\W*$|\byou$/i;

export const isTally = (wording: string): boolean =>
  COUNT.test(wording) || (TALLY.test(wording) && !cues.WINNER_IS.test(wording));

/** The name straight before the verb, as in "Bo loses, Ann wins". */
function subjectOfVerb(text: string, names: Names): number | undefined {
  for (const { name, end } of names.mentions(text))
    if (/^ (?:wins|(?:has )?won)\b/i.test(text.slice(end, end + 10))) return name;
  return undefined;
}

export function winIn(whole: string, line: number, speakers: Speakers): WinClaim | undefined {
  const { names } = speakers;
  const text = withoutRules(whole, names);
  const { name, rest } = names.mentioned(text);
  if (name !== undefined && cues.CHEER.test(rest)) return { kind: "win", line, name, isCheer: true };
  if (!cues.WIN.test(rest)) return undefined;

  const sentence = text.slice(0, cues.LONGEST_SENTENCE);
  const wording = names.withoutNames(sentence, "\0");
  if (DENIED.test(wording.split(cues.WIN)[0]!)) return undefined;
  const isUnsure = isTally(wording) || Object.values(UNSURE_FORMS).some((form) => form.test(wording));
  if (name !== undefined)
    return { kind: "win", line, name: subjectOfVerb(sentence, names) ?? name, isUnsure };

  const [before = "", after = ""] = sentence.split(cues.WIN);
  const subject = bareName(cues.WINNER_IS.test(text) ? after.replace(/^ is\b|[.!]{1,9}$/gi, "") : before);
  // "None wins" is a bug in Python, and "Winner: None" is a game that goes on.
  if (/\b(no|nobody|none|not|first|who)\b/i.test(subject || before) && before !== "None ") return undefined;
  if (IMPERSONAL.test(subject) || speakers.alsoLearnsFrom !== "wins") return { kind: "win", line, isUnsure };
  return { kind: "win", line, name: isUnsure ? STRANGER : names.named(subject), isUnsure };
}
