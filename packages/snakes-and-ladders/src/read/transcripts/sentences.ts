import type { Place } from "@dicetrace/engine";
import {
  AGAIN,
  ASIDES,
  ASKS_FOR_A_MOVE,
  BARE_ROLL,
  COUNTERS,
  JUMP_SIGNS,
  JUMP_WORD,
  LOOSE_ROLL_VERB,
  NOBODY,
  OTHER_SEQUELS,
  ROLL_TOLD_LAST,
  ROLL_VERB,
  STATUS,
  TELLS_A_MOVE,
  WHOSE_TURN,
  WIN,
} from "./cues.ts";
import { bareName, type Names } from "./names.ts";
import { type Phrase, phraseIn, rollIn, tokensOf } from "./phrases.ts";

export interface RollSentence {
  kind: "roll";
  name: number | undefined;
  total: number;
  topFace: number | undefined;
  phrase: Phrase;
  /** It does not say where the token went. */
  alone: boolean;
  /** When it needs no line with squares: "Dice: 4" never does, nor "Ann rolled a 6 and goes again" after that 6. */
  optional?: "always" | "if repeated";
}

/** More about a roll that an earlier line told. */
export interface Sequel {
  kind: "sequel";
  name: number | undefined;
  /** The words before its verb, which may be a name that is not known yet. */
  subject: string;
  phrase: Phrase;
  /** It only says where a token is now. */
  status: boolean;
}

/** What one line of a transcript tells. */
export type Sentence =
  | RollSentence
  | Sequel
  /** `turn` says whose turn it is. */
  | { kind: "win" | "turn"; name: number | undefined }
  /** `prompt` has numbers that may yet turn out to be part of a name. `jump` speaks of one, without squares. */
  | { kind: "noise" | "prompt" | "jump" | "unreadable" };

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
    const after = tokens.slice(roll.rest);
    const again = !tellsWhere && AGAIN.test(text.slice(end)) && !after.some((token) => /\d/.test(token));
    const alone = again || after.every((token) => ["on", "the", "die", "dice"].includes(token));
    if (verb === LOOSE_ROLL_VERB && phrase.move.to === undefined) return undefined;
    if (!tellsWhere && !alone) return { kind: "unreadable" };
    const subject = text.slice(0, match.index);
    const nameless = phrase.stays && NOBODY.test(bareName(subject.slice(-NEAR)));
    const name = nameless ? names.mentioned(subject, place).name : names.subject(subject, place);
    const { total, topFace } = roll;
    return { kind: "roll", name, total, topFace, phrase, alone, optional: again ? "if repeated" : undefined };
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
export function sentenceIn(line: string, names: Names, place: Place, begun: boolean): Sentence {
  const text = line.replace(ASIDES, " ");
  const inOrder = text.replace(ROLL_TOLD_LAST, "rolled $2 and $1");
  const roll =
    rollSentence(inOrder, ROLL_VERB, names, place) ?? rollSentence(text, LOOSE_ROLL_VERB, names, place);
  if (roll) return roll;
  // Above the game, "Dice: 2" is a house rule.
  const [, shown] = (begun || !/^dice\W+\d/i.test(text) ? BARE_ROLL.exec(text) : null) ?? [];
  if (shown) {
    const bare = rollSentence(`rolled ${shown}`, ROLL_VERB, names, place) as RollSentence;
    return ASKS_FOR_A_MOVE.test(text) ? bare : { ...bare, optional: "always" };
  }

  const hasVerb = TELLS_A_MOVE.test(text) || WIN.test(text);
  const spelled = hasVerb ? text : text.replace(/🐍|🪜/gu, (sign) => JUMP_SIGNS[sign]!);
  const mayMatter = [TELLS_A_MOVE, ASKS_FOR_A_MOVE, WIN, ...(begun ? [OTHER_SEQUELS] : [])].some((words) =>
    words.test(spelled),
  );
  const told = mayMatter ? sentenceWithoutRoll(spelled, names, place, begun) : undefined;
  return told && told.kind !== "noise" ? told : backgroundSentence(spelled, names, place, begun);
}

/** A line that tells no move may still say where a token is, whose turn it is, or that a jump is coming. */
function backgroundSentence(text: string, names: Names, place: Place, begun: boolean): Sentence {
  if (begun && STATUS.test(text)) {
    const { name, rest } = names.mentioned(text, place);
    const phrase = phraseIn(tokensOf(withoutOwnNumbers(rest)), false);
    if (phrase?.move.to !== undefined && phrase.jumps.length === 0)
      return { kind: "sequel", name, subject: "", phrase, status: true };
  }
  const [, whose] = WHOSE_TURN.exec(text) ?? [];
  if (whose) return { kind: "turn", name: names.subject(whose, place) };
  return { kind: begun && JUMP_WORD.test(text) ? "jump" : "noise" };
}

function sentenceWithoutRoll(text: string, names: Names, place: Place, begun: boolean): Sentence {
  // "Won" and "Snake" can be names, so the words and numbers that count are those outside the name.
  const { name, rest } = names.mentioned(text, place);
  const [tellsMove, wins] = [TELLS_A_MOVE.test(rest), WIN.test(rest)];
  const subject = name === undefined ? text.slice(0, Math.max(0, text.search(TELLS_A_MOVE))) : "";
  // A name that is not known yet may hold digits, as "R2D2" does.
  const clauses = /\b\d/.test(subject) ? rest : subject.replace(/\d/g, "") + rest.slice(subject.length);
  const phrase = phraseIn(tokensOf(withoutOwnNumbers(clauses)), false);
  const tellsWhere = phrase && (phrase.jumps.length > 0 || phrase.move.to !== undefined || phrase.stays);
  const onlyWins = wins && !tellsMove && phrase?.jumps.length === 0;
  if (tellsWhere && !onlyWins && (tellsMove || begun) && !/\b(rolled|rolls)\b/i.test(rest))
    return { kind: "sequel", name, subject, phrase, status: false };

  // "Player 1 rolled" must have meant a move, even if its only number is in the name.
  const happened = /\b(rolled|moved)\b/i.test(rest);
  if (wins && !happened)
    return begun || name !== undefined ? winSentence(text, names, place) : { kind: "noise" };
  if (!/\d/.test(withoutCounters(happened ? text : rest))) return { kind: "noise" };
  if (tellsMove) return { kind: "unreadable" };
  return { kind: ASKS_FOR_A_MOVE.test(rest) ? "prompt" : "noise" };
}
