export * from "./files.ts";
export * from "./identity.ts";
export { refuseIfLocked } from "./lock.ts";
export * from "./store.ts";
export * from "./temporary.ts";
