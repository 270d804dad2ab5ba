export * from "./calls.ts";
export * from "./data.ts";
export * from "./drawings.ts";
export * from "./embed.ts";
export * from "./kept-failure.ts";
export * from "./live.ts";
export * from "./places.ts";
export * from "./script.ts";
