export { boardProblems, type DraftJump, kindOf, sizeProblem } from "./board.ts";
export { BOARD_NAMES } from "./built-in-boards.ts";
export { isHop, journeyOf } from "./events.ts";
export { snakesAndLadders } from "./game.ts";
export { tooFewPlayers } from "./setup.ts";
export type * from "./types.ts";
