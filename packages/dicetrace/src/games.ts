// The built-in games, a line for each. Nothing else outside a game's folder names it.
export * from "../../snakes-and-ladders/src/index.ts";
export * from "../../yahtzee/src/index.ts";
