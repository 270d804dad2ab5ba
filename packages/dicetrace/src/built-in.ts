import type { Game } from "@dicetrace/engine";
import * as games from "./games.ts";

/** The games that the command line and the viewer know without being given a module. */
export const BUILT_IN: readonly Game[] = Object.values(games);

export const builtInGame = (id: unknown): Game | undefined => BUILT_IN.find((game) => game.id === id);
