export * from "./failure-files.ts";
export * from "./library.ts";
