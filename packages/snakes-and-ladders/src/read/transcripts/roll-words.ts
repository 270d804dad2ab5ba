// Finds the roll in a line, and what the line says after it.
import type { Names } from "@dicetrace/transcripts";
import * as cues from "./cues.ts";
import { hasEnd, isEmpty, type Phrase, phraseIn, rollIn, tokensOf } from "./phrases.ts";

export interface RollWords {
  before: string;
  verb: string;
  after: string;
  /** Whether the verb may as well mean something else, as "got" may. */
  isLoose: boolean;
  total: number;
  topFace: number | undefined;
  phrase: Phrase;
}

/** A roll's total, and the square that it starts from, stand within this many characters of its verb. */
export const NEAR = 80;

/** The first of some verbs that has a number after it. */
function firstRoll(text: string, verbs: RegExp, names: Names) {
  for (const { 0: verb, index } of text.matchAll(verbs)) {
    const after = text.slice(index + verb.length);
    if (after.length > NEAR && !rollIn(tokensOf(after.slice(0, NEAR)))) continue;
    const tokens = tokensOf(names.withoutNames(after));
    const roll = rollIn(tokens);
    if (!roll) continue;
    const rest = tokens.slice(roll.rest);
    const phrase = Number.isNaN(roll.total) ? undefined : phraseIn(rest, true);
    return {
      before: text.slice(0, index),
      verb,
      after,
      total: roll.total,
      topFace: roll.topFace,
      rest,
      phrase,
    };
  }
  return undefined;
}

function plainRoll(text: string, names: Names): RollWords | "unreadable" | undefined {
  const found = firstRoll(text, cues.ROLL_VERB, names);
  if (!found) return undefined;
  const { phrase, after } = found;
  if (!phrase) return "unreadable";
  const tellsWhere = phrase.stays || phrase.legs.some(hasEnd);
  const goesNowhere = !phrase.legs.every(isEmpty) && cues.TELLS_A_MOVE.test(after);
  if (!tellsWhere && (goesNowhere || cues.UNFINISHED.test(text.slice(-NEAR)))) return "unreadable";
  return { ...found, phrase, isLoose: false };
}

function looseRoll(text: string, names: Names): RollWords | undefined {
  const found = firstRoll(text, cues.LOOSE_ROLL_VERB, names);
  if (!found?.phrase) return undefined;
  const { phrase, rest, verb, before } = found;
  const saysLittleElse = rest.every((token) => /^(on|in|the|your|die|dice)$/.test(token));
  // "Got 5, so cannot move" tells a roll, and "Roll 5 or stay" does not.
  const isBlocked = phrase.stays && verb.toLowerCase() !== "roll";
  // "Max roll: 6" is a setting, unless Max plays. "Max got 6" never is.
  const isSetting =
    !/got|gets|drew/i.test(verb) && cues.A_SETTING.test(names.withoutNames(before.slice(-NEAR)));
  const standsAlone = (saysLittleElse || isBlocked) && !isSetting;
  return standsAlone || phrase.legs.some(hasEnd) ? { ...found, phrase, isLoose: true } : undefined;
}

export const rollWordsIn = (text: string, names: Names): RollWords | "unreadable" | undefined =>
  plainRoll(text, names) ?? looseRoll(text, names);
