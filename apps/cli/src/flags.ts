// The flags that several commands share.
import { grouped, InputError, LARGEST_SEED, quote, type SetupInput, typedPlayers } from "@dicetrace/engine";
import { DEFAULT_MAX_MOVES } from "@dicetrace/replay";
import { type Command, Option } from "commander";

export interface SetupFlags {
  players?: string;
  rule?: string[];
  board?: string;
  size?: number;
  ladders?: string[];
  snakes?: string[];
  positions?: string;
}

export interface OutFlags {
  out?: string;
  force?: boolean;
}

export interface LogFlags {
  game?: string;
  ignoreSums?: boolean;
}

export interface PlayFlags {
  auto?: boolean;
  strategy: string;
  seed?: number;
  faces?: string;
  maxMoves: number;
  transcript?: string;
  force?: boolean;
  json?: boolean;
}

export function numberIn(
  flag: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    const range =
      most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${grouped(most)}`;
    throw new InputError(`${flag} takes a whole number${range}, not ${quote(text)}.`);
  };
}

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export const gameArgument = [
  "<game>",
  "snakes, yahtzee, or the path of a module whose default export is a game",
] as const;

export const json = (): Option => new Option("--json", "print one JSON object");

export const force = (): Option => new Option("--force", "replace files that exist");

export const seed = (meaning: string): Option =>
  new Option("--seed <n>", meaning).argParser(numberIn("--seed", 0, LARGEST_SEED));

export const strategy = (): Option =>
  new Option("--strategy <name>", "how choices are made: simple, or best (Yahtzee)").default("simple");

export const strict = (): Option =>
  new Option("--strict", "a turn that a transcript does not tell is a fault, even an overshoot");

export const properties = (): Option =>
  new Option("--properties <file>", "a module whose default export is a list of { name, holds }");

export const outFlags = (what: string): Option[] => [
  new Option("--out <file>", `where to write ${what} (default: a new name under recordings/)`),
  force(),
];

export const logFlags = (): Option[] => [
  new Option("--game <path>", "the module of a game that is not built in"),
  new Option("--ignore-sums", "read a log that was edited by hand"),
];

export const changeFlags = (): Option[] => [
  new Option("--rule <name=value>", "a house rule; repeatable").argParser(repeated),
  new Option("--board <name|file>", "Snakes: classic, small, random or a file"),
  new Option("--size <n>", "Snakes: the number of squares").argParser(numberIn("--size", 2)),
  new Option("--ladders <list>", "Snakes: ladders, as 3-16,5-9").argParser(repeated),
  new Option("--snakes <list>", "Snakes: snakes, as 30-4").argParser(repeated),
  new Option("--positions <list>", "Snakes: where the tokens stand at first, as 98,12"),
];

export const setupFlags = (): Option[] => [
  new Option("--players <count|names>", "a count, or names such as Ann,Bo"),
  ...changeFlags(),
];

export const playFlags = (seedMeaning: string): Option[] => [
  new Option("--auto", "play without asking"),
  strategy(),
  seed(seedMeaning),
  new Option("--faces <list|@file|ask>", "use these faces in order, or ask for each roll of real dice"),
  new Option("--max-moves <n>", "stop after this many new moves")
    .argParser(numberIn("--max-moves", 0))
    .default(DEFAULT_MAX_MOVES),
  new Option("--transcript <file>", "also write the game's lines to this file"),
  json(),
];

/** Adds a command with its flags and examples. */
export function defineCommand(
  program: Command,
  name: string,
  about: { summary: string; flags: Option[]; examples: string[] },
): Command {
  const command = program.command(name).description(about.summary);
  for (const flag of about.flags) command.addOption(flag);
  const examples = about.examples.map((example) => `  ${example}`).join("\n");
  return command.addHelpText("after", `\nExample${about.examples.length > 1 ? "s" : ""}:\n${examples}`);
}

const BOARD_FLAGS = ["board", "size", "ladders", "snakes", "positions"] as const;

export const boardFlagsIn = (flags: SetupFlags): string[] =>
  BOARD_FLAGS.filter((flag) => flags[flag] !== undefined);

/** The setup flags as they were typed, to repeat them in a suggested command. */
export function setupWords(flags: SetupFlags): string[] {
  return (["players", "rule", ...BOARD_FLAGS] as const).flatMap((flag) =>
    [flags[flag] ?? []].flat().flatMap((value) => [`--${flag}`, String(value)]),
  );
}

/** The players and the house rules, which every game has. */
export function commonSetup({ players, rule = [] }: SetupFlags): SetupInput {
  const rules = new Map<string, string>();
  for (const text of rule) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(text)?.map((part) => part.trim()) ?? [];
    if (name === undefined || value === undefined)
      throw new InputError(`--rule takes NAME=VALUE, not ${quote(text)}. The rules command lists them.`);
    if ((rules.get(name) ?? value) !== value) throw new InputError(`--rule gives ${name} two values.`);
    rules.set(name, value);
  }
  return {
    ...(players !== undefined && { players: typedPlayers(players) }),
    rules: Object.fromEntries(rules),
  };
}
