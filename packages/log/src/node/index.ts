export * from "./files.ts";
export * from "./store.ts";
export * from "./temporary.ts";
