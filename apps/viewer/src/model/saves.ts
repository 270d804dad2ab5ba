// A game saved in the browser is its log, under a key that later releases must keep finding.
// Its name stands under a second key, which saves from earlier releases lack.

const LOG_PREFIX = "dicetrace:game:";
const LABEL_PREFIX = "dicetrace:label:";

interface Label {
  /** No two saves have the same, so no two have the same name. */
  number: number;
  noun: string;
  /** Where a game that did not begin here came from. */
  origin?: string;
}

/** Gives `undefined` where storage is switched off or full. Saving a game will say so. */
export function tryStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Ids sort by the time of their making. */
export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;

export function savedIds(): string[] {
  const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => (key.startsWith(LOG_PREFIX) ? key.slice(LOG_PREFIX.length) : [])).sort();
}

function storedLabel(id: string): Label | undefined {
  const label: Label | undefined = tryStorage(() =>
    JSON.parse(localStorage.getItem(LABEL_PREFIX + id) ?? ""),
  );
  return Number.isInteger(label?.number) ? label : undefined;
}

let lastNumber = 0;

function nextNumber(): number {
  lastNumber = Math.max(lastNumber, ...savedIds().map((id) => storedLabel(id)?.number ?? 0)) + 1;
  return lastNumber;
}

/** One game's place in the browser's storage, which other tabs share. */
export class Save {
  readonly id: string;
  /** How this tab's copy stands to the stored one. `unsaved` means that storage refused its last moves. */
  standing: "saved" | "unsaved" | "behind" | "deleted" = "saved";
  readonly #label: Label;
  /** What storage held when this tab last read or wrote it. */
  #seen: string | undefined;

  constructor(id: string, noun = "Saved game", origin?: string) {
    this.id = id;
    this.#label = storedLabel(id) ?? { number: nextNumber(), noun, origin };
  }

  get name(): string {
    return `${this.#label.noun} ${this.#label.number}`;
  }

  get origin(): string | undefined {
    return this.#label.origin;
  }

  /** Whether another tab has changed the game. This one must then write nothing. */
  get isOutdated(): boolean {
    return this.standing === "behind" || this.standing === "deleted";
  }

  /** Takes up the stored game as it is now. */
  read(): string {
    this.#seen = this.#stored();
    this.standing = "saved";
    if (this.#seen !== undefined && (!storedLabel(this.id) || this.#isNumberTaken()))
      tryStorage(() => this.#writeLabel());
    return this.#seen ?? "";
  }

  /** Notices what other tabs have done. */
  compare(): void {
    const stored = this.#stored();
    if (stored !== this.#seen) this.standing = stored === undefined ? "deleted" : "behind";
  }

  write(text: string): void {
    // The label goes first: another tab that sees the game must not name it anew.
    tryStorage(() => this.#writeLabel());
    try {
      localStorage.setItem(LOG_PREFIX + this.id, text);
      this.#seen = text;
      this.standing = "saved";
    } catch {
      this.standing = "unsaved";
    }
  }

  delete(): void {
    for (const prefix of [LOG_PREFIX, LABEL_PREFIX])
      tryStorage(() => localStorage.removeItem(prefix + this.id));
  }

  #stored(): string | undefined {
    return tryStorage(() => localStorage.getItem(LOG_PREFIX + this.id)) ?? undefined;
  }

  /** Another tab may give a game's number away while that game is deleted, or not yet stored. */
  #isNumberTaken(): boolean {
    return savedIds().some((id) => id !== this.id && storedLabel(id)?.number === this.#label.number);
  }

  #writeLabel(): void {
    if (this.#isNumberTaken()) this.#label.number = nextNumber();
    localStorage.setItem(LABEL_PREFIX + this.id, JSON.stringify(this.#label));
  }
}
