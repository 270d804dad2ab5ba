import { basename } from "node:path";
import { baseOf, changesRules, type Game, messageOf, ownProperties, quote } from "@dicetrace/engine";
import { type Log, writeLog } from "@dicetrace/log";
import { createFile, temporaryPath } from "@dicetrace/log/node";
import { embed } from "@dicetrace/page";
import { keepFailure, pageParts, placesOf } from "@dicetrace/page/node";
import type { Failure } from "@dicetrace/replay";
import { failureStem } from "../report.ts";

/** Whether the command line and the viewer know this game by its id. */
function isBuiltIn(game: Game): boolean {
  const base = baseOf(game);
  return base !== game && base.id === game.id && !changesRules(game);
}

function save(game: Game, log: Log, failure: Failure): { logPath: string; pagePath: string } {
  const text = writeLog(log);
  const logPath = temporaryPath(`${failureStem(failure)}.jsonl`);
  createFile(logPath, [text], false);
  keepFailure(logPath, log, failure);

  const builtIn = isBuiltIn(game);
  const { precomputed, moves } = embed(game, log, { builtIn });
  const embedded = {
    name: basename(logPath),
    text,
    at: failure.seq,
    failures: [failure],
    precomputed,
    heldMoves: moves,
  };
  // A test's own property is not in the page, so no branch is held to it.
  const isGiven =
    failure.kind === "property" && !ownProperties(game).some(({ name }) => name === failure.rule);
  const data = {
    logs: [embedded],
    game: builtIn ? undefined : { id: game.id, places: placesOf(game) },
    properties: isGiven ? { name: quote(failure.rule), games: [game.id] } : undefined,
  };
  const pagePath = logPath.replace(/jsonl$/, "html");
  createFile(pagePath, pageParts(data), false);
  return { logPath, pagePath };
}

function linesTo(game: Game, log: Log, failure: Failure): string[] {
  const { logPath, pagePath } = save(game, log, failure);
  return isBuiltIn(game)
    ? [
        `View it: npx dicetrace view ${JSON.stringify(logPath)} --at ${failure.seq}`,
        `Or open its page: ${pagePath}`,
      ]
    : [`View it: ${pagePath}`, `Its log: ${logPath}`];
}

/** Writes a failing game's log and page in a temporary folder, and gives the lines that lead to them. */
export function saveFailure(game: Game, log: Log, failure: Failure): string[] {
  try {
    return linesTo(game, log, failure);
  } catch (error) {
    // The failure matters more than its files.
    return [`Its page could not be written: ${messageOf(error)}`];
  }
}

/** The path of a page for a game that is worth a look, though no test fails by it. */
export function pageOf(game: Game, log: Log, failure: Failure): string {
  try {
    return save(game, log, failure).pagePath;
  } catch (error) {
    return `Its page could not be written: ${messageOf(error)}`;
  }
}
