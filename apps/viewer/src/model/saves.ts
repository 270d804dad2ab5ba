// A game saved in the browser is its log, and nothing else. Later releases must keep finding these keys.

const PREFIX = "dicetrace:game:";

/** What this page last saw under each key. */
const seen = new Map<string, string>();

/** Keys sort by the time of their making. */
export const newSaveKey = (): string =>
  `${PREFIX}${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;

export function savedGames(): { key: string; text: string }[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of keys) seen.set(key, localStorage.getItem(key) ?? "");
    return keys.sort().map((key) => ({ key, text: seen.get(key)! }));
  } catch {
    // Storage is switched off. Saving a game will say so.
    return [];
  }
}

/** Gives the key that was used: a new one if another tab has played on under the old. Throws if storage refuses. */
export function saveGame(key: string, text: string): string {
  const stored = localStorage.getItem(key);
  const free = stored === null || stored === seen.get(key) ? key : newSaveKey();
  localStorage.setItem(free, text);
  seen.set(free, text);
  return free;
}

export function deleteGame(key: string): void {
  if (seen.delete(key)) localStorage.removeItem(key);
}
