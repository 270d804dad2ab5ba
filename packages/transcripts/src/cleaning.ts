// Takes the noise off a line. Every pattern is anchored or bounded, so that time stays linear in its length.

/** A line with something on it. */
export interface TextLine {
  text: string;
  line: number;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const TERMINAL_CODES = /\u001b\[[\d;?]{0,40}[a-zA-Z]|[\u200b\ufeff\u001a\u0000]/g;

/** A line as it looks: without what is invisible, and with one spelling for each accent and space. */
export function withoutCodes(text: string): string {
  const visible = text.replace(TERMINAL_CODES, "").replace(/[\u00a0\u2007\u202f]/g, " ");
  return /^```\w*$/.test(visible) ? "" : visible.normalize();
}

/** `Player #2`, `C#` and a spreadsheet's `#N/A` hold no comment. */
export function withoutComment(text: string): string {
  const at =
    text.includes("#") && !/#(N\/A|NAME\?|[A-Z/0]{3,6}!)/.test(text)
      ? text.search(/^\s{0,80}#|(?<=[\s\d])#(?!\d)/)
      : -1;
  return at < 0 ? text : text.slice(0, at);
}

export function trimmed(text: string, chars: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && chars.includes(text[start]!)) start++;
  while (end > start && chars.includes(text[end - 1]!)) end--;
  return text.slice(start, end);
}

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d(?:[.,:]\d{1,9})?)?(?: ?[ap]m\b| ?(?:utc|gmt|z)\b| ?[+-]\d\d:?\d\d)?`;
const DATE = String.raw`\d{4}-\d\d-\d\d|\d{1,4}[/.-]\d\d?[/.-]\d{2,4}`;
const WORDY_DATE = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?(?:${MONTH} \d\d?,?(?: \d{4})?|\d\d?[ -]${MONTH}[ -]\d{4})`;
const TIMESTAMP = new RegExp(
  String.raw`(?<![\d:])(?:(?:${DATE}|\b${WORDY_DATE}),?[t ]${CLOCK}|${DATE}|${CLOCK})(?!\d)`,
  "gi",
);
const LEVEL = "(?:trace|debug|info|notice|warn|warning|error|fine|log)";
const LOGGER_PREFIX = new RegExp(
  String.raw`^(?:[\s|:-]{0,8}(?:\[\s{0,4}(?:${LEVEL}|main)?\s{0,4}\]|${LEVEL}\b)){0,6}[\s|:]{0,8}(?:- )?`,
  "i",
);

/** A line of a program's output without what a logger put around it. */
function withoutLogging(text: string): string {
  const undated = /\d[:/.-]\d/.test(text) ? text.replace(TIMESTAMP, "") : text;
  return undated.replace(LOGGER_PREFIX, "").trim();
}

/** A line of a program's output as it looks, with one space between words. */
export const asShown = (text: string): string => withoutCodes(text).replace(/\s+/g, " ").trim();

/** A line of a program's output with only what the game's code printed. It may be empty. */
export function cleaned(shown: string): string {
  return withoutLogging(
    withoutComment(shown.replace(/\b(turn|round|move|roll|player) ?# (?=\d)/gi, "$1 #")),
  ).replace(/\b(player) ?[:=] ?(?=\d{1,3}\b.)/gi, "$1 ");
}

/** The source of a pattern for what a bug prints in place of a number. */
export const NO_NUMBER = String.raw`(?:\b(?:NaN|undefined|null|None|nil|Infinity)\b|\[object|%d|\$?\{\w{0,40}\})`;

export const escapedForRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
