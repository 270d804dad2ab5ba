import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { InputError, messageOf } from "@dicetrace/engine";

/**
 * Loaded only when it is used, since a package manager may install none, or one that is too new for this Node.
 * It is the ES module, so that our arbitraries are instances of the user's own classes. Jest can require only the CommonJS one.
 */
export function fastCheck(): typeof import("fast-check") {
  const require = createRequire(import.meta.url);
  try {
    return require(
      process.env.JEST_WORKER_ID ? "fast-check" : fileURLToPath(import.meta.resolve("fast-check")),
    );
  } catch (error) {
    const [reason] = messageOf(error).split("\n");
    throw new InputError(
      `fast-check cannot be loaded (${reason}). Add fast-check@4 to your project. Version 5 needs Node 22.12 or later.`,
    );
  }
}
