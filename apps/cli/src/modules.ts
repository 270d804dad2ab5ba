import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { describeThrow, InputError, isRecord, messageOf, type Property, thrownAt } from "@dicetrace/engine";
import { attempt, errorCode } from "@dicetrace/log/node";
import { assertProperties } from "@dicetrace/replay";
import { willRead } from "./used-files.ts";

type Exports = { default?: unknown };
export type Importer = (path: string) => Promise<Exports>;

/** The end of an error's message: where in a user's own module it was thrown, unless it says so itself. */
export function whereThrown(error: unknown): string {
  const place = error instanceof InputError ? undefined : thrownAt(error);
  return place ? `\nIt was thrown at ${place}.` : "";
}

const TYPESCRIPT = /\.[cm]?tsx?$/;

/** What Node says, before it runs any code, of JavaScript that imports TypeScript or as TypeScript does. */
const NEEDS_VITE = /^ERR_(UNKNOWN_FILE_EXTENSION|MODULE_NOT_FOUND|UNSUPPORTED_\w+)$/;

/** Vite takes a third of a second to start, so it is loaded only when it is needed. */
export async function importThroughVite(path: string, onFile = willRead): Promise<Exports> {
  const { loadThroughVite } = await import("./vite/load.ts");
  const { describeCompileError } = await import("./vite/config.ts");
  return loadThroughVite(path, onFile).catch((error: unknown) => {
    if (error instanceof InputError && !thrownAt(error)) throw error;
    const reason = describeCompileError(error) ?? describeThrow(error);
    throw new InputError(`this module cannot be loaded: ${reason}`, { file: path });
  });
}

async function importModule(path: string): Promise<Exports> {
  if (TYPESCRIPT.test(path)) return importThroughVite(path);
  try {
    return await import(pathToFileURL(path).href);
  } catch (error) {
    if (NEEDS_VITE.test(errorCode(error) ?? "")) return importThroughVite(path);
    if (error instanceof SyntaxError) {
      // Node's error lacks the line, which Vite's has. And a Node that runs TypeScript takes less of it than Vite does.
      let hasTypeScript = false;
      const loaded = await importThroughVite(path, (file) => {
        willRead(file);
        hasTypeScript ||= TYPESCRIPT.test(file);
      });
      if (hasTypeScript || /'export'|import statement/.test(error.message)) return loaded;
    }
    throw new InputError(`this module cannot be loaded: ${describeThrow(error)}`, { file: path });
  }
}

export function refuseUnlessFile(path: string): void {
  if (attempt("read", path, () => fs.statSync(path)).isDirectory()) {
    throw new InputError(`cannot read ${path}: it is a folder. Name the module's file.`);
  }
}

/** The default export of a module that the user named, once `check` has passed it. */
export async function loadDefault<T>(
  path: string,
  check: (value: unknown) => asserts value is T,
  load = importModule,
): Promise<T> {
  refuseUnlessFile(path);
  willRead(path);
  const loaded = await load(path);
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

type HasProperties = Property[] | { properties: Property[] };

function assertHasProperties(value: unknown): asserts value is HasProperties {
  assertProperties(isRecord(value) && "machine" in value ? value.properties : value);
}

/** The properties of `--properties`: a list, or all those of a game, inherited or not. */
export async function loadProperties(path: string | undefined, load = importModule): Promise<Property[]> {
  const loaded = path === undefined ? [] : await loadDefault(path, assertHasProperties, load);
  return Array.isArray(loaded) ? loaded : loaded.properties;
}
