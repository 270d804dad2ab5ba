// The games whose code the page holds: the built-in ones, and perhaps one from outside.
import { BUILT_IN } from "@dicetrace/dicetrace/built-in";
import { assertGame, type Game, messageOf } from "@dicetrace/engine";
import type { OutsideGame, OutsideProperties } from "@dicetrace/page";
import { partsOf, type SetupReader } from "@dicetrace/parts";
import type { View } from "@dicetrace/ui";
import type { GivenProperties } from "./checker.ts";
import { loadProperties, urlOf } from "./user-code.ts";

export interface KnownGame {
  game: Game;
  /** Where a worker can import an outside game from. */
  url?: string;
  setupReader?: SetupReader;
}

export interface Games {
  /** The outside game is the first. It takes the place of a built-in one with its id. */
  known: readonly KnownGame[];
  /** By the id of a built-in game. They serve its variants too. */
  views: ReadonlyMap<string, View>;
  /** As it was given, with `whyNoCode` if its code did not run here. */
  outside?: OutsideGame;
  properties?: GivenProperties;
}

export const knownGame = ({ known }: Games, id: unknown): KnownGame | undefined =>
  known.find(({ game }) => game.id === id);

export async function importGame(url: string): Promise<Game> {
  const module: { default?: unknown } = await import(/* @vite-ignore */ url);
  assertGame(module.default);
  return module.default;
}

async function withReader(game: Game, url?: string): Promise<KnownGame> {
  return { game, url, setupReader: await partsOf(game).setupReader?.() };
}

export async function loadGames(outside?: OutsideGame, given?: OutsideProperties): Promise<Games> {
  return { ...(await gamesWith(outside)), properties: await loadProperties(given) };
}

async function gamesWith(outside: OutsideGame | undefined): Promise<Games> {
  const views = new Map<string, View>();
  const known: KnownGame[] = [];
  for (const game of BUILT_IN) {
    const view = await partsOf(game).view?.();
    if (view) views.set(game.id, view);
    if (game.id !== outside?.id) known.push(await withReader(game));
  }
  if (outside?.code === undefined) return { known, views, outside };
  try {
    const url = urlOf(outside.code);
    return { known: [await withReader(await importGame(url), url), ...known], views, outside };
  } catch (error) {
    return {
      known,
      views,
      outside: { ...outside, whyNoCode: `it cannot run in a browser (${messageOf(error)})` },
    };
  }
}
