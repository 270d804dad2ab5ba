import { InputError, type Place } from "@dicetrace/engine";
import { VERSION } from "./format.ts";

type LogRecord = Record<string, unknown>;

/** Rewrites one record, header or move, in the form of the next version. */
export type Migration = (record: LogRecord) => LogRecord;

/** The first takes version 1 to 2, and so on. Raising `VERSION` means adding one here. */
const MIGRATIONS: readonly Migration[] = [];

export function refuseNewerFormat(version: unknown, place: Place): void {
  if (typeof version === "number" && version > VERSION) {
    throw new InputError(
      `this log has format version ${version}, and this dicetrace reads up to version ${VERSION}. Upgrade dicetrace.`,
      place,
    );
  }
}

/** What every record of a log of this version goes through, once its sum is checked. */
export function migrationFrom(version: number, migrations = MIGRATIONS): Migration {
  const steps = migrations.slice(version - 1);
  return (record) => steps.reduce((current, step) => step(current), record);
}
