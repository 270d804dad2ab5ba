import { messageOf } from "@dicetrace/engine";
import { type Log, writeLog } from "@dicetrace/log";
import type { EmbeddedLog, LiveStatus } from "@dicetrace/page";
import type { Games } from "./games.ts";
import { type Entry, entryFor, type Listing, OpenGame } from "./open-game.ts";
import { newId, Save, savedIds } from "./saves.ts";

export type Dialog =
  { kind: "new" | "cases" | "help" } | { kind: "paste"; name?: string; checkAtOnce?: boolean };

/** It is shown until it is dismissed, or the next game opens. */
export interface Message {
  text: string;
  remedy?: { label: string; apply(): void };
}

/** Something that holds for the whole page, until whoever set it takes it back. */
export interface Banner {
  tone: "good" | "unsure" | "bad";
  text: string;
}

const CHECK_PAUSE_MILLISECONDS = 50;

export const addressOfOwn = (number: number): string => `log=${number}`;
export const addressOfId = (id: string): string => `game=${encodeURIComponent(id)}`;

/** The list of games, which of them is shown, and all that can change those. */
export class Viewer {
  games: Games;
  /** The logs that came with the page, closed ones too. */
  ownLogs: readonly EmbeddedLog[] = [];
  entries: Entry[] = [];
  /** Absent if the list is empty, or the address leads to no game. */
  current: Entry | undefined;
  /** Whether the address leads to no game. */
  isLost = false;
  dialog: Dialog | undefined;
  panel: string | undefined;
  problems: readonly Message[] = [];
  /** What the files that came last were taken for. */
  notes: readonly Message[] = [];
  banner: Banner | undefined;
  /** What `dev` knows of the game's code, in a page that it serves. */
  dev: LiveStatus | undefined;

  readonly #listeners = new Set<() => void>();
  #checkTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(games: Games, logs: readonly EmbeddedLog[]) {
    this.games = games;
    this.load(games, logs);
    this.lookAtStorage();
  }

  /** The shown game, unless it cannot be read. */
  get open(): OpenGame | undefined {
    return this.current instanceof OpenGame ? this.current : undefined;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  set(fields: Partial<Pick<Viewer, "dialog" | "panel" | "problems" | "notes" | "banner" | "dev">>): void {
    Object.assign(this, fields);
    this.changed();
  }

  /** Opens a dialog, without the messages that were about something else. */
  ask(dialog: Dialog): void {
    this.set({ dialog, problems: [], notes: [] });
  }

  /** Runs something that may fail on what the user gave, or in a game's code. A failure is shown. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.set({ problems: [{ text: messageOf(error) }] });
    }
  }

  /** Takes a new version of the games' code and of the page's own logs. Every game that stays keeps its step. */
  load(games: Games, logs: readonly EmbeddedLog[]): void {
    const others = this.entries.filter(({ address }) => !address.startsWith("log="));
    const own = logs.map((log, index) => ({ address: addressOfOwn(index + 1), log }));
    this.games = games;
    this.ownLogs = logs;
    this.entries = [...own, ...others].map((listing) => this.#reread(listing));
    this.current &&= this.entryAt(this.current.address) ?? this.entries[0];
    this.changed();
  }

  /** Lists the games that other tabs have started, and notices those that they have changed. */
  lookAtStorage(): void {
    for (const id of savedIds().filter((each) => !this.entryAt(addressOfId(each)))) {
      this.entries.push(this.#entryFor(listingOf(new Save(id))));
    }
    for (const { save } of this.entries) save?.compare();
    this.entries = this.entries.filter(
      (entry) => entry === this.current || entry.save?.standing !== "deleted",
    );
    this.changed();
  }

  entryAt(address: string): Entry | undefined {
    return this.entries.find((entry) => entry.address === address);
  }

  /** Shows the game at an address. One of the page's own logs comes back if it was closed. */
  show(address: string): void {
    const own = this.ownLogs.find((_, index) => addressOfOwn(index + 1) === address);
    if (own && !this.entryAt(address)) this.entries.push(this.#entryFor({ address, log: own }));
    const entry = this.entryAt(address);
    const isOther = entry !== this.current;
    this.#select(entry);
    this.isLost = !entry;
    if (isOther && entry?.save?.standing === "behind") this.catchUp(entry.save);
    this.changed();
  }

  /** Throws, and changes nothing, if the log cannot be read. */
  add(log: EmbeddedLog): void {
    this.#add({ address: addressOfId(newId()), log });
  }

  /** Opens a game to play on in, and saves it. */
  start(log: Log, noun?: string, origin?: string): void {
    const save = new Save(newId(), noun, origin);
    const text = writeLog(log);
    this.#add({ address: addressOfId(save.id), log: { name: save.name, text }, save });
    save.write(text);
    this.changed();
  }

  /** Puts another reading of the shown log in its place. */
  replace(log: EmbeddedLog): void {
    if (!this.current) return;
    const entry = this.#entryFor({ ...this.current, log });
    this.entries = this.entries.map((each) => (each === this.current ? entry : each));
    this.current = entry;
    this.changed();
  }

  /** Takes up the shown game as another tab has left it. */
  catchUp(save: Save): void {
    this.replace(listingOf(save).log);
  }

  /** Takes a game off the list, and deletes its save. One that another tab has played on is left alone. */
  close(entry: Entry): void {
    entry.save?.compare();
    if (entry.save?.standing !== "behind") {
      entry.save?.delete();
      const index = this.entries.indexOf(entry);
      this.entries.splice(index, 1);
      this.#select(this.entries[Math.max(0, index - 1)]);
    }
    this.changed();
  }

  /** Checking a long log against the rules waits while the user is busy, so that a seek has its frame to itself. */
  readonly changed = (): void => {
    this.#checkIn(CHECK_PAUSE_MILLISECONDS);
    this.#redraw();
  };

  #entryFor(listing: Listing): Entry {
    return entryFor(listing, this.games, this.changed);
  }

  #reread(listing: Listing): Entry {
    const old = this.entryAt(listing.address);
    const entry = this.#entryFor(listing);
    if (old instanceof OpenGame && entry instanceof OpenGame) entry.cursor.seek(old.cursor.step);
    return entry;
  }

  #add(listing: Listing): void {
    const game = new OpenGame(listing, this.games, this.changed);
    this.entries.push(game);
    this.#select(game);
    this.set({ dialog: undefined, problems: [], notes: [] });
  }

  #select(entry: Entry | undefined): void {
    if (this.open) this.open.cursor.playing = false;
    this.current = entry;
    this.isLost = false;
  }

  #redraw(): void {
    for (const listener of this.#listeners) listener();
  }

  #checkIn(milliseconds: number): void {
    clearTimeout(this.#checkTimer);
    const game = this.open;
    if (game?.checker.checking)
      this.#checkTimer = setTimeout(() => this.attempt(() => this.#checkOn(game)), milliseconds);
  }

  #checkOn(game: OpenGame): void {
    const { checker, cursor } = game;
    const { percent, failures } = checker;
    const isUnmoved = cursor.step === game.openingStep;
    checker.checkOn();
    // A failure that took a while to find is opened as any other, unless the user has gone somewhere.
    if (isUnmoved && checker.failures !== failures) cursor.seek(game.openingStep);
    this.#checkIn(0);
    if (!checker.checking || checker.percent > percent) this.#redraw();
  }
}

function listingOf(save: Save): Listing {
  return { address: addressOfId(save.id), log: { name: save.name, text: save.read() }, save };
}
