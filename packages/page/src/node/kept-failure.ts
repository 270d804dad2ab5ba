import fs from "node:fs";
import { type Log, writeLog } from "@dicetrace/log";
import { createFile } from "@dicetrace/log/node";
import type { Failure } from "@dicetrace/replay";
import { type KeptFailure, keptFailureIn, keptFailureText } from "../kept-failure.ts";

const keptFailurePath = (logPath: string): string => `${logPath}.failure`;

function read(logPath: string): KeptFailure | undefined {
  try {
    return keptFailureIn(fs.readFileSync(keptFailurePath(logPath), "utf8"));
  } catch {
    return undefined;
  }
}

/** Call it once the log is written. It replaces no file but one of its own kind. */
export function keepFailure(logPath: string, log: Log, failure: Failure): void {
  const { sum } = JSON.parse(writeLog(log).trimEnd().split("\n").at(-1)!);
  createFile(keptFailurePath(logPath), [keptFailureText({ sum, failure })], read(logPath) !== undefined);
}

/** The failure that was kept for this very log, whose last line has this sum. */
export function keptFailure(logPath: string, lastSum: string): Failure | undefined {
  const kept = read(logPath);
  return kept?.sum === lastSum ? kept.failure : undefined;
}
