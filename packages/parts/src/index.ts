export type * from "./audit.ts";
export type * from "./host.ts";
export type * from "./odds.ts";
export * from "./parts.ts";
export type * from "./setup.ts";
export * from "./transcript-checker.ts";
export type * from "./transcripts.ts";
