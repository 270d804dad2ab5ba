import { createRequire } from "node:module";
import { InputError, messageOf } from "@dicetrace/engine";

/** Loaded only when it is used, since a package manager may install none, or one that is too new for this Node. */
export function fastCheck(): typeof import("fast-check") {
  try {
    return createRequire(import.meta.url)("fast-check");
  } catch (error) {
    const [reason] = messageOf(error).split("\n");
    throw new InputError(
      `fast-check cannot be loaded (${reason}). Add fast-check@4 to your project. Version 5 needs Node 22.12 or later.`,
    );
  }
}
