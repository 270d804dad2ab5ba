import { InputError, MOST_PLAYERS, type Place } from "@dicetrace/engine";
import { trimmed } from "../text.ts";

const EMOJI =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u2680-\u2685]|\u200d|\ufe0f/gu;
/** More than the longest name: whatever stands further from the verb is noise. */
const WINDOW = 300;

const COUNTER =
  /^(?:(?:turn|round|move|step|roll)\s?(?:no\.?|number)?\s?#?\d+(?:\/\d+)?|#?\d+)\s?[.):,-]?\s(?=\S)/i;
const BRACKETED = /^(?:\[[^\]]*\]|\([^)]*\))\s?(?=\S)/;
const BEFORE_A_NAME =
  /^.*(?::|=|>|\||\?|!|\s[-–—]\s|\.\.\.|…|\bturn[.,]|\bto (?:roll|continue|play|throw)\b(?: the (?:dice|die)\b)?[.,]?|\b(?:enter|key)'?\.)(?=.*[\p{L}\p{N}])/iu;
const BEFORE_A_VERB = /(?:[\s:,>|-]|\s(?:has|have|just|then|now|dice|die)|['’]s(?: turn)?){1,8}$/i;

/** These stand where a name would, and name nobody. */
const A_THING = /^(the |your )?(dice|die|token|piece|pawn)$/i;
/** In "a ladder" and "the snake" neither word is a name, even if a player has it. */
const A_JUMP = /\b(?:an?|the) (?:snake|ladder)\b/gi;

const withoutEmoji = (text: string) => text.replace(EMOJI, " ").replace(/\s+/g, " ").trim();
const keyOf = (name: string) => (withoutEmoji(name) || name).toLowerCase();

/** What is left of the words before a verb once prompts, counters and ornaments are taken off. */
export function bareName(words: string): string {
  const plain = withoutEmoji(words) || words.trim();
  let name = trimmed(plain.replace(BEFORE_A_VERB, ""), " *=•·~").replace(BEFORE_A_NAME, "");
  for (let before = ""; name !== before; ) {
    before = name;
    name = trimmed(name, " *=•·~,-").replace(BRACKETED, "").replace(COUNTER, "");
  }
  return /^(\[.*\]|<.*>?|\(.*\)|".*"|'.*')$/.test(name) ? trimmed(name, "[]<>()\"' ") : name;
}

const isWordy = (char: string | undefined) => char !== undefined && /[\p{L}\p{N}]/u.test(char);

/** Where `word` first stands in `text` as a whole, or −1. */
function wordAt(text: string, word: string): number {
  let at = text.indexOf(word);
  while (at >= 0 && (isWordy(text[at - 1]) || isWordy(text[at + word.length])))
    at = text.indexOf(word, at + word.length);
  return at;
}

/** The names in a transcript, numbered as they are met. Letter case and emoji do not tell two apart. */
export class Names {
  readonly all: string[] = [];
  /** Whose turn has been announced, until that player rolls. "You" means this one. */
  announced: number | undefined;
  readonly #expected: readonly string[];
  readonly #bySubject = new Map<string, number | undefined>();

  /** `expected` names are recognised even where they look like noise. */
  constructor(expected: readonly string[]) {
    this.#expected = expected.toSorted((a, b) => b.length - a.length);
  }

  /** The player named by the words before a verb, or `undefined` if they name nobody. */
  subject(words: string, place: Place): number | undefined {
    if (this.announced !== undefined && /\byou\W{0,9}$/i.test(words.slice(-WINDOW))) return this.announced;
    if (this.#bySubject.has(words)) return this.#bySubject.get(words);
    const near = words.slice(-WINDOW);
    const expected = this.#expectedAtEnd(near);
    const name = expected ?? bareName(near);
    const number = name === "" || (!expected && A_THING.test(name)) ? undefined : this.#numberOf(name, place);
    if (this.#bySubject.size < 1000 && words.length < WINDOW) this.#bySubject.set(words, number);
    return number;
  }

  /** Finds the first known name in a line, and gives the line with a gap in its place. */
  mentioned(text: string, place: Place): { name?: number; rest: string } {
    const lower = text.toLowerCase();
    const searched = lower.replace(A_JUMP, (words) => " ".repeat(words.length));
    const [first] = [...this.#expected, ...this.all]
      .map((name) => ({ name, at: wordAt(searched, keyOf(name)), length: keyOf(name).length }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at || b.length - a.length);
    if (!first) return { rest: text };
    const { name, at, length } = first;
    return { name: this.#numberOf(name, place), rest: `${lower.slice(0, at)} ${lower.slice(at + length)}` };
  }

  #expectedAtEnd(words: string): string | undefined {
    const subject = (withoutEmoji(words) || words).replace(BEFORE_A_VERB, "");
    const endsWith = (text: string, name: string) =>
      text.endsWith(name) && !/[\p{L}]\s?$|\d$/u.test(text.slice(0, -name.length));
    return (
      this.#expected.find((name) => endsWith(words.trim(), name)) ??
      this.#expected.find((name) => endsWith(subject.toLowerCase(), keyOf(name)))
    );
  }

  #numberOf(name: string, place: Place): number {
    const exact = this.all.indexOf(name);
    const expected = this.#expected.includes(name)
      ? name
      : this.#expected.find((each) => keyOf(each) === keyOf(name));
    const known =
      exact >= 0
        ? exact
        : this.all.findIndex((each) => (expected ? each === expected : keyOf(each) === keyOf(name)));
    if (known >= 0) return known;
    if (this.all.length === MOST_PLAYERS)
      throw new InputError(`this line names one more than the limit of ${MOST_PLAYERS} players.`, place);
    return this.all.push(expected ?? name) - 1;
  }
}
