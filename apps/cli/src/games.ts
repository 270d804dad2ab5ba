import { BUILT_IN, builtInGame } from "@dicetrace/dicetrace/built-in";
import {
  assertGame,
  type Game,
  InputError,
  misspeltFields,
  type Place,
  quote,
  suggest,
  unusedNames,
} from "@dicetrace/engine";
import { partsOf } from "@dicetrace/parts";
import { type Importer, loadDefault } from "./modules.ts";
import { warn } from "./output.ts";

const modules = new WeakMap<Game, string>();

/** The path that an outside game was loaded from. */
export const moduleOf = (game: Game): string | undefined => modules.get(game);

/** A built-in game's names, the shortest last. */
export const namesOf = (game: Game): string[] => [game.id, ...(partsOf(game).aliases ?? [])];

export const isModulePath = (name: string): boolean => /[./\\]/.test(name);

/** A built-in game by its name, or any game by the path of its module. */
export async function gameNamed(name: string, load?: Importer): Promise<Game> {
  const builtIn = BUILT_IN.find((game) => namesOf(game).includes(name.toLowerCase()));
  if (builtIn) return builtIn;
  if (!isModulePath(name)) {
    throw new InputError(
      `there is no game ${quote(name)}. ${suggest(name, BUILT_IN.flatMap(namesOf))} For your own, give the path of its module.`,
    );
  }
  const game = await loadDefault(name, assertGame, load);
  for (const warning of [...misspeltFields(game), ...unusedNames(game)]) warn(warning);
  if (!BUILT_IN.includes(game)) modules.set(game, name);
  return game;
}

/** The game of a log. Its id only chooses among games that are loaded already. */
export const gameWithId = (id: unknown, outside: Game | undefined): Game | undefined =>
  outside?.id === id ? outside : builtInGame(id);

export function unknownGame(id: string, outside: Game | undefined, place: Place): InputError {
  const why = outside
    ? `but --game gives ${quote(outside.id)}`
    : "which is not built in. Pass its module with --game PATH";
  return new InputError(`this is a log of ${quote(id)}, ${why}.`, place);
}
