export * from "./checked-transcript.ts";
export * from "./cleaning.ts";
export * from "./dice-tally.ts";
export * from "./fitting.ts";
export * from "./line-pattern.ts";
export { bareName, looksLikeName } from "./name-words.ts";
export * from "./names.ts";
export * from "./seating.ts";
export * from "./verdict.ts";
