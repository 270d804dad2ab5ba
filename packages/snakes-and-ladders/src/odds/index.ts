export { analyze } from "./analyze.ts";
export { review } from "./review.ts";
export { tableSimulator } from "./simulator.ts";
export { analysisLines, reviewLines } from "./describe.ts";
