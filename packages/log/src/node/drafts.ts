// A file is written under a hidden name, and gets its own only when it is whole.
import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt, checkWritable, errorCode, writeAll } from "./files.ts";
import { targetOf } from "./identity.ts";

const DRAFT_ENDING = `.dicetrace-${process.pid}.tmp`;
const OWNER_READS_AND_WRITES = 0o600;

const draftOf = (target: string) => join(dirname(target), `.${basename(target).slice(0, 50)}${DRAFT_ENDING}`);

function copyPermissions(fd: number, { mode, uid, gid }: fs.Stats): void {
  try {
    fs.fchmodSync(fd, (mode & 0o777) | OWNER_READS_AND_WRITES);
    fs.fchownSync(fd, uid, gid);
  } catch {
    // Only root can give a file away, and some drives have no permissions.
  }
}

/** Fails with EEXIST if the name is taken, where a rename would replace the file. */
function nameExclusively(draft: string, target: string): void {
  try {
    fs.linkSync(draft, target);
  } catch (error) {
    if (errorCode(error) === "EEXIST") throw error;
    // This drive has no hard links.
    fs.closeSync(fs.openSync(target, "wx"));
    fs.renameSync(draft, target);
  }
}

/** A file that is replaced hands on its permissions. */
export function writeThroughDraft(
  target: string,
  parts: Iterable<string | Uint8Array>,
  { replace, sync }: { replace: boolean; sync: boolean },
): void {
  const draft = draftOf(target);
  const replaced = replace ? fs.statSync(target, { throwIfNoEntry: false }) : undefined;
  fs.rmSync(draft, { force: true });
  const fd = fs.openSync(draft, "wx", replaced ? OWNER_READS_AND_WRITES : 0o666);
  try {
    try {
      if (replaced) copyPermissions(fd, replaced);
      for (const part of parts) writeAll(fd, part);
      if (sync) fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
    if (replace) fs.renameSync(draft, target);
    else nameExclusively(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Saves a file's content, or a folder's names, from a power cut. */
export function syncIfPossible(path: string): void {
  try {
    const fd = fs.openSync(path, "r");
    try {
      fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
  } catch {
    // Windows and some network drives cannot sync what is open only for reading, as a folder is.
  }
}

/** Writes a whole file or nothing. A file that it replaces stays until the new one is safe. */
export function createFile(path: string, parts: Iterable<string | Uint8Array>, replace: boolean): void {
  checkWritable(path, replace);
  attempt("write", path, () => {
    const target = targetOf(path);
    writeThroughDraft(target, parts, { replace, sync: true });
    syncIfPossible(dirname(target));
  });
}

/** Removes this process's drafts from beside a file, and says whether that file's own was among them. */
export function removeDrafts(target: string): boolean {
  const unfinished = fs.existsSync(draftOf(target));
  const folder = dirname(target);
  const drafts = fs.readdirSync(folder).filter((name) => name.endsWith(DRAFT_ENDING));
  for (const name of drafts) fs.rmSync(join(folder, name), { force: true });
  return unfinished;
}
