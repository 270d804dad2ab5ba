import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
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

const OWN = ["dicetrace", "dicetrace/testing"];
const PEERS = ["xstate", "fast-check"];

/** The file that an import of dicetrace leads to: that of the running command. Its peers are lent to a module that has none. */
export function ownFile(name: string, isInstalled: boolean): string | undefined {
  const isOurs = OWN.includes(name) || (PEERS.includes(name) && !isInstalled);
  return isOurs ? fileURLToPath(import.meta.resolve(name)) : undefined;
}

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
