// A log cannot show a move that threw, or what someone's implementation made of it. That is kept in a file beside it.
import fs from "node:fs";
import { isRecord } from "@dicetrace/engine";
import { type Log, writeLog } from "@dicetrace/log";
import { createFile } from "@dicetrace/log/node";
import type { Failure } from "@dicetrace/replay";

const FORMAT = "dicetrace-failure";

const keptFailurePath = (logPath: string): string => `${logPath}.failure`;

function read(logPath: string): { sum: string; failure: Failure } | undefined {
  try {
    const kept = JSON.parse(fs.readFileSync(keptFailurePath(logPath), "utf8"));
    return kept.format === FORMAT && isRecord(kept.failure) ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** Call it once the log is written. It replaces no file but one of its own kind. */
export function keepFailure(logPath: string, log: Log, failure: Failure): void {
  const { sum } = JSON.parse(writeLog(log).trimEnd().split("\n").at(-1)!);
  const text = `${JSON.stringify({ format: FORMAT, sum, failure })}\n`;
  createFile(keptFailurePath(logPath), [text], read(logPath) !== undefined);
}

/** The failure that was kept for this very log, whose last line has this sum. */
export function keptFailure(logPath: string, lastSum: string): Failure | undefined {
  const kept = read(logPath);
  return kept?.sum === lastSum ? kept.failure : undefined;
}
