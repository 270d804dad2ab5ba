export * from "./check.ts";
export * from "./describe.ts";
export * from "./find.ts";
export * from "./given.ts";
export * from "./kit.ts";
export * from "./toolbox.ts";
