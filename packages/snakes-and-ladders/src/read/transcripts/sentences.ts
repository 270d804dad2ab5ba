import type { Place } from "@dicetrace/engine";
import { bareName, type Names } from "./names.ts";
import { type Phrase, phraseIn, rollIn, tokensOf } from "./phrases.ts";

/** What one line of a transcript tells. */
export type Sentence =
  | { kind: "roll"; name: number | undefined; total: number; phrase: Phrase; alone: boolean }
  | { kind: "sequel"; name: number | undefined; phrase: Phrase }
  | { kind: "win"; name: number | undefined }
  /** `prompt` has numbers that may yet turn out to be part of a name. */
  | { kind: "noise" | "prompt" | "unreadable" };

const ROLL_VERB = /\b(?:rolled|rolls|threw|throws|tossed|tosses)(?![a-z])|rolled(?= an? )/gi;
const LOOSE_ROLL_VERB = /\b(?:roll|rolling|got|gets|dice|die)(?![a-z])/gi;
const TELLS_A_MOVE =
  /\b(?:rolled|rolls|threw|throws|moved|moves|went|advanced|advances|climbed|climbs|bitten|slid|slides)(?![a-z])/i;
const ASKS_FOR_A_MOVE = /\b(?:roll|rolling|throw|move|moving)(?![a-z])/i;
const OTHER_SEQUELS = /\b(?:snakes?|ladders?|bit|bounce[ds]|stay(?:s|ed)|remain(?:s|ed))\b/i;
const WIN = /\b(?:wins|won(?!['’]t)|winner|(?<=(?<!if )you )win)\b/i;
const ROLL_TOLD_LAST =
  /\b((?:moved|moves) .{1,60}?)[ ,(]{1,2}(?:after|by|on|with|having) (?:rolling|rolled|a (?:dice |die )?roll of) ((?:an? )?\d{1,9})/i;
const COUNTERS =
  /\b(?:turn|round|game|step)\s?#?\d+|^\W{0,8}(?:(?:move|roll)\s?#?\d+\s?[:\])=-]|\d+[.):]\s|\d+\])/gi;
/** What stands in place of a name where a program tells an overshoot without one. */
const NOBODY = /^(you|player|the player|dice|die)$|[!.]$|\b(move|cannot|invalid)\b/i;
/** A roll's total stands within this many characters of its verb. */
const NEAR = 80;

function rollSentence(text: string, verb: RegExp, names: Names, place: Place): Sentence | undefined {
  verb.lastIndex = 0;
  for (let match = verb.exec(text); match; match = verb.exec(text)) {
    const end = verb.lastIndex;
    if (text.length - end > NEAR && !rollIn(tokensOf(text.slice(end, end + NEAR)))) continue;
    const tokens = tokensOf(text.slice(end));
    const roll = rollIn(tokens);
    if (!roll) continue;
    const phrase = phraseIn(tokens.slice(roll.rest), true);
    if (!phrase || Number.isNaN(roll.total)) return { kind: "unreadable" };
    const tellsWhere = phrase.move.to !== undefined || phrase.stays || phrase.jumps.length > 0;
    const alone = tokens.slice(roll.rest).every((token) => ["on", "the", "die", "dice"].includes(token));
    if (verb === LOOSE_ROLL_VERB && phrase.move.to === undefined) return undefined;
    if (!tellsWhere && !alone) return { kind: "unreadable" };
    const subject = text.slice(0, match.index);
    const nameless = phrase.stays && NOBODY.test(bareName(subject.slice(-NEAR)));
    const name = nameless ? names.mentioned(subject, place).name : names.subject(subject, place);
    return { kind: "roll", name, total: roll.total, phrase, alone };
  }
  return undefined;
}

function winSentence(text: string, names: Names, place: Place): Sentence {
  const { name } = names.mentioned(text, place);
  if (name !== undefined) return { kind: "win", name };
  const [before = "", after = ""] = text.slice(0, 400).split(WIN);
  const subject = /winner/i.test(text)
    ? bareName(after.replace(/^ is\b|[.!]{1,9}$/gi, ""))
    : bareName(before);
  if (/\b(no|nobody|none|not|first|who|whoever)\b/i.test(subject || before)) return { kind: "noise" };
  const impersonal =
    /^(you|we|player|game|the game|congratulations)?\W*$/i.test(subject) || /\byou$/i.test(subject);
  return { kind: "win", name: impersonal ? undefined : names.subject(subject, place) };
}

export const withoutCounters = (text: string): string => text.replace(COUNTERS, " ");

/** A line without the numbers that only count turns or players. */
export const withoutOwnNumbers = (text: string): string =>
  withoutCounters(text).replace(/\bplayer\s?#?\d+/gi, " ");

/** Reads a line that has been cleaned of terminal codes, comments and a logger's prefix. */
export function sentenceIn(text: string, names: Names, place: Place, begun: boolean): Sentence {
  const inOrder = text.replace(ROLL_TOLD_LAST, "rolled $2 and $1");
  const roll =
    rollSentence(inOrder, ROLL_VERB, names, place) ?? rollSentence(text, LOOSE_ROLL_VERB, names, place);
  if (roll) return roll;

  const mayMatter = [TELLS_A_MOVE, ASKS_FOR_A_MOVE, WIN, ...(begun ? [OTHER_SEQUELS] : [])].some((words) =>
    words.test(text),
  );
  return mayMatter ? sentenceWithoutRoll(text, names, place, begun) : { kind: "noise" };
}

function sentenceWithoutRoll(text: string, names: Names, place: Place, begun: boolean): Sentence {
  // "Won" and "Snake" can be names, so the words and numbers that count are those outside the name.
  const { name, rest } = names.mentioned(text, place);
  const [tellsMove, wins] = [TELLS_A_MOVE.test(rest), WIN.test(rest)];
  const phrase = phraseIn(tokensOf(withoutOwnNumbers(rest)), false);
  const tellsWhere = phrase && (phrase.jumps.length > 0 || phrase.move.to !== undefined || phrase.stays);
  const onlyWins = wins && !tellsMove && phrase?.jumps.length === 0;
  if (tellsWhere && !onlyWins && (tellsMove || begun) && !/\b(rolled|rolls)\b/i.test(rest))
    return { kind: "sequel", name, phrase };

  // "Player 1 rolled" must have meant a move, even if its only number is in the name.
  const happened = /\b(rolled|moved)\b/i.test(rest);
  if (wins && !happened)
    return begun || name !== undefined ? winSentence(text, names, place) : { kind: "noise" };
  if (!/\d/.test(withoutCounters(happened ? text : rest))) return { kind: "noise" };
  if (tellsMove) return { kind: "unreadable" };
  return { kind: ASKS_FOR_A_MOVE.test(rest) ? "prompt" : "noise" };
}
