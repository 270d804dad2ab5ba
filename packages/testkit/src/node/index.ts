export * from "../audit/node/assert-agrees.ts";
export * from "./failure-files.ts";
export * from "./library.ts";
export * from "./strength.ts";
