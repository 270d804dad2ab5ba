import fs from "node:fs";
import { hostname } from "node:os";
import { InputError, isRecord, wholeNumber } from "@dicetrace/engine";
import { attempt, errorCode, sleep, writeAll } from "./files.ts";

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

/** A lock is empty for an instant while it is made. One that stays unreadable has lost its writer. */
function holderOf(lock: string): Holder | undefined {
  for (let tries = 0; tries < 20; tries++) {
    try {
      const holder: unknown = JSON.parse(fs.readFileSync(lock, "utf8"));
      if (isRecord(holder) && wholeNumber(1, 2 ** 31 - 1)(holder.pid)) return holder as unknown as Holder;
    } catch (error) {
      if (errorCode(error) === "ENOENT") return undefined;
      if (!(error instanceof SyntaxError)) throw error;
    }
    sleep(15);
  }
  return undefined;
}

function create(lock: string): boolean {
  const holder: Holder = { pid: process.pid, host: hostname(), started: linuxStatus(process.pid)?.started };
  let fd: number;
  try {
    fd = fs.openSync(lock, "wx");
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
  try {
    writeAll(fd, `${JSON.stringify(holder)}\n`);
    return true;
  } catch (error) {
    fs.rmSync(lock);
    throw error;
  } finally {
    fs.closeSync(fd);
  }
}

function acquire(lock: string, log: string): void {
  const refuseIfHeld = () => {
    const holder = holderOf(lock);
    if (holder && mayBeAlive(holder)) {
      throw new InputError(
        `${log} is being written by process ${holder.pid} on ${holder.host}, and a log has one writer. ` +
          `If that process is gone, delete ${lock}.`,
      );
    }
    return holder !== undefined || fs.lstatSync(lock, { throwIfNoEntry: false }) !== undefined;
  };
  while (!create(lock)) {
    if (!refuseIfHeld()) continue;
    // Two processes may find the same dead lock. A lock on the lock keeps one from removing the other's new one.
    acquire(`${lock}.lock`, log);
    try {
      if (refuseIfHeld()) fs.rmSync(lock, { force: true });
    } finally {
      fs.rmSync(`${lock}.lock`, { force: true });
    }
  }
}

/** Makes this process a log's only writer, and gives the function that lets go. */
export function lockLog(path: string): () => void {
  return attempt("write", path, () => {
    const lock = `${fs.existsSync(path) ? fs.realpathSync(path) : path}.lock`;
    acquire(lock, path);
    return () => fs.rmSync(lock, { force: true });
  });
}

/** Refuses a path at which a living process writes a log. */
export function refuseIfLocked(path: string): void {
  if (fs.existsSync(`${fs.existsSync(path) ? fs.realpathSync(path) : path}.lock`)) lockLog(path)();
}
