import { isatty } from "node:tty";
import { note } from "./output.ts";
import { printable } from "./printable.ts";
import { readLine, tellSupervisor } from "./supervised.ts";

export const atTerminal = (): boolean => isatty(0) && isatty(2);

/** Asks questions on standard error and reads a line for each, from a terminal or a pipe alike. */
export interface Prompter {
  /** The last line is the question. Gives `undefined` once the input has ended. */
  ask(...lines: string[]): Promise<string | undefined>;
}

async function ask(...lines: string[]): Promise<string | undefined> {
  const editing = atTerminal();
  note(editing ? lines.slice(0, -1) : lines);
  const answer = await readLine(editing ? `${printable(lines.at(-1)!)} ` : undefined);
  if (answer === undefined && editing) note("");
  return answer?.trim();
}

/** Runs `use` with a prompter, and then lets go of standard input. */
export async function withPrompter<T>(use: (prompter: Prompter) => Promise<T>): Promise<T> {
  try {
    return await use({ ask });
  } finally {
    tellSupervisor({ type: "stop asking" });
  }
}
