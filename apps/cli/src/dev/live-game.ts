import { basename } from "node:path";
import { setTimeout } from "node:timers/promises";
import { InputError, messageOf } from "@dicetrace/engine";
import type { DecideReply, DecideRequest, EmbeddedLog, LiveStatus, PageData } from "@dicetrace/page";
import { isModulePath } from "../games.ts";
import { bundleForPage } from "../vite/bundle.ts";
import { JobThread } from "./job-thread.ts";
import type { Sources } from "./jobs.ts";
import { editsBetween, type Texts, textsOf, watchForSaves } from "./saves.ts";

/** Long enough for a page to ask for its games, or to draw them. */
const HEAD_START_MILLISECONDS = 300;
const RETRY_MILLISECONDS = 2000;
const NAMES_A_LINE = /\.\w+:\d+/;

export interface LiveOptions {
  sources: Sources;
  /** As they were given. If there are none, a game is played. */
  logs: EmbeddedLog[];
  seed: number;
  onStatus(status: LiveStatus): void;
}

/** One version of the user's code that has loaded. */
interface Version {
  name: string;
  thread: JobThread;
  code: Pick<PageData, "game" | "properties">;
  texts: Texts;
  /** What its check says so far. */
  hasPassed?: boolean;
  failsOpenGame?: boolean;
}

/** The user's game as it was last saved, and what is known about it. */
export class LiveGame {
  status: LiveStatus = { id: crypto.randomUUID() };
  readonly #options: LiveOptions;
  readonly #watch = watchForSaves(() => this.reload());
  #spare: JobThread | undefined;
  /** The threads at work on the latest save, which the next one ends. */
  #busy = new Set<JobThread>();
  #latest: Version | undefined;
  #baseline: { since: "pass" | "start"; texts: Texts } | undefined;
  #saved: LiveStatus["saved"];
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
  async reload({ isRetry = false } = {}): Promise<void> {
    for (const thread of this.#busy) thread.stop();
    const busy = new Set<JobThread>();
    this.#busy = busy;
    const isOvertaken = () => this.#busy !== busy;
    if (!isRetry) this.#publish({});
    const thread = this.#takeThread(busy);
    try {
      const version = await this.#load(thread);
      if (isOvertaken()) return;
      busy.delete(thread);
      this.#adopt(version);
      this.#publish({ check: { outcome: "running" } });
      void this.#check(version, busy, isOvertaken);
    } catch (error) {
      if (isOvertaken()) return;
      const problem = messageOf(error);
      if (problem !== this.status.problem) this.#publish({ problem });
      this.#spare ??= new JobThread();
      // What it lacks may turn up anywhere, as a file or a package, so there is nothing to watch.
      if (!NAMES_A_LINE.test(problem) && !thread.hasEnded) void this.#retry(isOvertaken);
    }
  }

  async decide(request: DecideRequest): Promise<DecideReply> {
    const version = this.#latest;
    if (!version) throw new InputError("the game has not loaded yet.");
    if (version.thread.hasEnded) {
      version.thread = new JobThread();
      await version.thread.run("load", this.#options.sources);
    }
    const withData = request.withData || version.code.game?.whyNoCode !== undefined;
    const deciding = version.thread.run("decide", { ...request, withData });
    this.#deciding = deciding.catch(() => {});
    const decided = await deciding;
    version.failsOpenGame ||= decided.logs.some(({ log }) => log.failures?.length);
    return { ...version.code, ...decided };
  }

  async #retry(isOvertaken: () => boolean): Promise<void> {
    await setTimeout(RETRY_MILLISECONDS);
    if (!isOvertaken()) await this.reload({ isRetry: true });
  }

  async #load(thread: JobThread): Promise<Version> {
    const { sources, logs, seed } = this.#options;
    const gameCode = isModulePath(sources.game) ? bundleForPage(sources.game) : undefined;
    const propertiesCode = sources.properties ? bundleForPage(sources.properties) : undefined;
    const files = new Set<string>();
    const named = await thread.run("load", sources, (path) => {
      files.add(path);
      this.#watch(path);
    });
    const texts = textsOf(files);
    const code = {
      game: gameCode && { ...named, ...(await gameCode) },
      properties: propertiesCode && {
        name: basename(sources.properties!),
        games: [named.id],
        ...(await propertiesCode),
      },
    };
    const name = crypto.randomUUID();
    this.#firstPage ??= { logs: await thread.run("open", { logs, seed }), ...code, live: { version: name } };
    return { name, thread, code, texts };
  }

  /** A version counts as green only once it is left, since a whole check may fail what a quick one passed. */
  #adopt(version: Version): void {
    const left = this.#latest;
    left?.thread.stop();
    if (left?.hasPassed && !left.failsOpenGame) this.#baseline = { since: "pass", texts: left.texts };
    this.#baseline ??= { since: "start", texts: version.texts };
    const { since, texts } = this.#baseline;
    this.#saved = { since, edits: editsBetween(texts, version.texts, this.#options.sources.folder) };
    this.#latest = version;
  }

  async #check(version: Version, busy: Set<JobThread>, isOvertaken: () => boolean): Promise<void> {
    const { sources, seed } = this.#options;
    await this.#letPageGoFirst();
    if (isOvertaken()) return;
    const thread = this.#takeThread(busy);
    this.#spare = new JobThread();
    try {
      await thread.run("load", sources);
      // A quick check first, so that most failures show within seconds.
      for (const quick of [true, false]) {
        const check = await thread.run("check", { seed, quick });
        if (isOvertaken()) break;
        version.hasPassed = check.outcome === "passed";
        this.#publish({ check });
        if (!version.hasPassed) break;
      }
    } catch (error) {
      if (isOvertaken()) return;
      version.hasPassed = false;
      this.#publish({ check: { outcome: "impossible", summary: messageOf(error) } });
    } finally {
      thread.stop();
    }
  }

  /** On a small machine, a check that began at once would double the wait for the page's own game. */
  async #letPageGoFirst(): Promise<void> {
    await setTimeout(HEAD_START_MILLISECONDS);
    await this.#deciding;
    await setTimeout(HEAD_START_MILLISECONDS);
  }

  #takeThread(busy: Set<JobThread>): JobThread {
    const thread = this.#spare ?? new JobThread();
    this.#spare = undefined;
    busy.add(thread);
    return thread;
  }

  #publish(status: Pick<LiveStatus, "problem" | "check">): void {
    this.status = { id: crypto.randomUUID(), version: this.#latest?.name, saved: this.#saved, ...status };
    this.#options.onStatus(this.status);
  }
}
