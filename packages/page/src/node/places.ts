// Where in its author's source each part of a game is written.
import { relative, resolve, sep } from "node:path";
import { arrowPaths, baseOf, type Game, innerFunction, isRecord, usersPlaces } from "@dicetrace/engine";
import type { Place, Places } from "../places.ts";
import { onlyOne, Sources, type Written } from "./sources.ts";

/** An argument that throws when it is read, so that the stack shows who read it. */
const TRIPWIRE = new Proxy(
  {},
  {
    get() {
      throw new Error("tripped");
    },
  },
);

/** A line within a function of the user's: the first at which it reads an argument. */
function lineWithin(part: unknown): { path: string; line: number } | undefined {
  const inner = part && (innerFunction(part) ?? part);
  if (typeof inner !== "function") return undefined;
  try {
    // An async function rejects where another throws.
    Promise.resolve(inner(TRIPWIRE, TRIPWIRE, TRIPWIRE)).catch(() => {});
    return undefined;
  } catch (error) {
    const [inside = "", ...outside] = String(isRecord(error) && error.stack).split(`at ${lineWithin.name} `);
    const [, path, line] = /^(.*):(\d+)$/.exec(usersPlaces(inside).at(-1) ?? "") ?? [];
    return path && outside.length > 0 ? { path: resolve(path), line: Number(line) } : undefined;
  }
}

function linesOf({ file, node }: Written): { line: number; last: number } {
  const lineAt = (offset: number) => file.text.slice(0, offset).split("\n").length;
  return { line: lineAt(node.start), last: lineAt(node.end) };
}

/** Of the places that bear a part's name, its own. A variant and its base may each have one. */
function ownAmong(named: readonly Written[], part: unknown): Written | undefined {
  const within = named.length > 1 ? lineWithin(part) : undefined;
  if (!within) return onlyOne(named);
  return named.find((written) => {
    const { line, last } = linesOf(written);
    return written.file.path === within.path && line <= within.line && within.line <= last;
  });
}

/** The transitions of the one `createMachine` that fits the game's machine. */
function arrowsIn(sources: Sources, game: Game): (Written | undefined)[] {
  const { config } = game.machine;
  const fits = (root: Written) =>
    (["id", "states", "on"] as const).every((field) => {
      const written = sources.at(root, [field]);
      return !written || sources.mayBe(written, config[field]);
    });
  const root = onlyOne(sources.arguments("createMachine").filter(fits));
  return arrowPaths(game).map((path) => sources.at(root, path));
}

export interface PlacesOptions {
  /** The game's module, and any other files that it is known to use. Those that hold its functions are found anyway. */
  files?: readonly string[];
  /** The folder that paths are told from. Default: the working one. */
  from?: string;
}

/** It reads and parses the game's files, so ask once. What is built in, or is computed, has no place. */
export function placesOf(game: Game, { files = [], from = "" }: PlacesOptions = {}): Places {
  const base = baseOf(game) === game ? undefined : baseOf(game);
  const { guards, actions } = game.machine.implementations;
  const functions = [game.initial, game.evolve, game.commands, ...Object.values(guards)];
  const sources = new Sources([...files, ...functions.flatMap((each) => lineWithin(each)?.path ?? [])]);

  const placeOf = (written: Written | undefined): Place | undefined =>
    written && { file: relative(from, written.file.path).replaceAll(sep, "/"), ...linesOf(written) };

  function named(kind: "guards" | "actions", parts: Record<string, unknown>): Record<string, Place> {
    const lists = sources.fields(kind);
    const own = Object.entries(parts).filter(
      ([name, part]) => part !== base?.machine.implementations[kind][name],
    );
    return Object.fromEntries(
      own.flatMap(([name, part]) => {
        const bearers = lists.flatMap((list) => sources.at(list, [name]) ?? []);
        const place = placeOf(ownAmong(bearers, part));
        return place ? [[name, place]] : [];
      }),
    );
  }

  const evolve = game.evolve === base?.evolve ? undefined : ownAmong(sources.fields("evolve"), game.evolve);
  return {
    guards: named("guards", guards),
    actions: named("actions", actions),
    arrows: arrowsIn(sources, game).map((written) => placeOf(written) ?? null),
    evolve: placeOf(evolve),
  };
}
