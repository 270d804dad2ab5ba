// A log cannot show a move that threw, or what someone's implementation made of it. That is kept in a file beside it.
import { isRecord } from "@dicetrace/engine";
import type { Failure } from "@dicetrace/replay";

const FORMAT = "dicetrace-failure";

export interface KeptFailure {
  /** Of the last line of the log that it is about. */
  sum: string;
  failure: Failure;
}

export const keptFailureText = (kept: KeptFailure): string =>
  `${JSON.stringify({ format: FORMAT, ...kept })}\n`;

/** What a text keeps, if it is such a file. */
export function keptFailureIn(text: string): KeptFailure | undefined {
  try {
    const { format, sum, failure } = JSON.parse(text);
    const isWhole = isRecord(failure) && Number.isInteger(failure.seq) && typeof failure.message === "string";
    return format === FORMAT && typeof sum === "string" && isWhole
      ? { sum, failure: failure as unknown as Failure }
      : undefined;
  } catch {
    return undefined;
  }
}
