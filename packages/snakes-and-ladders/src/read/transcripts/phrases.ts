// The grammar of what follows a name: a roll, then clauses about a move and its jumps.
// Every number must find a role. One that does not makes the line unreadable, never half read.
import { sum } from "@dicetrace/engine";
import type { JumpKind } from "../../board.ts";

/** One stretch of a token's way. A jump may be told without its squares. */
export interface Leg {
  kind: "move" | "bounce" | JumpKind;
  from?: number;
  to?: number;
  /** Its only square came with no word for which end it is. */
  eitherEnd?: boolean;
}

export interface Phrase {
  legs: Leg[];
  /** It says that the token did not move. */
  stays: boolean;
  /** "moved 4 squares" */
  distance?: number;
  wins: boolean;
}

const words = (...lists: string[]) => new Set(lists.join(" ").split(" "));

const SPELLED = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const FACES = words("ones twos threes fours fives sixes");
const BEFORE_TOTAL = words(
  "a an the dice die and got gets get value val number num no of with total is was shows showed showing for it it's",
  "its = -> score throw roll rolled result outcome face says gave gives you have came comes up as",
);
const FROM = words("from was old previous prev initial before while");
const TOWARDS = words("to -> onto");
/** Before one of these, "to" leads to no square. */
const INFINITIVES = words("roll throw move play continue");
const TO = words("reached reaches now new landed lands arrived arrives ended ends final current updated");
const AT = words(
  "at on position pos square cell location tile spot head tail top bottom foot mouth start end",
);
const UNITS = words("step steps square squares space spaces place places cell cells positions block blocks");
/** A number after one of these is about the rules, and says nothing of where the token is. */
const ASIDE = words(
  "need needs needed require requires exactly exact beyond past exceeds exceed exceeding over than rank turn round",
  "winning target goal would",
);
const NEEDS = words("need needs needed requires exceeds exactly exact too");
const OFF_BOARD = words("start starting outside home here there same");
const MOVES = words("moved moves move moving went goes advanced advances");
const BLOCKED = words("cannot can't couldn't cant unable not invalid");
const STAYS = words(
  "stay stays stayed staying remain remains remained remaining same still stuck overshot overshoots skipped skips skipping",
);
const SNAKE = words(
  "snake snakes bit bitten bite bites slid slides slipped slither slithers slithered swallowed eaten chute fell falls",
);
const LADDER = words("ladder ladders climb climbs climbed climbing shortcut");
const BOUNCE = words("bounce bounces bounced bouncing");
const WINS = words("wins won winner");

