// From what was typed into a form to what a game's `setupReader` takes.
import { type Game, houseRules, type Setup } from "@dicetrace/engine";
import { partsOf, type SetupField } from "@dicetrace/parts";
import type { Draft } from "./drafts.ts";
import type { KnownGame } from "./games.ts";
import { pageHost, TYPED_FILE } from "./host.ts";

export const ruleField = (rule: string): string => `rule-${rule}`;

/** The box for the text of a file that a setup field may name. */
export const textField = ({ name }: SetupField): string => `${name}-text`;

export const fileFieldOf = (game: Game): SetupField | undefined =>
  partsOf(game).fields?.find(({ file }) => file);

/** The part of a draft that gives a field this file. */
export const draftWithFile = (field: SetupField, text: string): Draft => ({
  [field.name]: TYPED_FILE,
  [textField(field)]: text,
});

/** The house rules that a draft sets, less those that it sets to their `values`. */
export function rulesIn(draft: Draft, game: Game, values: Setup["rules"] = {}): Record<string, string> {
  const typed = Object.keys(game.houseRules ?? {}).map(
    (name) => [name, draft[ruleField(name)]?.trim() ?? ""] as const,
  );
  return Object.fromEntries(typed.filter(([name, value]) => value !== "" && value !== String(values[name])));
}

export interface TypedFields {
  fields: Record<string, string[]>;
  files: Record<string, string>;
  /** A field whose file is to be typed, and is not. It is left out of `fields`. */
  empty?: SetupField;
}

export function fieldsIn(draft: Draft, game: Game): TypedFields {
  const typed: TypedFields = { fields: {}, files: {} };
  for (const field of partsOf(game).fields ?? []) {
    const value = draft[field.name]?.trim();
    const text = draft[textField(field)] ?? "";
    if (value === TYPED_FILE && text.trim() === "") typed.empty = field;
    else if (value) typed.fields[field.name] = [value];
    if (value === TYPED_FILE) typed.files[TYPED_FILE] = text;
  }
  return typed;
}

/** What a house rule is where its field is left alone: as a typed file says, or else its default. */
export function rulesUnder(draft: Draft, { game, setupReader }: KnownGame): Setup["rules"] {
  const { fields, files } = fieldsIn(draft, game);
  const typed = { common: { rules: rulesIn(draft, game) }, fields, seed: 0 };
  try {
    return houseRules(game, setupReader?.read(typed, pageHost({ files })).rules);
  } catch {
    // The form tells of the mistake.
    return houseRules(game);
  }
}
