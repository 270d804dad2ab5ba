export * from "./best.ts";
export * from "./budget.ts";
export * from "./chain.ts";
export type { Contest } from "./contest.ts";
export * from "./elimination.ts";
export * from "./lengths.ts";
export * from "./sparse-rows.ts";
