import { type Game, ruleSentence } from "@dicetrace/engine";
import type { LogFlags } from "./flags.ts";

function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A command for the user to run next, begun the way that this one was. */
export function commandLine(...words: string[]): string {
  const program =
    process.env.DICETRACE_COMMAND ?? (process.env.npm_command === "exec" ? "npx dicetrace" : "dicetrace");
  return [program, ...words.map(shellWord)].join(" ");
}

/** A file as an argument, which must not look like a flag. */
export const fileWord = (path: string): string => (/^-./.test(path) ? `./${path}` : path);

export const logWords = ({ game, ignoreSums }: LogFlags): string[] => [
  ...(game ? ["--game", fileWord(game)] : []),
  ...(ignoreSums ? ["--ignore-sums"] : []),
];

export const viewCommand = (files: string[], seq: number, more: string[] = []): string =>
  commandLine("view", ...files.map(fileWord), "--at", String(seq), ...more);

/** `rule ID: its sentence`, or the bare name of a property. */
export function citation(game: Game | undefined, rule: string): string {
  const sentence = ruleSentence(game, rule);
  return sentence ? `rule ${rule}: ${sentence}` : `breaks: ${rule}`;
}
