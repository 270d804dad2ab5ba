import fs from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { baseOf, type Game } from "@dicetrace/engine";
import type { Host } from "@dicetrace/parts";
import { diskCache } from "./cache.ts";
import { Input } from "./input.ts";
import { note, withProgress } from "./output.ts";

const MOST_THREADS = 6;

function startThreads(game: Game, job: unknown): void {
  const threads = Math.min(MOST_THREADS, Number(process.env.DICETRACE_THREADS) || availableParallelism());
  for (let started = 1; started < threads; started++) {
    // A thread that fails costs only time: this one does whatever is left.
    new Worker(new URL("./thread.js", import.meta.url), { workerData: { game: baseOf(game).id, job } })
      .on("error", () => {})
      .unref();
  }
}

function open(path: string): ReturnType<Host["open"]> {
  // A plain word that is no file is more likely a misspelt name, which the game can correct.
  if (/^\w*$/.test(path) && !fs.existsSync(path)) return undefined;
  const input = new Input(path);
  return { name: input.name, content: input.chunks() };
}

/** The command line, as a game's parts see it. */
export const hostFor = (game: Game, { maxStates }: { maxStates?: number } = {}): Host => ({
  maxStates,
  note,
  open,
  nameOf: (field) => `--${field}`,
  withProgress,
  cache: diskCache,
  startThreads: (job) => startThreads(game, job),
});
