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
    return {
      kind: "roll",
      name: names.subject(text.slice(0, match.index), place),
      total: roll.total,
      phrase,
      alone,
    };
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

/** Reads a line that has been cleaned of terminal codes, comments and a logger's prefix. */
export function sentenceIn(text: string, names: Names, place: Place, begun: boolean): Sentence {
  const inOrder = text.replace(ROLL_TOLD_LAST, "rolled $2 and $1");
  const roll =
    rollSentence(inOrder, ROLL_VERB, names, place) ?? rollSentence(text, LOOSE_ROLL_VERB, names, place);
  if (roll) return roll;

  const tellsMove = TELLS_A_MOVE.test(text);
  const asks = ASKS_FOR_A_MOVE.test(text);
  if (!tellsMove && !asks && !WIN.test(text) && !(begun && OTHER_SEQUELS.test(text)))
    return { kind: "noise" };
  const { name, rest } = names.mentioned(text, place);
  const bare = withoutCounters(rest);
  const told = bare.replace(/\bplayer\s?#?\d+/gi, " ");
  // "Won" and "Snake" can be names, so the words that count are those outside the name.
  const phrase = /\d/.test(told) || begun ? phraseIn(tokensOf(told), false) : undefined;
  const numbered = phrase && (phrase.jumps.length > 0 || phrase.move.to !== undefined || phrase.stays);
  const onlyWins = WIN.test(rest) && !tellsMove && phrase?.jumps.length === 0;
  if (phrase && numbered && !onlyWins && (tellsMove || begun) && !/\b(rolled|rolls)\b/i.test(told))
    return { kind: "sequel", name, phrase };
  if (WIN.test(rest) && !/\b(rolled|moved)\b/i.test(rest))
    return begun || name !== undefined ? winSentence(text, names, place) : { kind: "noise" };
  if (
    tellsMove &&
    /\d/.test(name === undefined ? bare : withoutCounters(/\b(rolled|moved)\b/i.test(text) ? text : rest))
  )
    return { kind: "unreadable" };
  return { kind: asks && /\d/.test(bare) ? "prompt" : "noise" };
}
