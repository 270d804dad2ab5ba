import fs from "node:fs";
import { basename, dirname, parse } from "node:path";
import { type Game, InputError } from "@dicetrace/engine";
import type { Bundled, OutsideGame, OutsideProperties } from "@dicetrace/page";
import { pageParts, placesOf } from "@dicetrace/page/node";
import { type Command, Option } from "commander";
import { openInBrowser } from "../browser.ts";
import { type Embedded, embedFile } from "../embedding.ts";
import {
  defineCommand,
  type LogFlags,
  logFlags,
  maxStates,
  numberIn,
  type OutFlags,
  outFlags,
  properties,
} from "../flags.ts";
import { moduleOf } from "../games.ts";
import { Input } from "../input.ts";
import { loadProperties } from "../modules.ts";
import { Opener, type TranscriptFlags, transcriptFlags } from "../opener.ts";
import { OutFiles } from "../out-files.ts";
import { note, print, warn, withProgress } from "../output.ts";

type Flags = LogFlags &
  TranscriptFlags &
  OutFlags & {
    at?: number;
    open: boolean;
    properties?: string;
    code?: boolean;
    odds?: boolean;
    maxStates?: number;
  };

const MEGABYTE = 1_000_000;
const LARGE_PAGE = 20 * MEGABYTE;

/** `without` says what the page does if the module cannot run in it. */
async function codeOf(path: string, without: string): Promise<Bundled> {
  const { bundleForPage } = await import("../vite/bundle.ts");
  const { code, whyNoCode } = await bundleForPage(path);
  if (code) note(`The page includes the code of ${path} and of what it imports. --no-code leaves that out.`);
  else warn(`${path} cannot run in a browser: ${whyNoCode}. ${without}`);
  return { code, whyNoCode };
}

async function outsideGame(game: Game | undefined, wantsCode: boolean): Promise<OutsideGame | undefined> {
  const path = game && moduleOf(game);
  if (!path) return undefined;
  const places = placesOf(game, { files: [path], from: dirname(fs.realpathSync(path)) });
  const code = wantsCode && (await codeOf(path, "The page shows the game from data, and cannot play it."));
  return { id: game.id, places, ...code };
}

async function outsideProperties(
  path: string,
  games: string[],
  wantsCode: boolean,
): Promise<OutsideProperties> {
  const code = wantsCode && (await codeOf(path, "No move that is played in the page is held to it."));
  return { name: basename(path), games, ...code };
}

function* reporting(parts: Iterable<string>, report: (text: string) => void): Generator<string> {
  let written = 0;
  for (const part of parts) {
    written += part.length;
    report(`${Math.round(written / MEGABYTE)} MB`);
    yield part;
  }
}

async function view(paths: string[], flags: Flags): Promise<void> {
  const inputs = paths.map((path) => new Input(path));
  const out = new OutFiles(flags);
  const opener = await Opener.for(flags);
  const properties = await loadProperties(flags.properties);
  const embedded: Embedded[] = [];
  for (const input of inputs)
    embedded.push(
      await embedFile(input, {
        opener,
        properties,
        ignoreSums: flags.ignoreSums,
        odds: flags.odds,
        maxStates: flags.maxStates,
      }),
    );

  const last = Math.max(0, ...embedded.map(({ last }) => last));
  if ((flags.at ?? 0) > last)
    throw new InputError(`--at takes a move from 0 to ${last} here, not ${flags.at}.`);
  const logs = embedded.map(({ log }) => ({ ...log, at: flags.at }));
  const wantsCode = flags.code ?? opener.outside?.draw !== undefined;
  const ids = embedded.map(({ game }) => game);
  const parts = pageParts({
    logs,
    game: await outsideGame(opener.outside, wantsCode),
    properties: flags.properties ? await outsideProperties(flags.properties, ids, wantsCode) : undefined,
  });
  const stem = parse(logs[0]?.name ?? "viewer").name;
  const page = withProgress("Writing the page", (report) =>
    out.save(stem, ".html", reporting(parts, report)),
  );

  const { size } = fs.statSync(page);
  if (size > LARGE_PAGE) {
    note(
      `The page is ${Math.round(size / MEGABYTE)} MB, so a browser will take a while and several times that much memory to open it.`,
    );
  }
  print(page);
  if (flags.open) openInBrowser(page);
}

export function addView(program: Command): void {
  defineCommand(program, "view", {
    summary: "write the viewer as one HTML file with games inside, and open it",
    flags: [
      new Option("--at <seq>", "open at this move (default: the first failure, or else the start)").argParser(
        numberIn("--at", 0),
      ),
      properties(),
      new Option(
        "--code",
        "put the code of --game and --properties in the page, to run there (default: if the game has draw)",
      ),
      new Option("--no-code", "leave that code out"),
      new Option("--odds", "work out the odds now, and put them in the page"),
      maxStates(),
      ...outFlags("the viewer"),
      new Option("--no-open", "do not open a browser"),
      ...logFlags(),
      ...transcriptFlags(),
    ],
    examples: ["dicetrace view game.jsonl --at 12", "dicetrace view output.txt --board input.txt"],
  })
    .argument("[files...]", "logs or transcripts; - for standard input")
    .action(view);
}
