// From what was typed into a form to what a game's `setupReader` takes.
import { type Game, houseRules, type Setup } from "@dicetrace/engine";
import { partsOf, type SetupField } from "@dicetrace/parts";
import type { Draft } from "./drafts.ts";
import { TYPED_FILE } from "./host.ts";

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

/** The house rules that a draft sets to something other than `values`. */
export function rulesIn(
  draft: Draft,
  game: Game,
  values: Setup["rules"] = houseRules(game),
): Record<string, string> {
  const typed = Object.keys(values).map((name) => [name, draft[ruleField(name)]?.trim() ?? ""] as const);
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
