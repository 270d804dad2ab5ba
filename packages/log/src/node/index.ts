export { createFile } from "./drafts.ts";
export * from "./files.ts";
export * from "./identity.ts";
export { lockPathOf, refuseIfLocked } from "./lock.ts";
export * from "./store.ts";
export * from "./temporary.ts";