/** Letters stuck to a number stay with it and spoil it, unless they are a word that lost its space. */
const TOKEN =
  /->|(?:(?<=\s)-)?\d+(?:\.\d+)?(?:(?!(?:and|to|from|moved|steps)\b)[a-z]+)?|[+=]|\p{L}[\p{L}']*/gu;

export function tokensOf(text: string): string[] {
  const plain = text
    .replace(/(?<=[a-z])(?=Pos|Val|Roll)/g, " ")
    .toLowerCase()
    .replace(/[→➡➜⇒]|[=-]{1,3}>/gu, " -> ")
    .replaceAll("@", " at ")
    .replaceAll("’", "'");
  return plain.match(TOKEN) ?? [];
}

const KNOWN = [BEFORE_TOTAL, FROM, TOWARDS, TO, AT, UNITS, MOVES, STAYS, SNAKE, LADDER, BOUNCE];

/** Whether it has a word that the grammar passes over, and that may change what it means. */
export const hasStrangeWord = (text: string): boolean =>
  tokensOf(text).some((token) => /^\p{L}{3}/u.test(token) && !KNOWN.some((known) => known.has(token)));

const isNumeric = (token: string | undefined) => token !== undefined && /^-?\d/.test(token);

/** NaN for a number that no square or die could be. */
const numberIn = (token: string) => (/^-?\d{1,9}(\.0+)?$/.test(token) ? Number(token) : Number.NaN);

/** Reads `a 6`, `the dice and got six`, `3 and 4`, `3 + 4 = 7` or `7 (3 + 4)`, and gives where the rest begins. */
export function rollIn(
  tokens: readonly string[],
): { total: number; topFace?: number; rest: number } | undefined {
  let at = 0;
  while (BEFORE_TOTAL.has(tokens[at]!)) at++;
  if (!isNumeric(tokens[at]) && !SPELLED.includes(tokens[at]!)) return undefined;
  const first = isNumeric(tokens[at]) ? numberIn(tokens[at]!) : SPELLED.indexOf(tokens[at]!);
  // "Rolled 2 sixes" counts dice or rolls.
  if (FACES.has(tokens[at + 1]!)) return { total: Number.NaN, rest: at };
  const more: number[] = [];
  const joins: string[] = [];
  for (let next = ++at; ; next = at) {
    while (["+", "and", "a", "an"].includes(tokens[next]!)) next++;
    if (!isNumeric(tokens[next]) || TOWARDS.has(tokens[next + 1]!) || UNITS.has(tokens[next + 1]!)) break;
    joins.push(next > at ? tokens[at]! : "");
    more.push(numberIn(tokens[next]!));
    at = next + 1;
  }
  const highest = (faces: number[]) => faces.reduce((top, face) => Math.max(top, face));
  if (more.length === 0) return { total: first, rest: at };
  if (joins[0] === "" && joins[1])
    return { total: first === sum(more) ? first : Number.NaN, topFace: highest(more), rest: at };
  const total = first + sum(more);
  const topFace = highest([first, ...more]);
  const stated = tokens.slice(at, at + 5).findIndex(isNumeric);
  if (stated < 0 || !tokens.slice(at, at + stated).some((token) => /^(=|total|sum)/.test(token)))
    return { total, topFace, rest: at };
  return {
    total: numberIn(tokens[at + stated]!) === total ? total : Number.NaN,
    topFace,
    rest: at + stated + 1,
  };
}

export const isEmpty = (leg: Leg): boolean => leg.from === undefined && leg.to === undefined;

export const hasEnd = (leg: Leg): boolean => (leg.kind === "move" ? leg.to !== undefined : !isEmpty(leg));

/** What the words since the last number make of the next one. `at` names a square, and no direction. */
type Role = "from" | "towards" | "at" | "aside";

class PhraseReader {
  readonly #phrase: Phrase = { legs: [{ kind: "move" }], stays: false, wins: false };
  readonly #rolled: boolean;
  #leg = this.#phrase.legs[0]!;
  #role: Role | undefined;
  /** After "cannot move", "to 103" is where the token did not go. */
  #blocked = false;

  constructor(rolled: boolean) {
    this.#rolled = rolled;
  }

  get phrase(): Phrase {
    return { ...this.#phrase, legs: this.#phrase.legs.filter((leg) => leg.kind !== "move" || !isEmpty(leg)) };
  }

  word(word: string): void {
    const phrase = this.#phrase;
    const move = phrase.legs[0]!;
    if (NEEDS.has(word) && phrase.legs.length === 1 && move.to === undefined) phrase.stays = true;
    if (SNAKE.has(word)) this.#startJump("snake");
    else if (LADDER.has(word)) this.#startJump("ladder");
    else if (BOUNCE.has(word)) this.#startJump("bounce");
    else if (MOVES.has(word))
      this.#goOn(this.#rolled && isEmpty(move) && isEmpty(this.#leg) ? move : this.#leg);
    else if (BLOCKED.has(word) || STAYS.has(word)) this.#stay(BLOCKED.has(word));
    else if (WINS.has(word)) phrase.wins = true;
    else if (ASIDE.has(word)) this.#role = "aside";
    else if (FROM.has(word)) this.#role = "from";
    else if (TOWARDS.has(word) && this.#role !== "aside") this.#role = "towards";
    else if (TO.has(word) && (this.#role === undefined || word === "now" || word === "new"))
      this.#role = "at";
    else if (AT.has(word)) this.#role ??= "at";
  }

  /** Whether the number finds a role. `next` is the token after it. */
  number(number: number, next = ""): boolean {
    const role = this.#role;
    this.#role = undefined;
    if (role === "aside" || (role === "towards" && this.#blocked)) return true;
    if (role === undefined && UNITS.has(next)) return this.#distance(number);
    const leadsOn = TOWARDS.has(next) && role !== "towards" && this.#leg.from === undefined;
    if (role === "from" || leadsOn || (role === undefined && TO.has(next))) this.#startAt(number);
    else if (role === undefined) return false;
    else if (role === "at" && this.#leg.kind !== "move" && isEmpty(this.#leg))
      Object.assign(this.#leg, { from: number, eitherEnd: true });
    else this.#endAt(number, role);
    return true;
  }

  #distance(squares: number): boolean {
    if (this.#leg.kind !== "move") return true;
    this.#phrase.distance ??= squares;
    return this.#phrase.distance === squares;
  }

  #startAt(square: number): void {
    const leg = this.#leg;
    if (leg.eitherEnd && leg.from !== square) leg.to = leg.from;
    else if ((leg.from ?? square) !== square) this.#add("move");
    Object.assign(this.#leg, { from: square, eitherEnd: false });
  }

  #endAt(square: number, role: Role): void {
    if (role === "at" && this.#leg.eitherEnd && this.#leg.from === square) return;
    if ((this.#leg.to ?? square) !== square) this.#add("move");
    Object.assign(this.#leg, { to: square, eitherEnd: false });
  }

  #startJump(kind: Leg["kind"]): void {
    if (kind === "bounce") {
      this.#phrase.stays = false;
      this.#blocked = false;
    }
    if (this.#leg.kind !== kind || this.#leg.to !== undefined) this.#add(kind);
    this.#role = undefined;
  }

  #goOn(leg: Leg): void {
    this.#leg = leg;
    if (this.#role === "aside" && !this.#phrase.stays) this.#role = undefined;
  }

  #stay(blocked: boolean): void {
    this.#phrase.stays = true;
    this.#blocked = blocked;
    this.#role = undefined;
  }

  #add(kind: Leg["kind"]): void {
    this.#leg = { kind };
    this.#phrase.legs.push(this.#leg);
  }
}

/** Reads the clauses about a move and its jumps. `rolled` says that the same line told the roll. */
export function phraseIn(tokens: readonly string[], rolled: boolean): Phrase | undefined {
  const reader = new PhraseReader(rolled);
  // A "from" that is still waiting for its square, as in "from NaN to 3".
  let owed = false;
  for (const [at, token] of tokens.entries()) {
    if (token === "to" && INFINITIVES.has(tokens[at + 1]!)) continue;
    if (owed && TOWARDS.has(token)) return undefined;
    owed = token === "from" || (owed && !isNumeric(token) && !OFF_BOARD.has(token));
    if (!isNumeric(token)) reader.word(token);
    else if (Number.isNaN(numberIn(token)) || !reader.number(numberIn(token), tokens[at + 1]))
      return undefined;
  }
  return reader.phrase;
}
