export * from "./files.ts";
export { refuseIfLocked } from "./lock.ts";
export * from "./store.ts";
export * from "./temporary.ts";
