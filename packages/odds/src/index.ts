export * from "./analysis.ts";
export * from "./describe.ts";
export { MOST_STATES, MOVES_PER_STATE, type Playing } from "./game-graph.ts";
export * from "./move-test.ts";
export * from "./odds-graph.ts";
export * from "./review.ts";
export * from "./seats.ts";
export { Solution } from "./solution.ts";
