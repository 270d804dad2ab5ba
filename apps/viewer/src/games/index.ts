import { snakesView } from "./snakes/view.tsx";
import type { GameView } from "./view.ts";
import { yahtzeeView } from "./yahtzee/view.tsx";

/** The games that the page can draw and play. */
export const VIEWS: readonly GameView[] = [snakesView, yahtzeeView];

export const viewOf = (id: unknown): GameView | undefined => VIEWS.find(({ game }) => game.id === id);
