import { messageOf } from "@dicetrace/engine";

const ADVICE_ON_SUMS = / If you edited it on purpose, pass --ignore-sums\./;

/** Whether a reader found nothing of its kind in a file, as against a mistake. */
export const saysOnlyWhatItIsNot = (error: unknown): boolean =>
  /\bis not a (log|board)\b/.test(messageOf(error));

/** The log's reader speaks to the command line. A page offers a button in place of the flag. */
export function withoutFlags(message: string): { text: string; advisesIgnoringSums: boolean } {
  return { text: message.replace(ADVICE_ON_SUMS, ""), advisesIgnoringSums: ADVICE_ON_SUMS.test(message) };
}
