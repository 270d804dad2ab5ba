import type { FindingKind } from "@dicetrace/parts";
import type { Played, Unread } from "./played.ts";

/** One sign of a bug. Signs of the same `bug` make one finding. */
export interface Symptom {
  bug: string;
  kind: FindingKind;
  rule: string | null;
  /** The bug in plain words. */
  headline: string;
  /** What this game shows of it. */
  detail?: string;
  /** Bugs that would cause this sign too. If one of them is found, the sign says nothing more. */
  explainedBy?: readonly string[];
  game?: Played | Unread;
}
