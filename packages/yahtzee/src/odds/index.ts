export { Advisor } from "./advisor.ts";
export { type Cache, cachedSolution } from "./cache.ts";
export { choicesIn, review } from "./review.ts";
export { type Job, soloOdds, solve, work } from "./solver.ts";
export type { Solution } from "./table.ts";
export { choiceLines, MEANING_OF_BEST, reviewLines } from "./describe.ts";
