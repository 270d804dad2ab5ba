// The grammar of what follows a name: a roll, then clauses about a move and its jumps.
// Every number must find a role. One that does not makes the line unreadable, never half read.
import { sum } from "@dicetrace/engine";
import type { JumpKind } from "../../board.ts";

export interface Leg {
  from?: number;
  to?: number;
}

export interface JumpLeg extends Leg {
  kind?: JumpKind;
}

export interface Phrase {
  move: Leg;
  /** It says that the token did not move. */
  stays: boolean;
  /** "moved 4 squares" */
  distance?: number;
  jumps: JumpLeg[];
  wins: boolean;
}

const words = (list: string) => new Set(list.split(" "));

const SPELLED = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const BEFORE_TOTAL = words(
  "a an the dice die and got gets get value number of with total is was shows showing for it =",
);
const FROM = words("from was old previous initial");
const TO = words("to -> onto reached reaches now new landed lands arrived arrives ended ends final current");
const AT = words("at on");
const UNITS = words("step steps square squares space spaces place places cell cells positions block blocks");
/** A number after one of these is about the rules, and says nothing of where the token is. */
const ASIDE = words(
  "need needs needed require requires exactly exact beyond past exceeds exceed exceeding over than rank turn round",
);
const NEEDS = words("need needs needed requires exceeds");
const OFF_BOARD = words("start starting outside home here there same");
const MOVES = words("moved moves move moving went goes advanced advances");
const BLOCKED = words("cannot can't couldn't cant unable not invalid");
const STAYS = words(
  "stay stays stayed staying remain remains remained remaining same still stuck overshot overshoots skipped skips skipping",
);
const SNAKE = words(
  "snake snakes bit bitten bite bites slid slides slipped swallowed eaten chute fell falls",
);
const LADDER = words("ladder ladders climb climbs climbed climbing");
const BOUNCE = words("bounce bounces bounced bouncing");
const WINS = words("wins won winner");

/** Letters stuck to a number stay with it and spoil it, unless they are a word that lost its space. */
const TOKEN =
  /->|(?:(?<=\s)-)?\d+(?:\.\d+)?(?:(?!(?:and|to|from|moved|steps)\b)[a-z]+)?|[+=]|\p{L}[\p{L}']*/gu;

export function tokensOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replace(/[→➡➜⇒]|[=-]{1,3}>/gu, " -> ")
    .replaceAll("’", "'");
  return plain.match(TOKEN) ?? [];
}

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
  const more: number[] = [];
  const joins: string[] = [];
  for (let next = ++at; ; next = at) {
    while (["+", "and", "a", "an"].includes(tokens[next]!)) next++;
    if (!isNumeric(tokens[next]) || TO.has(tokens[next + 1]!) || UNITS.has(tokens[next + 1]!)) break;
    joins.push(next > at ? tokens[at]! : "");
    more.push(numberIn(tokens[next]!));
    at = next + 1;
  }
  const highest = (faces: number[]) => faces.reduce((top, face) => Math.max(top, face));
  if (more.length === 0) return { total: first, rest: at };
  if (joins[0] === "" && joins[1])
    return { total: first === sum(more) ? first : Number.NaN, topFace: highest(more), rest: at };
  const [total, topFace] = [first + sum(more), highest([first, ...more])];
  const stated = tokens.slice(at, at + 5).findIndex(isNumeric);
  if (stated < 0 || !tokens.slice(at, at + stated).some((token) => /^(=|total|sum)/.test(token)))
    return { total, topFace, rest: at };
  return {
    total: numberIn(tokens[at + stated]!) === total ? total : Number.NaN,
    topFace,
    rest: at + stated + 1,
  };
}

const isEmpty = (leg: Leg) => leg.from === undefined && leg.to === undefined;

/** Reads the clauses about a move and its jumps. `rolled` says that the same line told the roll. */
export function phraseIn(tokens: readonly string[], rolled: boolean): Phrase | undefined {
  const phrase: Phrase = { move: {}, stays: false, jumps: [], wins: false };
  let leg: JumpLeg = phrase.move;
  let role: "from" | "to" | "at" | "aside" | undefined;
  let blocked = false;
  /** A "from" is still waiting for its square, as in "from NaN to 3". */
  let owed = false;

  const startJump = (kind: JumpKind | undefined) => {
    const sameJump =
      leg !== phrase.move && (isEmpty(leg) || leg.to === undefined) && (leg.kind ?? kind) === kind;
    if (!sameJump) leg = phrase.jumps[phrase.jumps.push({}) - 1]!;
    leg.kind = kind;
    role = undefined;
  };
  const place = (square: number, next: string | undefined): boolean => {
    if (role === "aside" || (role === "to" && blocked)) return true;
    if (role === undefined && UNITS.has(next!) && phrase.distance === undefined) {
      phrase.distance = square;
      return true;
    }
    const starts =
      role === "from" ||
      (role === undefined && TO.has(next!)) ||
      (role === "at" && leg !== phrase.move && isEmpty(leg));
    if (!starts && role === undefined) return false;
    const end = starts ? "from" : "to";
    if (leg[end] === undefined) leg[end] = square;
    else if (leg[end] !== square && end === "to" && !phrase.stays)
      leg = phrase.jumps[phrase.jumps.push({ to: square }) - 1]!;
    return leg[end] === square;
  };

  for (const [at, token] of tokens.entries()) {
    if (owed && (token === "to" || token === "->")) return undefined;
    owed = token === "from" || (owed && !isNumeric(token) && !OFF_BOARD.has(token));
    if (NEEDS.has(token) && phrase.move.to === undefined && phrase.jumps.length === 0) phrase.stays = true;
    if (isNumeric(token)) {
      if (Number.isNaN(numberIn(token)) || !place(numberIn(token), tokens[at + 1])) return undefined;
      role = undefined;
    } else if (SNAKE.has(token)) startJump("snake");
    else if (LADDER.has(token)) startJump("ladder");
    else if (BOUNCE.has(token)) {
      phrase.stays = blocked = false;
      startJump(undefined);
    } else if (MOVES.has(token) && rolled && isEmpty(phrase.move)) leg = phrase.move;
    else if (BLOCKED.has(token)) phrase.stays = blocked = true;
    else if (STAYS.has(token)) [phrase.stays, blocked] = [true, false];
    else if (WINS.has(token)) phrase.wins = true;
    else if (ASIDE.has(token)) role = "aside";
    else if (FROM.has(token)) role = "from";
    else if (TO.has(token)) role = "to";
    else if (AT.has(token) && role !== "to" && role !== "from") role = "at";
  }
  return { ...phrase, jumps: phrase.jumps.filter((jump) => !isEmpty(jump)) };
}
