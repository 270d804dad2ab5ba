export { canonical } from "@dicetrace/engine";
export * from "./format.ts";
export * from "./lines.ts";
export * from "./nesting.ts";
export * from "./reader.ts";
export * from "./repeats.ts";
export * from "./sums.ts";
export * from "./writer.ts";
