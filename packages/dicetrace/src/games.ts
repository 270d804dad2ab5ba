// The built-in games, a line for each folder. Nothing else outside this package names one.
export * from "../../snakes-and-ladders/src/index.ts";
export * from "../../yahtzee/src/index.ts";
