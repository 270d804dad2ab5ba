export * from "./components.ts";
export * from "./explore.ts";
export * from "./graph.ts";
export * from "./paths.ts";
export * from "./state-table.ts";
