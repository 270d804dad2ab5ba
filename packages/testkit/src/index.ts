export * from "./check.ts";
export * from "./find.ts";
export * from "./given.ts";
export type * from "./kit.ts";
export * from "./describe.ts";
export * from "./toolbox.ts";
