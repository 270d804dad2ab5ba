export * from "../audit/node/assert-agrees.ts";
export * from "./analyze.ts";
export * from "./failure-files.ts";
export * from "./library.ts";
export * from "./strength.ts";
