import { createInterface, type Interface } from "node:readline";
import { isatty } from "node:tty";
import { note, printable } from "./output.ts";

export const atTerminal = (): boolean => isatty(0) && isatty(2);

/** Asks questions on standard error and reads a line for each, from a terminal or a pipe alike. */
export class Prompter {
  #reader: { lines: Interface; answers: AsyncIterator<string> } | undefined;
  #closed = false;

  /** The last line is the question. Gives `undefined` once the input has ended. */
  async ask(...lines: string[]): Promise<string | undefined> {
    const reader = this.#open();
    const editing = atTerminal() && !this.#closed;
    note(editing ? lines.slice(0, -1) : lines);
    if (editing) {
      reader.lines.setPrompt(`${printable(lines.at(-1)!)} `);
      reader.lines.prompt();
    }
    const { done, value } = await reader.answers.next();
    if (done && editing) note("");
    return done ? undefined : value.trim();
  }

  close(): void {
    this.#reader?.lines.close();
  }

  #open() {
    if (!this.#reader) {
      const lines = createInterface({
        input: process.stdin,
        output: atTerminal() ? process.stderr : undefined,
        crlfDelay: Infinity,
      });
      // While it edits a line, readline takes Ctrl-C for itself.
      lines.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
      lines.on("close", () => {
        this.#closed = true;
      });
      this.#reader = { lines, answers: lines[Symbol.asyncIterator]() };
    }
    return this.#reader;
  }
}

/** Runs `use` with a prompter, and then lets go of standard input. */
export async function withPrompter<T>(use: (prompter: Prompter) => Promise<T>): Promise<T> {
  const prompter = new Prompter();
  try {
    return await use(prompter);
  } finally {
    prompter.close();
  }
}
