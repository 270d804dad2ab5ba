import type { Game } from "@dicetrace/engine";
import { snakesAndLadders, yacht, yahtzee, yatzy } from "./games.ts";

export const ONE_OF_EACH_KIND: readonly Game[] = [snakesAndLadders, yahtzee];

/**
 * The games that the command line and the viewer know without being given a module.
 * A file that could be of several is taken for the first.
 */
export const BUILT_IN: readonly Game[] = [...ONE_OF_EACH_KIND, yatzy, yacht];

export const builtInGame = (id: unknown): Game | undefined => BUILT_IN.find((game) => game.id === id);
