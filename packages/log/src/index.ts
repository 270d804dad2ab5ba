export * from "./canonical.ts";
export * from "./format.ts";
export * from "./lines.ts";
export * from "./nesting.ts";
export * from "./reader.ts";
export * from "./writer.ts";
