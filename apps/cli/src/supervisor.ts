// A signal's handler runs only between tasks, so never during a long search or a module's endless loop.
// The command therefore runs in a thread of its own. This one hears signals and the keyboard, and tidies up.
import fs from "node:fs";
import { constants } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Keyboard } from "./keyboard.ts";
import { printable } from "./printable.ts";
import { endGroup } from "./process-group.ts";
import { BUSY, type LastWords, type Message, STOPPING } from "./supervised.ts";

/** Yarn installs no peer dependencies. */
const LACKS_XSTATE = /Cannot find package 'xstate'|tried to access xstate/;
const INSTALL_XSTATE = "xstate is not installed. Add xstate@5 to your project.";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const PATIENCE_MILLISECONDS = 500;

type Signal = (typeof SIGNALS)[number];

function say(stream: NodeJS.WriteStream, lines: string[]): void {
  stream.on("error", () => {}).write(`${printable(lines.join("\n"))}\n`);
}

export class Supervisor {
  readonly #channel = new MessageChannel();
  readonly #flags = new Int32Array(new SharedArrayBuffer(8));
  readonly #thread: Worker;
  readonly #written = new Set<string>();
  readonly #temporary = new Set<string>();
  readonly #groups = new Set<number>();
  #lastWords: LastWords = {};
  #keyboard: Keyboard | undefined;
  #ending = false;

  constructor(script: URL, argv: string[]) {
    const { port1, port2 } = this.#channel;
    const workerData = { supervisor: { port: port2, flags: this.#flags } };
    // The thread writes to the descriptors by itself, so its streams are not piped here.
    this.#thread = new Worker(script, {
      argv,
      workerData,
      transferList: [port2],
      stdout: true,
      stderr: true,
    });
    port1.on("message", (message: Message) => this.#hear(message));
    let crash: Error | undefined;
    this.#thread.on("error", (error) => {
      crash = error;
    });
    this.#thread.on("exit", (code) => this.#finish(code, crash));
    for (const signal of SIGNALS) process.on(signal, () => this.#interrupt(signal));
  }

  #hear(message: Message): void {
    switch (message.type) {
      case "ask":
        void this.#answer(message.prompt);
        break;
      case "stop asking":
        this.#keyboard?.close();
        break;
      case "last words":
        this.#lastWords = message.words;
        break;
      case "writing":
        this.#written.add(message.path);
        break;
      case "temporary folder":
        this.#temporary.add(message.path);
        break;
      case "group started":
        this.#groups.add(message.pid);
        break;
      case "group ended":
        this.#groups.delete(message.pid);
    }
  }

  async #answer(prompt: string | undefined): Promise<void> {
    const { Keyboard } = await import("./keyboard.ts");
    if (this.#ending) return;
    this.#keyboard ??= new Keyboard(prompt !== undefined);
    // Input that cannot be read has ended.
    const answer = await this.#keyboard.read(prompt).catch(() => undefined);
    this.#channel.port1.postMessage(answer);
  }

  async #finish(code: number, crash: Error | undefined): Promise<void> {
    if (this.#ending) return;
    this.#ending = true;
    process.exitCode = crash ? 2 : code;
    this.#letGo();
    if (code !== 0) await this.#tidyFiles();
    if (crash)
      say(process.stderr, [`error: ${LACKS_XSTATE.test(crash.message) ? INSTALL_XSTATE : crash.message}`]);
  }

  async #interrupt(signal: Signal): Promise<void> {
    if (this.#ending) return;
    this.#ending = true;
    const stopped = await this.#stopThread();
    this.#letGo();
    const unwritten = (await this.#tidyFiles()).map((path) => `${path} was not written.`);
    const { notes = [["Interrupted.", ...unwritten].join(" ")], json } = this.#lastWords;
    say(process.stderr, ["", ...notes]);
    if (json) say(process.stdout, [JSON.stringify(json)]);
    if (stopped) process.exit(128 + constants.signals[signal]);
    // An exit would wait for the thread, which waits for a pipe.
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }

  /** Gives `false` if the thread is held in a system call. It runs no more code even so. */
  async #stopThread(): Promise<boolean> {
    Atomics.store(this.#flags, STOPPING, 1);
    const deadline = performance.now() + 2 * PATIENCE_MILLISECONDS;
    while (Atomics.load(this.#flags, BUSY) && performance.now() < deadline) await delay(2);
    return Promise.race([this.#thread.terminate().then(() => true), delay(PATIENCE_MILLISECONDS, false)]);
  }

  #letGo(): void {
    const { port1 } = this.#channel;
    for (let next = receiveMessageOnPort(port1); next; next = receiveMessageOnPort(port1)) {
      this.#hear(next.message);
    }
    port1.close();
    this.#keyboard?.close();
    for (const pid of this.#groups) endGroup(pid);
    for (const folder of this.#temporary) fs.rmSync(folder, { recursive: true, force: true });
  }

  /** Gives the files that were given up unwritten. */
  async #tidyFiles(): Promise<string[]> {
    if (this.#written.size === 0) return [];
    const { tidyUp } = await import("@dicetrace/log/node");
    return [...this.#written].filter((path) => {
      try {
        return tidyUp(path);
      } catch {
        // Its folder is gone or closed to us. A lock that stays is taken over by the next writer.
        return false;
      }
    });
  }
}
