import fs from "node:fs";
import { hostname } from "node:os";
import { InputError, isRecord, wholeNumber } from "@dicetrace/engine";
import { linesOf, looksLikeLog, peek } from "../index.ts";
import { writeThroughDraft } from "./drafts.ts";
import { attempt, errorCode, readChunks, sleep } from "./files.ts";
import { targetOf } from "./identity.ts";

interface Holder {
  pid: number;
  host: string;
  /** When the process started, where the system tells. It sets apart two processes with one id. */
  started?: string;
}

function linuxStatus(pid: number): { zombie: boolean; started?: string } | undefined {
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { zombie: fields[0] === "Z", started: fields[19] };
  } catch {
    return undefined;
  }
}

function mayBeAlive({ pid, host, started }: Holder): boolean {
  if (host !== hostname()) return true;
  const status = linuxStatus(pid);
  if (status) return !status.zombie && (started === undefined || started === status.started);
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

const LONGEST_LOCK = 1024;
const HOLDER_FIELDS = ["pid", "host", "started"];

function isHolder(value: unknown): value is Holder {
  if (!isRecord(value) || !Object.keys(value).every((field) => HOLDER_FIELDS.includes(field))) return false;
  return wholeNumber(1, 2 ** 31 - 1)(value.pid) && typeof value.host === "string";
}

/** What stands under a lock's name. Other programs have files that end in `.lock` too. */
function readLock(lock: string): Holder | "absent" | "empty" | "foreign" {
  try {
    const found = fs.lstatSync(lock);
    if (!found.isFile() || found.size > LONGEST_LOCK) return "foreign";
    if (found.size === 0) return "empty";
    const content: unknown = JSON.parse(fs.readFileSync(lock, "utf8"));
    return isHolder(content) ? content : "foreign";
  } catch (error) {
    if (error instanceof SyntaxError) return "foreign";
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENAMETOOLONG") return "absent";
    throw error;
  }
}

function refuseIfHeld(lock: string, log: string): void {
  const holder = readLock(lock);
  if (typeof holder === "string" || !mayBeAlive(holder)) return;
  throw new InputError(
    `${log} is being written by process ${holder.pid} on ${holder.host}, and a log has one writer. ` +
      `If that process is gone, delete ${lock}.`,
  );
}

const isLog = (path: string) => fs.existsSync(path) && looksLikeLog(peek(linesOf(readChunks(path)), 2).first);

/** Whether a dead writer's lock is there. A living one's, or a file that is no lock of ours, is refused. */
function isAbandoned(lock: string, log: string): boolean {
  // On a drive without hard links, a lock is empty for an instant while it is made.
  if (readLock(lock) === "empty") sleep(300);
  const found = readLock(lock);
  // A power cut can leave a lock empty. Only the log beside it shows that it is ours.
  if (found === "foreign" || (found === "empty" && !isLog(log))) {
    throw new InputError(
      `cannot write ${log}: its lock would be ${lock}, which is another program's file. Give the log another name.`,
    );
  }
  refuseIfHeld(lock, log);
  return found !== "absent";
}

function create(lock: string): boolean {
  const holder: Holder = { pid: process.pid, host: hostname(), started: linuxStatus(process.pid)?.started };
  try {
    writeThroughDraft(lock, [`${JSON.stringify(holder)}\n`], { replace: false, sync: false });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

function acquire(lock: string, log: string): void {
  while (!create(lock)) {
    if (!isAbandoned(lock, log)) continue;
    // Two processes may find the same dead lock. A lock on the lock keeps one from removing the other's new one.
    acquire(`${lock}.lock`, log);
    try {
      if (isAbandoned(lock, log)) fs.rmSync(lock, { force: true });
    } finally {
      release(`${lock}.lock`);
    }
  }
}

/** Removes a lock only if this process holds it. */
export function release(lock: string): void {
  const holder = readLock(lock);
  const isOurs = typeof holder !== "string" && holder.pid === process.pid && holder.host === hostname();
  if (isOurs) fs.rmSync(lock, { force: true });
}

export const lockPathOf = (path: string): string => attempt("write", path, () => `${targetOf(path)}.lock`);

/** Makes this process a log's only writer, and gives the function that lets go. */
export function lockLog(path: string): () => void {
  const lock = lockPathOf(path);
  attempt("write", path, () => acquire(lock, path));
  return () => release(lock);
}

/** Refuses a log that a living process writes, and that log's lock. It changes nothing. */
export function refuseIfLocked(path: string): void {
  attempt("write", path, () => {
    refuseIfHeld(lockPathOf(path), path);
    const target = targetOf(path);
    if (target.endsWith(".lock")) refuseIfHeld(target, target.slice(0, -".lock".length));
  });
}
