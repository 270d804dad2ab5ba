import type { Content } from "@dicetrace/log";

/** Somewhere to keep bytes. It may lose or damage them, and must not throw. */
export interface Cache {
  read(name: string): Uint8Array | undefined;
  write(name: string, parts: Uint8Array[]): void;
}

/** What a part may ask of the command line or the viewer, without knowing which of them it runs in. */
export interface Host {
  note(lines: readonly string[]): void;
  /** The file that a setup field names, or `undefined` if there is none. */
  open(name: string): { name: string | undefined; content: Content } | undefined;
  /** What a message calls a setup field: its flag, or its label in a form. */
  nameOf(field: string): string;
  withProgress<T>(title: string, work: (onProgress: (share: number) => void) => T): T;
  /** The bound on a game's graph, if the user has set one. */
  maxStates?: number;
  cache?: Cache;
  /** Has other threads call the game's `Odds.share` with this job. */
  startThreads?(job: unknown): void;
}
