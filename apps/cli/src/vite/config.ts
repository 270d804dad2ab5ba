import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { isRecord, messageOf } from "@dicetrace/engine";
import type { InlineConfig } from "vite";

/** Vite as dicetrace uses it on a user's module: it reads none of their settings but `tsconfig.json`, and writes no file. */
export const configFor = (module: string): InlineConfig => ({
  root: dirname(resolve(module)),
  configFile: false,
  envDir: false,
  publicDir: false,
  cacheDir: join(tmpdir(), "dicetrace-vite"),
  logLevel: "silent",
  appType: "custom",
  css: { postcss: {} },
  resolve: { tsconfigPaths: true },
  optimizeDeps: { noDiscovery: true },
});

/** A user's module gets the dicetrace that is running it. */
export const isOwnEntry = (name: string): boolean => ["dicetrace", "dicetrace/testing"].includes(name);

/** These are lent to a module that has not installed them. */
export const isPeer = (name: string): boolean => /^(xstate|fast-check)(\/|$)/.test(name);

/** A syntax error or a failed import as `file:line: message`, without Vite's colours, frames and stack. */
export function describeCompileError(error: unknown): string | undefined {
  if (!isRecord(error)) return undefined;
  const first = Array.isArray(error.errors) && isRecord(error.errors[0]) ? error.errors[0] : error;
  const text = stripVTControlCharacters(messageOf(first instanceof Error ? first : first.message));
  const [, file, line] = /╭─\[ ?(.+?):(\d+):\d+ ?\]/.exec(text) ?? [];
  const loc = isRecord(first.loc) ? first.loc : {};
  const path = loc.file ?? first.id ?? error.id ?? file;
  if (typeof path !== "string" || (loc.line ?? line) === undefined) return undefined;
  const message = text
    .replace(/^(Transform|Build) failed.*\n+/, "")
    .replace(/^\[\w+\] (Error: )?/, "")
    .split("\n")[0];
  return `${relative("", path)}:${loc.line ?? line}: ${message}`;
}
