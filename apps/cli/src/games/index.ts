import {
  assertGame,
  autoStrategy,
  InputError,
  type Place,
  quote,
  type Setup,
  type SetupInput,
  type Strategy,
  suggest,
} from "@dicetrace/engine";
import type { Kit } from "@dicetrace/testkit";
import { boardFlagsIn, commonSetup, type SetupFlags } from "../flags.ts";
import { loadDefault } from "../modules.ts";
import type { GameEntry } from "./entry.ts";
import { snakesEntry } from "./snakes.ts";
import { yahtzeeEntry } from "./yahtzee.ts";

export const BUILT_IN: readonly GameEntry[] = [snakesEntry, yahtzeeEntry];

const namesOf = ({ game, aliases = [] }: GameEntry) => [game.id, ...aliases];

/** A built-in game by its name, or any game by the path of its module. */
export async function gameNamed(name: string): Promise<GameEntry> {
  const builtIn = BUILT_IN.find((entry) => namesOf(entry).includes(name.toLowerCase()));
  if (builtIn) return builtIn;
  if (!/[./\\]/.test(name)) {
    throw new InputError(
      `there is no game ${quote(name)}. ${suggest(name, BUILT_IN.flatMap(namesOf))} For your own, give the path of its module.`,
    );
  }
  return { game: await loadDefault(name, assertGame), module: name };
}

/** The game of a log. Its id only chooses among games that are loaded already. */
export const gameWithId = (id: unknown, outside: GameEntry | undefined): GameEntry | undefined =>
  [outside, ...BUILT_IN].find((entry) => entry !== undefined && entry.game.id === id);

export function unknownGame(id: string, outside: GameEntry | undefined, place: Place): InputError {
  const why = outside
    ? `but --game gives ${quote(outside.game.id)}`
    : "which is not built in. Pass its module with --game PATH";
  return new InputError(`this is a log of ${quote(id)}, ${why}.`, place);
}

export async function setupInput(entry: GameEntry, flags: SetupFlags, seed: number): Promise<SetupInput> {
  const [boardFlag] = boardFlagsIn(flags);
  if (boardFlag === undefined) return commonSetup(flags);
  if (!entry.setupFrom) throw new InputError(`--${boardFlag} does not apply to ${entry.game.title}.`);
  return entry.setupFrom(flags, seed);
}

export async function strategyNamed(entry: GameEntry, name: string, setup: Setup): Promise<Strategy> {
  if (name === "simple") return autoStrategy(entry.game);
  if (name === "best" && entry.bestStrategy) return entry.bestStrategy(setup);
  throw new InputError(
    `${entry.game.title} has no strategy ${quote(name)}. ${suggest(name, entry.bestStrategy ? ["simple", "best"] : ["simple"])}`,
  );
}

export const kitOf = async (entry: GameEntry): Promise<Kit> => (await entry.kit?.()) ?? { game: entry.game };
