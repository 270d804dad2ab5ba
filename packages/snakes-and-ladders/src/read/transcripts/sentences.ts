// What one line of a transcript says. It is put in plain words and cut into a sentence for each player.
// A sentence is then the first of these that it can be: a roll, a win, squares, a move without squares,
// something that cannot be read, a number that may be a square, or noise.
import type { TextLine } from "@dicetrace/transcripts";
import type { Claim } from "./claims.ts";
import * as cues from "./cues.ts";
import { guessFor } from "./guesses.ts";
import { hasEnd, isEmpty, type Phrase, phraseIn, tokensOf } from "./phrases.ts";
import { byPlayer, inPlainWords } from "./plain-words.ts";
import { NEAR, type RollWords, rollWordsIn } from "./roll-words.ts";
import type { Speakers } from "./speakers.ts";
import { winIn } from "./wins.ts";

/** What a line, or the part of it that is about one player, says. A roll comes first among its claims. */
export interface Sentence {
  claims: Claim[];
  /** Its roll may only repeat one that another line tells: "Dice: 4", or "Ann rolled a 6 and goes again". */
  mayRepeat?: "any" | "the last";
  /** "moved 4 squares" */
  distance?: number;
  /** It seems to tell a move, or to ask for one, and has a number without a role. */
  unreadable?: "move" | "prompt";
}

/** What all the claims of a sentence share. */
type Said = Pick<Claim, "line" | "name">;

const NOISE: Sentence = { claims: [] };
const UNREADABLE: Sentence = { claims: [], unreadable: "move" };
const MOST_NUMBERS_IN_A_GUESS = 3;

const withoutCounters = (text: string) => text.replace(cues.COUNTERS, " ");

