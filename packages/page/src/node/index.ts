export * from "./kept-failure.ts";
export * from "./page-file.ts";
export * from "./places.ts";
