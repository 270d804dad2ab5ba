import { copyOf, frozen } from "./copying.ts";
import { InputError, refuseAll } from "./errors.ts";
import type { Game, HouseRule, RuleValue, Setup, SetupInput } from "./game.ts";
import { isRecord, wholeNumber } from "./shapes.ts";
import { counted, grouped, listed, quote, suggest } from "./wording.ts";

export const MOST_PLAYERS = 100;
const LONGEST_NAME = 100;
const DEFAULT_PLAYERS = 2;

function nameProblem(name: unknown, earlier: readonly unknown[]): string | undefined {
  if (typeof name !== "string") return `the name ${quote(name)} is not text.`;
  if (name.trim() === "") return "a player's name is empty.";
  if (/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}]/u.test(name)) {
    return `the name ${quote(name)} holds a line break or a control character.`;
  }
  if ([...name].length > LONGEST_NAME) {
    return `the name ${quote(name)} is past the limit of ${LONGEST_NAME} characters.`;
  }
  return earlier.includes(name) ? `two players are named ${quote(name)}. Names must differ.` : undefined;
}

/** What is wrong with a count of players or a list of names; `seat` says with which name. */
export function playerProblems(players: unknown): { message: string; seat?: number }[] {
  const count = Array.isArray(players) ? players.length : players;
  if (!wholeNumber(1, Infinity)(count)) {
    return [{ message: `the players must be a count from 1 or a list of names, not ${quote(players)}.` }];
  }
  if (count > MOST_PLAYERS) return [{ message: `${count} players are past the limit of ${MOST_PLAYERS}.` }];
  if (!Array.isArray(players)) return [];
  return players.flatMap((name, seat) => {
    const message = nameProblem(name, players.slice(0, seat));
    return message ? [{ message, seat }] : [];
  });
}

/** Reads players as they are typed: a count, or names with commas between. */
export function typedPlayers(text: string): number | string[] {
  return /^\s*-?[\d.]+\s*$/.test(text) ? Number(text) : text.split(",").map((name) => name.trim());
}

export function playerNames(players: SetupInput["players"] = DEFAULT_PLAYERS): string[] {
  refuseAll(playerProblems(players));
  if (typeof players !== "number") return [...players];
  return Array.from({ length: players }, (_, seat) => `Player ${seat + 1}`);
}

/** The values that a house rule takes, in words. */
export function ruleValues(rule: HouseRule): string {
  return listed([...rule.values.map(String), ...(rule.others ? [rule.others.hint] : [])], "or");
}

export function readHouseRule(game: Game, name: string, given: unknown): RuleValue {
  const known = new Map(Object.entries(game.houseRules ?? {}));
  const rule = known.get(name);
  if (!rule) {
    throw new InputError(
      `${game.title} has no house rule ${quote(name)}. ${suggest(name, [...known.keys()])}`,
    );
  }
  const text = (typeof given === "string" ? given : quote(given).replace(/^\[(.*)\]$/, "$1")).trim();
  const value =
    rule.values.find((listed) => String(listed).toLowerCase() === text.toLowerCase()) ??
    rule.others?.read(text);
  if (value === undefined) {
    throw new InputError(`the house rule ${name} cannot be ${quote(given)}. It takes ${ruleValues(rule)}.`);
  }
  return value;
}

/** Every house rule of the game: the given values, and the defaults of the others. */
export function houseRules(game: Game, given: unknown = {}): Setup["rules"] {
  if (!isRecord(given)) throw new InputError(`the rules must be names with values, not ${quote(given)}.`);
  return Object.fromEntries([
    ...Object.entries(game.houseRules ?? {}).map(([name, rule]) => [name, rule.values[0]]),
    ...Object.entries(given).map(([name, value]) => [name, readHouseRule(game, name, value)]),
  ]);
}

/** The house rules that differ from their defaults, as `name=value`. */
export function changedRules(game: Game, setup: Setup): string[] {
  return Object.entries(game.houseRules ?? {})
    .filter(([name, rule]) => String(setup.rules[name]) !== String(rule.values[0]))
    .map(([name]) => `${name}=${setup.rules[name]}`);
}

function playersOf(game: Game, given: SetupInput["players"]): string[] {
  const { min = 1, max = MOST_PLAYERS } = game.players ?? {};
  const names = playerNames(given === undefined ? Math.min(Math.max(DEFAULT_PLAYERS, min), max) : given);
  if (names.length >= min && names.length <= max) return names;
  const allowed = min === max ? counted(min, "player") : `${min} to ${max} players`;
  throw new InputError(`${game.title} is for ${allowed}, not ${names.length}.`);
}

/** Checks a setup and fills in its defaults. The result is frozen, and shares nothing with `input`. */
export function resolveSetup(game: Game, input: SetupInput, seed = 0): Setup {
  if (!isRecord(input as unknown))
    throw new InputError(`a setup is an object such as {"players":3}, not ${quote(input)}.`);
  const common = { players: playersOf(game, input.players), rules: houseRules(game, input.rules) };
  const setup = game.setup?.(common, input, seed) ?? common;
  for (const [key, value] of Object.entries(input)) {
    if (value !== undefined && !Object.hasOwn(setup, key)) {
      throw new InputError(
        `a setup of ${game.title} has no ${quote(key)}. ${suggest(key, Object.keys(setup))}`,
      );
    }
  }
  return frozen(copyOf(setup));
}

/** Reads a whole number as it was typed in a flag or a field, which is called `name` in the error. */
export function typedNumber(
  text: string,
  name: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (number >= least && number <= most) return number;
  const range =
    most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${grouped(most)}`;
  throw new InputError(`${name} takes a whole number${range}, not ${quote(text)}.`);
}
