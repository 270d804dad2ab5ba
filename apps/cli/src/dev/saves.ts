// Notices that the user's files are saved, and tells what has changed in them.
import fs from "node:fs";
import { relative, sep } from "node:path";
import type { Edit } from "@dicetrace/page";
import { structuredPatch } from "diff";

const POLL_MILLISECONDS = 30;
/** An editor may write a file in several steps. */
const SETTLE_MILLISECONDS = 30;
/** In lines. Past it, comparing takes long, and a file counts as written anew. */
const LARGEST_EDIT = 2000;

/** The text of each file, by its path. */
export type Texts = ReadonlyMap<string, string>;

/** Gives a function that watches one more path. It polls, since the system's own watch ends with the file's folder. */
export function watchForSaves(onSave: () => void): (path: string) => void {
  let timer: NodeJS.Timeout | undefined;
  const watched = new Set<string>();
  return (path) => {
    if (watched.has(path)) return;
    watched.add(path);
    fs.watchFile(path, { interval: POLL_MILLISECONDS }, () => {
      clearTimeout(timer);
      timer = setTimeout(onSave, SETTLE_MILLISECONDS);
    });
  };
}

export const textsOf = (paths: Iterable<string>): Texts =>
  new Map(
    [...paths].map((path) => [path, `${fs.readFileSync(path, "utf8").replaceAll("\r\n", "\n").trimEnd()}\n`]),
  );

/** Paths are told from `folder`. */
export function editsBetween(before: Texts, now: Texts, folder: string): Edit[] {
  return [...now].flatMap(([path, text]) => {
    const file = relative(folder, path).replaceAll(sep, "/");
    const options = { context: 0, maxEditLength: LARGEST_EDIT };
    const patch = structuredPatch(file, file, before.get(path) ?? "", text, "", "", options);
    if (!patch) return { file, line: 1, last: text.split("\n").length - 1, removed: [], added: [] };
    return patch.hunks.map(({ newStart, newLines, lines }) => {
      const marked = (mark: string) => lines.filter((line) => line[0] === mark).map((line) => line.slice(1));
      return {
        file,
        line: newStart,
        last: newStart + Math.max(0, newLines - 1),
        removed: marked("-"),
        added: marked("+"),
      };
    });
  });
}
