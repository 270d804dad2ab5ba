const ADVICE_ON_SUMS = / If you edited it on purpose, pass --ignore-sums\./;

/** The log's reader speaks to the command line. A page offers a button in place of the flag. */
export function withoutFlags(message: string): { text: string; advisesIgnoringSums: boolean } {
  return { text: message.replace(ADVICE_ON_SUMS, ""), advisesIgnoringSums: ADVICE_ON_SUMS.test(message) };
}
