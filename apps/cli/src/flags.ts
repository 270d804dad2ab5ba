// The flags that several commands share.
import { InputError, LARGEST_SEED, typedNumber } from "@dicetrace/engine";
import { DEFAULT_MAX_MOVES } from "@dicetrace/replay";
import { type Command, Option } from "commander";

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
  maxStates?: number;
  seed?: number;
  faces?: string;
  maxMoves: number;
  transcript?: string;
  force?: boolean;
  json?: boolean;
}

export const numberIn =
  (flag: string, least: number, most?: number) =>
  (text: string): number =>
    typedNumber(text, flag, least, most);

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const gameArgument = [
  "<game>",
  "a built-in game, or the path of a module whose default export is a game",
] as const;

export const json = (): Option => new Option("--json", "print one JSON object");

export const force = (): Option => new Option("--force", "replace files that exist");

export const seed = (meaning: string): Option =>
  new Option("--seed <n>", meaning).argParser(numberIn("--seed", 0, LARGEST_SEED));

export const strategy = (): Option =>
  new Option(
    "--strategy <names>",
    "how choices are made: simple, best or one of the game's own; or one for each seat, as in best,simple",
  ).default("simple");

export const maxStates = (): Option =>
  new Option(
    "--max-states <n>",
    "the bound on a game that is solved for odds or best play (default: 2,000,000)",
  ).argParser(numberIn("--max-states", 1));

export const strict = (): Option =>
  new Option("--strict", "a turn that a transcript does not tell is a fault, even an overshoot");

export const line = (): Option =>
  new Option(
    "--line <pattern>",
    "what a move's line looks like, with {name}, {roll}, {from}, {to} and {*}; repeatable",
  ).argParser(repeated);

export const properties = (): Option =>
  new Option("--properties <file>", "a module whose default export is a list of { name, holds }");

export const outFlags = (what: string): Option[] => [
  new Option("--out <file>", `where to write ${what} (default: a new name under recordings/)`),
  force(),
];

export const gameFlag = (): Option =>
  new Option(
    "--game <path|name>",
    "the module of a game that is not built in, or the game that a transcript is of",
  );

export const logFlags = (): Option[] => [
  gameFlag(),
  new Option("--ignore-sums", "read a log that was edited by hand"),
];

export const playFlags = (seedMeaning: string): Option[] => [
  new Option("--auto", "play without asking"),
  strategy(),
  maxStates(),
  seed(seedMeaning),
  new Option("--faces <list|@file|ask>", "use these faces in order, or ask for each roll of real dice"),
  new Option("--max-moves <n>", "stop after this many new moves")
    .argParser(numberIn("--max-moves", 0))
    .default(DEFAULT_MAX_MOVES),
  new Option("--transcript <file>", "also write the game's lines to this file"),
  json(),
];

const A_FLAG = /^(--|--[a-z][a-z-]*(=.*)?|-[hV])$/;

/** Commander would take `--out --json` for a file named `--json`. Values such as `-`, `-1` and `-a.txt` stay values. */
export function refuseFlagAsValue(command: Command, words: readonly string[]): void {
  for (const [at, word] of words.entries()) {
    if (word === "--") return;
    const next = words[at + 1] ?? "";
    if (A_FLAG.test(next) && command.options.some((option) => option.required && option.long === word)) {
      throw new InputError(
        `${word} needs a value, but ${next} follows it. If that is the value, write ${word}=${next}.`,
      );
    }
  }
}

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
