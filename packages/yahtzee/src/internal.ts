export { offers, sumsOf } from "./card.ts";
export { written } from "./commands.ts";
export { cardRows, finalCards } from "./describe.ts";
export { yahtzee } from "./game.ts";
export type * from "./types.ts";
