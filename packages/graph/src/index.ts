export * from "./components.ts";
export { explore } from "./explore.ts";
export * from "./graph.ts";
export * from "./paths.ts";
export * from "./state-table.ts";