/** Without the numbers that only count turns or players. */
const withoutOwnNumbers = (text: string) => withoutCounters(text).replace(/\bplayer\s?#?\d+/gi, " ");

/** `words` are those of the phrase. */
function claimsOf({ legs, stays, wins }: Phrase, said: Said, words: string): Claim[] {
  const hasSubject = said.name !== undefined || /\byou\b/i.test(words);
  const hasOneJump = legs.filter(({ kind }) => kind !== "move").length === 1;
  const isSure = hasSubject && hasOneJump && cues.TOOK_A_JUMP.test(words);
  const claims = legs.map(({ kind, from, to, eitherEnd }): Claim => {
    if (kind === "move") return { ...said, kind, from, to, stays };
    const jumpKind = kind === "bounce" ? undefined : kind;
    return { ...said, kind: "jump", from, to, eitherEnd, jumpKind, isSure };
  });
  // In "moved from 3 to 22 by a ladder", the ladder is why the move may start on 3.
  if (legs.length > 1 && isEmpty(legs.at(-1)!)) claims.unshift(claims.at(-1)!);
  const needs = cues.NEEDS.exec(words)?.[1];
  if (stays && (needs || legs.every(isEmpty)))
    claims.push({ ...said, kind: "move", stays, needs: needs ? Number(needs) : undefined });
  if (wins) claims.push({ ...said, kind: "win" });
  return claims;
}

function ownLine([, subject, total, from, to]: RegExpExecArray, line: number, speakers: Speakers): Sentence {
  const name = speakers.roller(`${subject} `, "rolled", false);
  speakers.endTurn();
  return {
    claims: [
      { kind: "roll", line, name, total: Number(total) },
      { kind: "move", line, name, from: Number(from), to: Number(to) },
    ],
  };
}

function rollSentence(words: RollWords, line: number, speakers: Speakers): Sentence {
  const { before, verb, after, isLoose, total, topFace, phrase } = words;
  // "Ann, on square 5, rolls"
  const [originWords, origin] = cues.ORIGIN.exec(before.slice(-NEAR)) ?? [];
  const subject = originWords ? `${before.slice(0, -originWords.length)} ` : before;
  // "Dice: 4 | Ann moved to 4"
  const [upToName] = /^\D{0,40}\d{1,9}\W{1,9}(?=\p{Lu})/u.exec(after) ?? [];
  const name =
    speakers.roller(subject, verb, phrase.stays) ??
    (upToName ? speakers.about(after.slice(upToName.length)).name : undefined);
  speakers.endTurn();

  const claims: Claim[] = [{ kind: "roll", line, name, total, topFace }];
  if (origin) claims.push({ kind: "move", line, name, from: Number(origin) });
  claims.push(...claimsOf(phrase, { line, name }, after));
  const mayBeEcho = isLoose && name === undefined;
  const mayRepeat = cues.AGAIN.test(after) ? "the last" : mayBeEcho ? "any" : undefined;
  return { claims, distance: phrase.distance, mayRepeat };
}

export function winSentence(text: string, line: number, speakers: Speakers): Sentence {
  const win = winIn(text, line, speakers);
  return win ? { claims: [win] } : NOISE;
}

/** What the words of a sentence without a roll show, outside its player's name. */
function cluesIn(words: string) {
  const saysMove = cues.TELLS_A_MOVE.test(words);
  const saysAction = saysMove || cues.JUMP_WORD.test(words) || cues.STAYS.test(words);
  const asksForMove = cues.ASKS_FOR_A_MOVE.test(words);
  const clauses = withoutOwnNumbers(words);
  const mayHavePhrase =
    (saysAction || asksForMove || cues.TELLS_A_SQUARE.test(words)) && !/\b(rolled|rolls)\b/i.test(words);
  const phrase = mayHavePhrase ? phraseIn(tokensOf(clauses), false) : undefined;
  const hasSquares = phrase?.legs.some((leg) => (saysMove ? hasEnd(leg) : !isEmpty(leg))) ?? false;
  return { words, clauses, saysMove, saysAction, asksForMove, phrase, hasSquares };
}

type Clues = ReturnType<typeof cluesIn>;

/** "Ann is at 14", "Ann moved from 0 to 4", "A ladder to 14" */
function squaresIn(clues: Clues, said: Said, speakers: Speakers): Sentence | undefined {
  const { phrase, hasSquares, saysAction, words } = clues;
  if (!phrase || !hasSquares) return undefined;
  const { kind, from, to } = phrase.legs[0]!;
  const isBare = !saysAction && phrase.legs.length === 1 && kind === "move";
  if (isBare && from === undefined) return { claims: [{ ...said, kind: "position", square: to! }] };
  // "Old position: 4" may come before its roll. Without a name it could belong to either of two moves.
  const isOnlyOrigin = isBare && to === undefined;
  if (isOnlyOrigin && said.name === undefined) return NOISE;
  if (!isOnlyOrigin) speakers.endTurn();
  return { claims: claimsOf(phrase, said, words), distance: phrase.distance };
}

/** "Ann cannot move", "A snake!", "Ann moves 4 squares" */
function actionIn(
  { phrase, saysMove, saysAction, asksForMove, words }: Clues,
  said: Said,
): Sentence | undefined {
  if (!phrase?.legs.every(isEmpty) || !(saysAction || asksForMove)) return undefined;
  if (!phrase.stays && phrase.legs.length === 0 && phrase.distance === undefined) return undefined;
  return { claims: claimsOf(phrase, said, words), distance: saysMove ? phrase.distance : undefined };
}

/** The last of a few numbers may be a square. */
function guessIn({ clauses }: Clues, said: Said): Sentence {
  const numbers = clauses.slice(0, cues.LONGEST_SENTENCE).match(/\d{1,9}/g) ?? [];
  if (numbers.length === 0 || numbers.length > MOST_NUMBERS_IN_A_GUESS) return NOISE;
  return { claims: [{ ...said, kind: "position", square: Number(numbers.at(-1)), guessed: true }] };
}

/** "Bad luck1 A snake ate Ann" tells of a snake, whatever its one number is. */
function jumpWithStrayNumber(clues: Clues, said: Said): Sentence | undefined {
  if (!cues.JUMP_WORD.test(clues.words) || !/^\D*\d+\D*$/.test(clues.clauses)) return undefined;
  const jump = actionIn(cluesIn(clues.clauses.replace(/\d+/, " ")), said);
  const jumps = jump?.claims
    .filter((claim) => claim.kind === "jump")
    .map((each) => ({ ...each, isSure: false }));
  return jumps?.length ? { claims: [...jumps, ...guessIn(clues, said).claims] } : undefined;
}

function sentenceWithoutRoll(text: string, line: number, speakers: Speakers): Sentence {
  const startsTurn = speakers.startTurn(text);
  const hasVerb = cues.TELLS_A_MOVE.test(text) || cues.WIN.test(text);
  const spelled = hasVerb ? text : text.replace(/🐍|🪜/gu, (sign) => cues.JUMP_SIGNS[sign]!);
  const { name, rest } = speakers.about(spelled);
  const clues = cluesIn(rest);
  const hasHappened = cues.HAS_HAPPENED.test(rest);
  const tellsMoveToo = hasHappened || (clues.hasSquares && clues.saysAction);
  if (!tellsMoveToo && (cues.WIN.test(rest) || cues.CHEER.test(rest)))
    return winSentence(spelled, line, speakers);

  const said = { line, name: name ?? speakers.names.announced };
  const understood =
    squaresIn(clues, said, speakers) ?? actionIn(clues, said) ?? jumpWithStrayNumber(clues, said);
  if (understood) return understood;
  const hasNumber = /\d/.test(clues.clauses);
  // "Player 1 rolled" must have meant a move, even if its only number is in the name.
  const lacksItsNumber = hasHappened && !startsTurn && /\d/.test(withoutCounters(text));
  if (clues.saysMove && (hasNumber || lacksItsNumber)) return UNREADABLE;
  return clues.asksForMove && hasNumber ? { claims: [], unreadable: "prompt" } : guessIn(clues, said);
}

function sentenceOf(text: string, line: number, speakers: Speakers): Sentence {
  if (cues.BROKEN_NUMBER.test(speakers.names.withoutNames(text))) return UNREADABLE;
  const roll = rollWordsIn(text, speakers.names);
  if (roll === "unreadable") return UNREADABLE;
  return roll ? rollSentence(roll, line, speakers) : sentenceWithoutRoll(text, line, speakers);
}

/** Reads a line that has been cleaned of terminal codes, comments and a logger's prefix. */
export function sentencesIn({ text, line }: TextLine, speakers: Speakers): Sentence[] {
  const own = cues.OWN_LINE.exec(text);
  if (own) return [ownLine(own, line, speakers)];
  const plain = inPlainWords(text, speakers.names);
  const sentences = byPlayer(plain, speakers.names).map((part) => sentenceOf(part, line, speakers));
  // A guess is judged by its whole line: "Bo=0" means more after "Positions: Ann=2".
  const claims = sentences.flatMap((sentence) => sentence.claims);
  const guesses = claims.filter((claim) => claim.kind === "position").filter(({ guessed }) => guessed);
  const guess = guesses.length > 0 ? guessFor(plain, claims, speakers.names) : undefined;
  for (const claim of guesses) claim.guess = guess;
  return sentences;
}
