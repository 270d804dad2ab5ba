// Nothing here needs Node or fast-check, so that a page can search too.
export * from "./audit/index.ts";
export * from "./check.ts";
export * from "./counterexample.ts";
export * from "./describe.ts";
export * from "./explorer.ts";
export * from "./find.ts";
export * from "./given.ts";
export * from "./hints.ts";
export * from "./judge.ts";
export * from "./report.ts";
export * from "./sampler.ts";
export * from "./setups.ts";
export * from "./shortener.ts";
export * from "./throws.ts";
export * from "./walker.ts";
