import { InputError, messageOf } from "./errors.ts";
import type { Game } from "./game.ts";

/** A game's own code has thrown, or has done what no game may. */
export class GameError extends InputError {}

const FRAME = /^ +at (?:.*?\()?((?:file:\/\/|\/|[A-Za-z]:[\\/]).*?):(\d+):\d+\)?$/gm;

const pathOf = (url: string) => (url.startsWith("file://") ? decodeURIComponent(new URL(url).pathname) : url);

export function isUsersFile(path: string): boolean {
  const ownFolder = pathOf(import.meta.url ?? "").replace(/[^/]*$/, "");
  return !path.startsWith(ownFolder) && !/[\\/]node_modules[\\/]/.test(path);
}

function shortened(path: string): string {
  const here = `${globalThis.process?.cwd?.()}/`;
  return path.startsWith(here) ? path.slice(here.length) : path;
}

/** The `file:line` of each call in a stack that is in the user's source, the innermost first. */
export function usersPlaces(stack: string): string[] {
  return [...stack.matchAll(FRAME)].flatMap(([, url, line]) => {
    const path = pathOf(url!);
    return isUsersFile(path) ? [`${shortened(path)}:${line}`] : [];
  });
}

export const thrownAt = (error: unknown): string | undefined =>
  error instanceof Error ? usersPlaces(String(error.stack))[0] : undefined;

/** What V8, SpiderMonkey and JavaScriptCore say of a write to something frozen. */
const FROZEN = /read.?only|not extensible|Cannot delete property|non-configurable/i;

/** An error that a user's code threw, with its place. */
export function describeThrow(error: unknown): string {
  const place = thrownAt(error);
  const changedItsInput = error instanceof TypeError && FROZEN.test(error.message);
  const advice = changedItsInput
    ? "It changed the state or the setup that it was given. Only evolve, or a reducer, may change the state."
    : "";
  return [messageOf(error), advice, place && `It was thrown at ${place}.`].filter(Boolean).join("\n");
}

export function gameThrew(game: Game, part: string, error: unknown, occasion = ""): GameError {
  if (error instanceof GameError) return error;
  return new GameError(`${part} of ${game.title} failed${occasion}: ${describeThrow(error)}`, {}, error);
}

/** Calls one of a game's functions, and names it if it throws. */
export function inGame<T>(game: Game, field: keyof Game, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw gameThrew(game, `the ${field} function`, error);
  }
}
