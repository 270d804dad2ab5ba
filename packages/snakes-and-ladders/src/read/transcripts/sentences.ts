// What one line of a transcript says.
import { bareName, looksLikeName, type Names, type TextLine } from "@dicetrace/transcripts";
import type { Claim, Guess } from "./claims.ts";
import * as cues from "./cues.ts";
import { guessFor } from "./guesses.ts";
import { hasEnd, isEmpty, type Phrase, phraseIn, tokensOf } from "./phrases.ts";
import { NEAR, type RollWords, rollWordsIn } from "./roll-words.ts";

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

const NOISE: Sentence = { claims: [] };
const UNREADABLE: Sentence = { claims: [], unreadable: "move" };
const MOST_NUMBERS_IN_A_GUESS = 3;

const withoutCounters = (text: string) => text.replace(cues.COUNTERS, " ");

/** A line without the numbers that only count turns or players. */
const withoutOwnNumbers = (text: string) => withoutCounters(text).replace(/\bplayer\s?#?\d+/gi, " ");

function claimsOf({ legs, stays, wins }: Phrase, name: number | undefined, line: number): Claim[] {
  const claims = legs.map(({ kind, from, to, eitherEnd }): Claim => {
    if (kind === "move") return { kind, line, name, from, to, stays };
    return { kind: "jump", line, name, from, to, eitherEnd, jumpKind: kind === "bounce" ? undefined : kind };
  });
  // In "moved from 3 to 22 by a ladder", the ladder is why the move may start on 3.
  if (legs.length > 1 && isEmpty(legs.at(-1)!)) claims.unshift(claims.at(-1)!);
  if (stays && legs.every(isEmpty)) claims.push({ kind: "move", line, name, stays });
  if (wins) claims.push({ kind: "win", line, name });
  return claims;
}

/** Reads lines that have been cleaned of terminal codes, comments and a logger's prefix. */
export class SentenceReader {
  readonly names: Names;
  /** Whether a roll or the start of a turn has had a name of its own. */
  readonly hasNamed = { roll: false, turn: false };
  /** The lines from which a name that is not known yet is taken, beside rolls and the starts of turns. */
  readonly learnsFrom = { squares: false, wins: false };
  #followsPythonFrame = false;

  constructor(names: Names) {
    this.names = names;
  }

  read({ text, line }: TextLine): Sentence[] {
    const isCode = this.#followsPythonFrame;
    this.#followsPythonFrame = cues.PYTHON_FRAME.test(text);
    if (isCode || this.#followsPythonFrame || cues.STACK_FRAME.test(text)) return [NOISE];
    const own = cues.OWN_LINE.exec(text);
    if (own) return [this.#ownLine(own, line)];
    const plain = this.#withoutRules(text.replace(cues.UNANSWERED_PROMPTS, "")).replace(cues.ASIDES, " ");
    const inOrder = cues.REWORDINGS.reduce((words, [other, usual]) => words.replace(other, usual), plain);
    const sentences = this.#byPlayer(inOrder).map((part) => this.#sentence(part, line));
    this.#noteWording(inOrder, sentences);
    return sentences;
  }

  /** The win that a line tells, if it tells one. */
  winIn(whole: string, line: number): Sentence {
    const text = this.#withoutRules(whole);
    const { name, rest } = this.names.mentioned(text);
    if (name !== undefined && cues.CHEER.test(rest))
      return { claims: [{ kind: "win", line, name, isCheer: true }] };
    if (!cues.WIN.test(rest)) return NOISE;
    if (name !== undefined) return { claims: [{ kind: "win", line, name }] };
    const [before = "", after = ""] = text.slice(0, 400).split(cues.WIN);
    const subject = bareName(cues.WINNER_IS.test(text) ? after.replace(/^ is\b|[.!]{1,9}$/gi, "") : before);
    if (/\b(no|nobody|none|not|first|who)\b/i.test(subject || before)) return NOISE;
    const impersonal =
      /^(you|we|player|game|the game|congratulations)?\W*$/i.test(subject) || /\byou$/i.test(subject);
    const winner = impersonal || !this.learnsFrom.wins ? undefined : this.names.named(subject);
    return { claims: [{ kind: "win", line, name: winner }] };
  }

  /** A guess is judged by its whole line: "Bo=0" means more after "Positions: Ann=2". */
  #noteWording(text: string, sentences: readonly Sentence[]): void {
    const claims = sentences.flatMap((sentence) => sentence.claims);
    let guess: Guess | undefined;
    for (const claim of claims) {
      if (claim.kind !== "position" || !claim.guessed) continue;
      guess ??= guessFor(text, claims, this.names);
      claim.guess = guess;
    }
  }

  /** A line without what it says of moves that might be. */
  #withoutRules(text: string): string {
    const says = (cue: RegExp, words: string) =>
      cue.test(words) && !cues.HAS_HAPPENED.test(words) && cue.test(this.names.withoutNames(words));
    if (says(cues.WARNING, text)) return "";
    if (!cues.INSTRUCTION.test(text)) return text;
    return text
      .split(/(?<=[.!?:>] )/)
      .filter((sentence) => !says(cues.INSTRUCTION, sentence))
      .join("");
  }

  #ownLine([, subject, total, from, to]: RegExpExecArray, line: number): Sentence {
    const { name } = this.#roller(`${subject} `, "rolled", false);
    this.names.announced = undefined;
    return {
      claims: [
        { kind: "roll", line, name, total: Number(total) },
        { kind: "move", line, name, from: Number(from), to: Number(to) },
      ],
    };
  }

  /** Cuts a line where it goes on to another player: after a number, or with a new sentence. */
  #byPlayer(text: string): string[] {
    const parts: string[] = [];
    let part: { start: number; name?: number } = { start: 0 };
    let lastEnd = 0;
    for (const { name, start, end } of this.names.mentions(text)) {
      const words = text.slice(start, end);
      if (!/\p{L}/u.test(words) || (this.names.isPronoun(name) && !/^Your?$/.test(words))) continue;
      if ((part.name ?? name) !== name && /\d|[.!?] $/.test(text.slice(lastEnd, start))) {
        parts.push(text.slice(part.start, start));
        part = { start };
      }
      part.name ??= name;
      lastEnd = end;
    }
    return [...parts, text.slice(part.start)];
  }

  #sentence(text: string, line: number): Sentence {
    const roll = rollWordsIn(text, this.names);
    if (roll) return roll === "unreadable" ? UNREADABLE : this.#roll(roll, line);
    const addressee = this.names.addressee(text);
    if (addressee !== undefined || /\byour turn\b/i.test(text)) this.names.announced = addressee;
    this.hasNamed.turn ||= addressee !== undefined;

    const hasVerb = cues.TELLS_A_MOVE.test(text) || cues.WIN.test(text);
    const spelled = hasVerb ? text : text.replace(/🐍|🪜/gu, (sign) => cues.JUMP_SIGNS[sign]!);
    return this.#withoutRoll(spelled, line, addressee !== undefined);
  }

  #roll({ before, verb, after, isLoose, total, topFace, phrase }: RollWords, line: number): Sentence {
    const { name = this.#namedAfterRoll(after), origin } = this.#roller(before, verb, phrase.stays);
    this.names.announced = undefined;
    const start: Claim[] = origin === undefined ? [] : [{ kind: "move", line, name, from: origin }];
    const claims: Claim[] = [
      { kind: "roll", line, name, total, topFace },
      ...start,
      ...claimsOf(phrase, name, line),
    ];
    const { distance } = phrase;
    if (cues.AGAIN.test(after)) return { claims, distance, mayRepeat: "the last" };
    return { claims, distance, mayRepeat: isLoose && name === undefined ? "any" : undefined };
  }

  /** Who rolls, and from where, by the words before the verb. */
  #roller(words: string, verb: string, stays: boolean): { name: number | undefined; origin?: number } {
    const { names } = this;
    const [told, square] = cues.ORIGIN.exec(words.slice(-NEAR)) ?? [];
    const subject = told ? `${words.slice(0, -told.length)} ` : words;
    const origin = square === undefined ? undefined : Number(square);
    const near = subject.slice(-NEAR);
    if (stays && cues.NOBODY.test(bareName(near)))
      return { name: names.addressee(near) ?? names.announced ?? names.mentioned(near).name, origin };
    const startsSentence = /(?:\.\.|…) ?$/.test(near) || (/[.!?] ?$/.test(near) && /^[A-Z][a-z]/.test(verb));
    const named = startsSentence ? undefined : names.named(subject);
    this.hasNamed.roll ||= named !== undefined;
    const name = named ?? names.implied(subject);
    this.hasNamed.turn ||= name !== undefined && !names.isPronoun(name);
    return { name, origin };
  }

  /** "Dice: 4 | Ann moved to 4" */
  #namedAfterRoll(words: string): number | undefined {
    const [roll] = /^\D{0,40}\d{1,9}\W{1,9}(?=\p{Lu})/u.exec(words) ?? [];
    return roll === undefined ? undefined : this.#about(words.slice(roll.length)).name;
  }

  #withoutRoll(text: string, line: number, addresses: boolean): Sentence {
    // "Won" and "Snake" can be names, so the words and numbers that count are those outside the name.
    const { name, rest } = this.#about(text);
    const tellsMove = cues.TELLS_A_MOVE.test(rest);
    const asks = cues.ASKS_FOR_A_MOVE.test(rest);
    const tellsAction = tellsMove || cues.JUMP_WORD.test(rest) || cues.STAYS.test(rest);
    const clauses = withoutOwnNumbers(rest);
    const mayMatter = tellsAction || asks || cues.TELLS_A_SQUARE.test(rest);
    const phrase =
      mayMatter && !/\b(rolled|rolls)\b/i.test(rest) ? phraseIn(tokensOf(clauses), false) : undefined;
    const tellsWhere = phrase?.legs.some((leg) => (tellsMove ? hasEnd(leg) : !isEmpty(leg)));

    const onlyWins = !cues.HAS_HAPPENED.test(rest) && !(tellsWhere && tellsAction);
    if (onlyWins && (cues.WIN.test(rest) || cues.CHEER.test(rest))) return this.winIn(text, line);
    const who = name ?? this.names.announced;
    if (phrase && tellsWhere) return this.#squares(phrase, who, line, tellsAction);
    const hasNumber = /\d/.test(clauses);
    if (phrase && (phrase.stays || phrase.legs.length > 0 || phrase.distance !== undefined)) {
      const isWhole = phrase.legs.every(isEmpty) && (tellsAction || asks);
      if (isWhole)
        return { claims: claimsOf(phrase, who, line), distance: tellsMove ? phrase.distance : undefined };
    }
    // "Player 1 rolled" must have meant a move, even if its only number is in the name.
    const lacksNumber = cues.HAS_HAPPENED.test(rest) && !addresses && /\d/.test(withoutCounters(text));
    if (tellsMove && (hasNumber || lacksNumber)) return UNREADABLE;
    if (asks && hasNumber) return { claims: [], unreadable: "prompt" };
    const numbers = clauses.slice(0, 400).match(/\d{1,9}/g) ?? [];
    if (numbers.length === 0 || numbers.length > MOST_NUMBERS_IN_A_GUESS) return NOISE;
    return { claims: [{ kind: "position", line, name: who, square: Number(numbers.at(-1)), guessed: true }] };
  }

  #squares(phrase: Phrase, name: number | undefined, line: number, tellsAction: boolean): Sentence {
    const [first, ...more] = phrase.legs;
    const isBare = !tellsAction && more.length === 0 && first!.kind === "move";
    if (isBare && first!.from === undefined)
      return { claims: [{ kind: "position", line, name, square: first!.to! }] };
    // "Old position: 4" may come before its roll. Without a name it could belong to either of two moves.
    const isOrigin = isBare && first!.to === undefined;
    if (isOrigin && name === undefined) return NOISE;
    if (!isOrigin) this.names.announced = undefined;
    return { claims: claimsOf(phrase, name, line), distance: phrase.distance };
  }

  /** The player whom a line without a roll is about, and its words outside that name. */
  #about(text: string): { name?: number; rest: string } {
    const known = this.names.mentioned(text);
    if (known.name !== undefined && !this.learnsFrom.squares) return known;
    const head = text.slice(0, 2 * NEAR);
    const verbs = [cues.TELLS_A_MOVE, cues.STAYS, cues.TELLS_A_SQUARE].map((verb) => head.search(verb));
    const verbAt = Math.min(...verbs.filter((index) => index >= 0));
    if (verbAt === Infinity) return known;
    const subject = text.slice(0, verbAt);
    const guess = bareName(subject);
    const isName =
      looksLikeName(guess) &&
      !cues.OF_THE_BOARD.test(guess) &&
      !cues.JUMP_WORD.test(guess) &&
      /\p{L}/u.test(guess);
    if (this.learnsFrom.squares && isName && /\d/.test(text.slice(verbAt)) && !cues.JUMP_WORD.test(text))
      return { name: this.names.numberOf(guess), rest: text.slice(subject.length) };
    // A name that is not known may hold digits, as "R2D2" does.
    const isUnknown = known.name === undefined && !/\b\d/.test(subject);
    return isUnknown ? { rest: subject.replace(/\d/g, "") + text.slice(subject.length) } : known;
  }
}
