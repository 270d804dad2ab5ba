// Runs the modules that came bundled with the page.
import type { Property } from "@dicetrace/engine";
import type { OutsideProperties } from "@dicetrace/page";
import type { GivenProperties } from "./checker.ts";

/** The name keeps the whole address out of stack traces. */
export const urlOf = (code: string, name = "game.js"): string =>
  `data:text/javascript;charset=utf-8,${encodeURIComponent(`${code}\n//# sourceURL=${name}`)}`;

/** Their module exports a list, or a game that has one. Code that cannot run here leaves them unchecked. */
export async function loadProperties(given?: OutsideProperties): Promise<GivenProperties | undefined> {
  if (given?.code === undefined) return given;
  try {
    const module = await import(/* @vite-ignore */ urlOf(given.code, "properties.js"));
    const exported: Property[] | { properties: Property[] } = module.default;
    return { ...given, list: Array.isArray(exported) ? exported : exported.properties };
  } catch {
    return given;
  }
}
