import { createInterface, type Interface } from "node:readline";

/** Reads standard input a line at a time, from a terminal or a pipe alike. */
export class Keyboard {
  readonly #lines: Interface;
  readonly #answers: AsyncIterator<string>;
  #closed = false;

  constructor(editing: boolean) {
    this.#lines = createInterface({
      input: process.stdin,
      output: editing ? process.stderr : undefined,
      crlfDelay: Infinity,
    });
    // While it edits a line, readline takes Ctrl-C for itself.
    this.#lines.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
    // After Ctrl-Z it would stay paused.
    this.#lines.on("SIGCONT", () => this.#lines.resume());
    this.#lines.on("close", () => {
      this.#closed = true;
    });
    this.#answers = this.#lines[Symbol.asyncIterator]();
  }

  async read(prompt: string | undefined): Promise<string | undefined> {
    if (prompt !== undefined && !this.#closed) {
      this.#lines.setPrompt(prompt);
      this.#lines.prompt();
    }
    const { done, value } = await this.#answers.next();
    return done ? undefined : value;
  }

  close(): void {
    this.#lines.close();
  }
}
