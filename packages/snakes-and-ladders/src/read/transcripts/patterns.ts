// Lines that the user has described, in place of the grammar.
import { InputError, quote, sum } from "@dicetrace/engine";
import { LinePattern, type Names } from "@dicetrace/transcripts";
import type { Claim } from "./claims.ts";
import type { Sentence } from "./sentences.ts";

const FIELDS = ["roll", "from", "to"];

/** `control` is what an error calls the place where they were typed. */
export function linePatterns(texts: readonly string[], control: string): LinePattern[] {
  const patterns = texts.map((text) => {
    const pattern = new LinePattern(text, FIELDS, control);
    if (pattern.fields.has("roll") || pattern.fields.has("to")) return pattern;
    throw new InputError(`${control} ${quote(text)} has neither {roll} nor {to}, so it tells no move.`);
  });
  // A roll is one number wherever that fits, since a comma or a space may as well part two fields.
  return [...patterns, ...texts.map((text) => new LinePattern(text, FIELDS, control, "roll"))];
}

/** What a line says by the first pattern that fits one of its `spellings`. */
export function sentenceByPattern(
  patterns: readonly LinePattern[],
  spellings: readonly string[],
  line: number,
  names: Names,
): Sentence | undefined {
  const matches = spellings.flatMap((text) => patterns.map((pattern) => pattern.match(text)));
  const match = matches.find((each) => each !== undefined);
  if (!match) return undefined;
  const name = match.name === undefined ? undefined : (names.named(match.name) ?? names.implied(match.name));
  const { faces } = match;
  const { roll = faces && sum(faces), from, to } = match.numbers;
  const claims: Claim[] =
    roll === undefined
      ? []
      : [{ kind: "roll", line, name, total: roll, topFace: faces && Math.max(...faces) }];
  if (from !== undefined || to !== undefined) claims.push({ kind: "move", line, name, from, to });
  return { claims };
}
