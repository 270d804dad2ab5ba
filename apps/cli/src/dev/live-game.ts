import { setTimeout } from "node:timers/promises";
import { InputError, messageOf, sum } from "@dicetrace/engine";
import type {
  DecideReply,
  DecideRequest,
  EmbeddedLog,
  LiveStatus,
  OutsideGame,
  PageData,
} from "@dicetrace/page";
import { isModulePath } from "../games.ts";
import { bundleForPage } from "../vite/bundle.ts";
import { JobThread } from "./job-thread.ts";
import type { Sources } from "./jobs.ts";

/** Long enough for a page to ask for its games, or to draw them. */
const HEAD_START_MILLISECONDS = 300;

/** A quick check first, so that most failures show within seconds, and then a whole one. Each is given up after `seconds`. */
const CHECKS = [
  { quick: true, seconds: 60 },
  { quick: false, seconds: 600 },
];

/** Ten seconds, and one more for about every 400 moves. */
const secondsFor = (logs: readonly EmbeddedLog[]): number =>
  10 + Math.round(sum(logs.map(({ text }) => text.length)) / 100_000);

export interface LiveOptions {
  sources: Sources;
  /** As they were given. If there are none, a game is played. */
  logs: EmbeddedLog[];
  seed: number;
  onFile(path: string): void;
  onStatus(status: LiveStatus): void;
}

/** One version of the user's code that has loaded. */
interface Version {
  name: string;
  thread: JobThread;
  game: OutsideGame | undefined;
}

/** The user's game as it was last saved, and what is known about it. */
export class LiveGame {
  status: LiveStatus = {};
  readonly #options: LiveOptions;
  #spare: JobThread | undefined;
  /** The threads at work on the latest save, which the next one ends. */
  #busy = new Set<JobThread>();
  #latest: Version | undefined;
  #firstPage: PageData | undefined;
  #deciding: Promise<unknown> | undefined;

  constructor(options: LiveOptions) {
    this.#options = options;
  }

  /** The games as they first opened. The page has them decided again if its version is not the latest. */
  get page(): PageData {
    return this.#firstPage ?? { logs: [], live: {} };
  }

  /** Loads the code afresh, and starts to check it. Code that does not load leaves the last version in place. */
  async reload(): Promise<void> {
    for (const thread of this.#busy) thread.stop();
    const busy = new Set<JobThread>();
    this.#busy = busy;
    const isOvertaken = () => this.#busy !== busy;
    this.#publish({});
    try {
      const version = await this.#load(busy);
      if (isOvertaken()) return;
      busy.delete(version.thread);
      this.#latest?.thread.stop();
      this.#latest = version;
      this.#publish({ check: { outcome: "running" } });
      void this.#check(busy, isOvertaken);
    } catch (error) {
      if (!isOvertaken()) this.#publish({ problem: messageOf(error) });
      this.#spare ??= new JobThread(this.#options.onFile);
    }
  }

  async decide(request: DecideRequest): Promise<DecideReply> {
    if (!this.#latest) throw new InputError("the game has not loaded yet.");
    const { thread, game } = this.#latest;
    const withData = request.withData || game?.whyNoCode !== undefined;
    const deciding = thread.runBriefly("decide", { ...request, withData }, secondsFor(request.logs));
    this.#deciding = deciding.catch(() => {});
    return { game, ...(await deciding) };
  }

  async #load(busy: Set<JobThread>): Promise<Version> {
    const { sources, logs, seed } = this.#options;
    const thread = this.#takeThread(busy);
    const bundling = isModulePath(sources.game) ? bundleForPage(sources.game) : undefined;
    const named = await thread.runBriefly("load", sources, secondsFor([]));
    const game = bundling && { ...named, ...(await bundling) };
    const name = crypto.randomUUID();
    this.#firstPage ??= {
      logs: await thread.runBriefly("open", { logs, seed }, secondsFor(logs)),
      game,
      live: { version: name },
    };
    return { name, thread, game };
  }

  async #check(busy: Set<JobThread>, isOvertaken: () => boolean): Promise<void> {
    const { sources, seed } = this.#options;
    await this.#letPageGoFirst();
    if (isOvertaken()) return;
    const thread = this.#takeThread(busy);
    this.#spare = new JobThread(this.#options.onFile);
    try {
      await thread.run("load", sources);
      for (const { quick, seconds } of CHECKS) {
        const check = await thread.runBriefly("check", { seed, quick }, seconds);
        if (!isOvertaken()) this.#publish({ check });
        if (check.outcome !== "passed") break;
      }
    } catch (error) {
      if (!isOvertaken()) this.#publish({ check: { outcome: "impossible", summary: messageOf(error) } });
    }
    thread.stop();
  }

  /** On a small machine, a check that began at once would double the wait for the page's own game. */
  async #letPageGoFirst(): Promise<void> {
    await setTimeout(HEAD_START_MILLISECONDS);
    await this.#deciding;
    await setTimeout(HEAD_START_MILLISECONDS);
  }

  #takeThread(busy: Set<JobThread>): JobThread {
    const thread = this.#spare ?? new JobThread(this.#options.onFile);
    this.#spare = undefined;
    busy.add(thread);
    return thread;
  }

  #publish(status: Omit<LiveStatus, "version">): void {
    this.status = { version: this.#latest?.name, ...status };
    this.#options.onStatus(this.status);
  }
}
