// Lines that the user has described, in place of the grammar.
import { InputError, quote } from "@dicetrace/engine";
import { LinePattern, type Names } from "@dicetrace/transcripts";
import type { Claim } from "./claims.ts";
import type { Sentence } from "./sentences.ts";

/** `control` is what an error calls the place where they were typed. */
export function linePatterns(texts: readonly string[], control: string): LinePattern[] {
  return texts.map((text) => {
    const pattern = new LinePattern(text, ["roll", "from", "to"], control);
    if (pattern.fields.has("roll") || pattern.fields.has("to")) return pattern;
    throw new InputError(`${control} ${quote(text)} has neither {roll} nor {to}, so it tells no move.`);
  });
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
  const { roll, from, to } = match.numbers;
  const claims: Claim[] = roll === undefined ? [] : [{ kind: "roll", line, name, total: roll }];
  if (from !== undefined || to !== undefined) claims.push({ kind: "move", line, name, from, to });
  return { claims };
}
