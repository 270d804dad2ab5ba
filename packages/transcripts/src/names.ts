import { InputError, MOST_PLAYERS } from "@dicetrace/engine";
import { escapedForRegExp } from "./cleaning.ts";
import {
  A_THING,
  ABOUT_A_TURN,
  ABOUT_ANOTHER_TURN,
  bareName,
  guessedAddressee,
  ownerOfTurn,
  PRONOUN,
  vocativeIn,
  withoutCries,
  withoutEmoji,
  withoutVerbHelpers,
} from "./name-words.ts";

/** More than the longest name: whatever stands further from the verb is noise. */
const WINDOW = 300;
const MOST_SUBJECTS_REMEMBERED = 1000;
const NUMBERED_PLAYER = /\bplayer[ #_-]{0,2}(\d{1,3})\b/i;

const ORDINALS = ["first", "second", "third", "fourth"].map((word) => `${word} player`);

/** Letter case, emoji and the spelling of "Player #1" or "First player" do not tell two names apart. */
function keyOf(name: string): string {
  const key = (withoutEmoji(name) || name).toLowerCase().replace(NUMBERED_PLAYER, "player $1");
  return ORDINALS.includes(key) ? `player ${ORDINALS.indexOf(key) + 1}` : key;
}

function patternOf(key: string): string {
  if (key === "you") return "your?";
  const pattern = escapedForRegExp(key).replace(/\bplayer (?=\d)/, "player[ #_-]{0,2}");
  const ordinal = ORDINALS.find((words) => keyOf(words) === key);
  // "The first player to reach 100" is anyone.
  return ordinal ? `${pattern}|${ordinal}(?! (?:to|who|that|reaching)\\b)` : pattern;
}

export interface Mention {
  /** A number into `Names.all`. */
  name: number;
  start: number;
  end: number;
}

/** The names in a transcript, numbered as they are met. */
export class Names {
  readonly all: string[] = [];
  /** Whose turn has been announced, until that player rolls. "You" means this one. */
  announced: number | undefined;
  /** Whether "You" is a player's name where no turn is announced. */
  pronounIsName = false;
  /** Whether a word before "you" is taken for a name that is not known yet. */
  trustsVocatives = false;
  #subjectsImplied = 0;
  #vocatives = 0;
  readonly #expected: readonly string[];
  readonly #gameWords: RegExp | undefined;
  readonly #numbers = new Map<string, number>();
  readonly #subjects = new Map<string, string>();
  #search: RegExp | undefined;

  /** `expected` names are recognised even where they look like noise. What `gameWords` matches is never a name. */
  constructor(expected: readonly string[], gameWords?: RegExp) {
    this.#expected = expected.toSorted((a, b) => b.length - a.length);
    this.#gameWords = gameWords;
  }

  /** A program that calls its players by name does so at every roll. It cries out only at some. */
  get alwaysHasVocatives(): boolean {
    return this.#vocatives > 0 && this.#vocatives === this.#subjectsImplied;
  }

  isPronoun(name: number | undefined): boolean {
    return name !== undefined && PRONOUN.test(this.all[name]!) && !this.#expected.includes(this.all[name]!);
  }

  /** The name that stands right before a verb, if one does. A pronoun is none. */
  named(words: string): number | undefined {
    const name = this.#bareSubject(words);
    const isName =
      this.#expected.includes(name) || !(name === "" || PRONOUN.test(name) || A_THING.test(name));
    if (!isName) return undefined;
    const mayHaveCry = name.includes(" ") && !this.#expected.includes(name);
    return (mayHaveCry ? this.#numbers.get(withoutCries(name)) : undefined) ?? this.numberOf(name);
  }

  /** Whom the words before a verb mean, if `named` finds nobody: whoever was just addressed. */
  implied(words: string): number | undefined {
    const near = words.slice(-WINDOW);
    const vocative = vocativeIn(near);
    this.#subjectsImplied++;
    if (vocative) this.#vocatives++;
    const called =
      vocative && (this.trustsVocatives ? this.numberOf(vocative) : this.mentioned(vocative).name);
    const addressed = typeof called === "number" ? called : (this.addressee(near) ?? this.announced);
    if (addressed !== undefined || !this.pronounIsName) return addressed;
    const word = this.#bareSubject(words).replace(/^your$/i, "You");
    return PRONOUN.test(word) ? this.numberOf(word) : undefined;
  }

  /** Whose turn a line announces, as in "Ann's turn" and "Ann, press Enter to roll". */
  addressee(line: string): number | undefined {
    const text = line.slice(0, WINDOW);
    const owner = ownerOfTurn(text);
    if (owner) return this.named(owner);
    const { name, rest } = this.mentioned(text);
    if (name !== undefined && !/[\p{L}\p{N}]/u.test(rest)) return name;
    if (!ABOUT_A_TURN.test(rest) || ABOUT_ANOTHER_TURN.test(rest)) return undefined;
    const guess = guessedAddressee(text);
    const isPrompt = guess !== undefined || /\b(?:turn|press|hit enter)\b/i.test(rest);
    if (isPrompt && name !== undefined && !this.isPronoun(name)) return name;
    return guess === undefined ? undefined : this.numberOf(guess);
  }

  /** Where a line has names that are known, or that are "Player 3" among others of that form. */
  *mentions(text: string): Generator<Mention> {
    const searched = this.#gameWords
      ? text.replace(this.#gameWords, (words) => " ".repeat(words.length))
      : text;
    this.#search ??= this.#searchForAll();
    for (const { 0: words, index } of searched.matchAll(this.#search)) {
      const name = /^your$/i.test(words) && this.#numbers.has("you") ? "you" : words;
      // "a" is not the player A.
      if (/^[ai]$/.test(words) && !this.all.includes(words) && !this.#expected.includes(words)) continue;
      yield { name: this.numberOf(name), start: index, end: index + words.length };
    }
  }

  /** Finds the first known name in a line, and gives the line with a gap in its place. */
  mentioned(text: string): { name?: number; rest: string } {
    for (const { name, start, end } of this.mentions(text))
      return { name, rest: `${text.slice(0, start)} ${text.slice(end)}` };
    return { rest: text };
  }

  /** A line with gaps for its names, whose words and digits would be taken for the game's. */
  withoutNames(text: string, gap = " "): string {
    let rest = "";
    let at = 0;
    for (const { start, end } of this.mentions(text)) {
      if (!/\p{L}/u.test(text.slice(start, end))) continue;
      rest += text.slice(at, start) + gap;
      at = end;
    }
    return rest + text.slice(at);
  }

  numberOf(name: string): number {
    const known = this.#numbers.get(name);
    if (known !== undefined) return known;
    const key = keyOf(name);
    // Names that were given may differ in no more than their case.
    const isGiven = this.#expected.includes(name);
    const spelling = isGiven ? name : (this.#expected.find((each) => keyOf(each) === key) ?? name);
    const number = this.#numbers.get(isGiven || spelling !== name ? spelling : key);
    if (number !== undefined && (!isGiven || this.all[number] === name)) return number;
    if (this.all.length === MOST_PLAYERS)
      throw new InputError(`this line names one more than the limit of ${MOST_PLAYERS} players.`);
    this.#numbers.set(spelling, this.all.length);
    if (!this.#numbers.has(key) && !this.#expected.includes(key)) this.#numbers.set(key, this.all.length);
    this.all.push(spelling);
    this.#search = undefined;
    return this.all.length - 1;
  }

  #searchForAll(): RegExp {
    const keys = [...this.#expected, ...this.all].map(keyOf).sort((a, b) => b.length - a.length);
    const areNumbered = this.all.length === 0 || keys.some((key) => /^player \d+$/.test(key));
    const choices = [...keys.map(patternOf), ...(areNumbered ? [NUMBERED_PLAYER.source] : [])];
    return new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${choices.join("|")})(?![\p{L}\p{N}])`, "giu");
  }

  #bareSubject(words: string): string {
    const remembered = this.#subjects.get(words);
    if (remembered !== undefined) return remembered;
    const near = words.slice(-WINDOW);
    const name = this.#expectedAtEnd(near) ?? bareName(near);
    if (this.#subjects.size < MOST_SUBJECTS_REMEMBERED && words.length < WINDOW)
      this.#subjects.set(words, name);
    return name;
  }

  #expectedAtEnd(words: string): string | undefined {
    const subject = withoutVerbHelpers(withoutEmoji(words) || words).toLowerCase();
    const endsWith = (text: string, name: string) =>
      text.endsWith(name) && !/[\p{L}]\s?$|\d$/u.test(text.slice(0, -name.length));
    return (
      this.#expected.find((name) => endsWith(words.trim(), name)) ??
      this.#expected.find((name) => endsWith(subject, keyOf(name)))
    );
  }
}
