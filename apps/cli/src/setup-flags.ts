// The flags that describe a setup: players and house rules, and the fields that the built-in games declare.
import { BUILT_IN } from "@dicetrace/dicetrace/built-in";
import { type Game, InputError, quote, type SetupInput, typedPlayers } from "@dicetrace/engine";
import { partsOf, type TypedSetup } from "@dicetrace/parts";
import { Option } from "commander";
import { repeated } from "./flags.ts";
import { hostFor } from "./host.ts";

/** A game's own fields stand beside these, under their names. */
export interface SetupFlags {
  players?: string;
  rule?: string[];
}

const DECLARED = BUILT_IN.flatMap((game) =>
  (partsOf(game).fields ?? []).map((field) => ({ ...field, game })),
);
const FIELDS = DECLARED.filter((field) => field === DECLARED.find(({ name }) => name === field.name));

const FIELD_NAMES = FIELDS.map(({ name }) => name);

export const WIZARD_FIELDS = FIELDS.filter(({ asked }) => asked).map(({ name }) => name);

export const changeFlags = (): Option[] => [
  new Option("--rule <name=value>", "a house rule; repeatable").argParser(repeated),
  ...FIELDS.map(({ name, value, about, repeatable, game }) => {
    const flag = new Option(`--${name} <${value}>`, `${game.title}: ${about}`);
    return repeatable ? flag.argParser(repeated) : flag;
  }),
];

export const setupFlags = (): Option[] => [
  new Option("--players <count|names>", "a count, or names such as Ann,Bo"),
  ...changeFlags(),
];

const valuesOf = (flags: SetupFlags, name: string): string[] => [Reflect.get(flags, name) ?? []].flat();

/** The setup flags as they were typed, to repeat them in a suggested command. */
export function setupWords(flags: SetupFlags): string[] {
  return ["players", "rule", ...FIELD_NAMES].flatMap((name) =>
    valuesOf(flags, name).flatMap((value) => [`--${name}`, value]),
  );
}

/** The files that the setup flags may name. */
export const setupFiles = (flags: SetupFlags): string[] =>
  FIELDS.filter(({ file }) => file).flatMap(({ name }) => valuesOf(flags, name));

function commonSetup({ players, rule = [] }: SetupFlags): SetupInput {
  const rules = new Map<string, string>();
  for (const text of rule) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(text)?.map((part) => part.trim()) ?? [];
    if (name === undefined || value === undefined)
      throw new InputError(`--rule takes NAME=VALUE, not ${quote(text)}. The rules command lists them.`);
    if ((rules.get(name) ?? value) !== value) throw new InputError(`--rule gives ${name} two values.`);
    rules.set(name, value);
  }
  return {
    ...(players !== undefined && { players: typedPlayers(players) }),
    rules: Object.fromEntries(rules),
  };
}

/** The setup flags as a game's parts take them. A flag of another game is refused. */
export function typedSetup(game: Game, flags: SetupFlags, seed: number): TypedSetup {
  const given = FIELD_NAMES.filter((name) => valuesOf(flags, name).length > 0);
  const foreign = given.find((name) => !partsOf(game).fields?.some((field) => field.name === name));
  if (foreign) throw new InputError(`--${foreign} does not apply to ${game.title}.`);
  const fields = Object.fromEntries(given.map((name) => [name, valuesOf(flags, name)]));
  return { common: commonSetup(flags), fields, seed };
}

export async function setupInput(game: Game, flags: SetupFlags, seed: number): Promise<SetupInput> {
  const typed = typedSetup(game, flags, seed);
  if (Object.keys(typed.fields).length === 0) return typed.common;
  const reader = await partsOf(game).setupReader!();
  return reader.read(typed, hostFor(game));
}
