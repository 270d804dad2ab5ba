import fs from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError, isRecord, messageOf, type Property } from "@dicetrace/engine";
import { attempt, errorCode } from "@dicetrace/log/node";
import { assertProperties } from "@dicetrace/replay";
import { willRead } from "./used-files.ts";

const OWN_FOLDER = dirname(import.meta.url);

/** The end of an error's message: where in a user's own module it was thrown, if it was. */
export function whereThrown(error: unknown): string {
  if (!(error instanceof Error)) return "";
  if (error instanceof InputError) return whereThrown(error.cause);
  const frames = [...(error.stack ?? "").matchAll(/^ +at .*?(file:\/\/.*?):(\d+):\d+\)?$/gm)];
  const frame = frames.find(([, url]) => !url!.startsWith(OWN_FOLDER) && !url!.includes("/node_modules/"));
  return frame ? `\nIt was thrown at ${fileURLToPath(frame[1]!)}:${frame[2]}.` : "";
}

function whyNotLoaded(path: string, error: unknown): string {
  if (errorCode(error) === "ERR_UNKNOWN_FILE_EXTENSION" && /\.[cm]?ts$/.test(path)) {
    const compiled = path.replace(/\.[cm]?ts$/, ".mjs");
    return `this Node cannot import TypeScript. Compile it first: npx esbuild ${path} --format=esm --outfile=${compiled}`;
  }
  const cause = `this module cannot be loaded: ${messageOf(error)}`;
  if (!(error instanceof SyntaxError)) return cause;
  if (/'export'|import statement/.test(error.message))
    return `${cause}. Name it .mjs, so that Node reads it as an ES module.`;
  return `${cause}. To see the line, run: node --check ${path}`;
}

/** The default export of a module that the user named, once `check` has passed it. */
export async function loadDefault<T>(
  path: string,
  check: (value: unknown) => asserts value is T,
): Promise<T> {
  if (attempt("read", path, () => fs.statSync(path)).isDirectory()) {
    throw new InputError(`cannot read ${path}: it is a folder. Name the module's file.`);
  }
  willRead(path);
  const loaded: { default?: unknown } = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw new InputError(whyNotLoaded(path, error), { file: path });
  });
  // A module compiled to CommonJS keeps its default export one level down.
  const value =
    isRecord(loaded.default) && "default" in loaded.default ? loaded.default.default : loaded.default;
  if (value === undefined) throw new InputError("this module has no default export.", { file: path });
  try {
    check(value);
    return value;
  } catch (error) {
    throw new InputError(messageOf(error), { file: path });
  }
}

export const loadProperties = async (path: string | undefined): Promise<Property[]> =>
  path === undefined ? [] : loadDefault(path, assertProperties);
