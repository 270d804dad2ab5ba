import fs from "node:fs";
import { basename, dirname } from "node:path";
import { freshSeed } from "@dicetrace/engine";
import { LogReader, linesOf, textOf } from "@dicetrace/log";
import type { EmbeddedLog, LiveStatus } from "@dicetrace/page";
import { type Command, Option } from "commander";
import { openInBrowser } from "../browser.ts";
import { defineCommand, gameArgument, numberIn, properties, seed } from "../flags.ts";
import { gameNamed, isModulePath } from "../games.ts";
import { Input } from "../input.ts";
import { refuseUnlessFile } from "../modules.ts";
import { note, print, warn } from "../output.ts";

type Flags = { properties?: string; seed?: number; port?: number; open: boolean };

/** Throws unless the file begins as a log. */
function logAt(path: string): EmbeddedLog {
  const input = new Input(path);
  const text = textOf(input.lines());
  new LogReader(linesOf(text), { file: input.name });
  return { name: basename(input.name), text };
}

function tell({ problem, check }: LiveStatus): void {
  if (problem) note(`error: ${problem}`, "red");
  else if (check?.outcome === "running") note("Loaded. Checking…", "dim");
  else if (check) note(`check: ${check.summary}`, check.outcome === "passed" ? "green" : "red");
  if (check?.outcome === "passed") for (const { text } of check.warnings) warn(text);
}

async function dev(name: string, paths: string[], flags: Flags): Promise<void> {
  // A module that does not load is shown in the page, and can be mended. A wrong name cannot.
  if (isModulePath(name)) refuseUnlessFile(name);
  else await gameNamed(name);
  if (flags.properties !== undefined) refuseUnlessFile(flags.properties);
  const logs = paths.map(logAt);
  const { serve } = await import("../dev/server.ts");
  await serve({
    sources: {
      game: name,
      properties: flags.properties,
      folder: isModulePath(name) ? dirname(fs.realpathSync(name)) : "",
    },
    logs,
    seed: flags.seed ?? freshSeed(),
    port: flags.port,
    onStatus: tell,
    onListening(address) {
      print(address);
      note("Save the game or its properties, and the page follows. Ctrl-C ends this.");
      if (flags.open) openInBrowser(address);
    },
  });
}

export function addDev(program: Command): void {
  defineCommand(program, "dev", {
    summary: "serve the viewer, and at each save decide the open game again and check the rules",
    flags: [
      properties(),
      seed("the seed of the game that it plays, and of its checks (default: a fresh one)"),
      new Option(
        "--port <n>",
        "the port on 127.0.0.1; 0 takes any (default: the first free one from 5173)",
      ).argParser(numberIn("--port", 0, 65535)),
      new Option("--no-open", "do not open a browser"),
    ],
    examples: ["dicetrace dev ludo.ts", "dicetrace dev ludo.ts game.jsonl --properties mine.ts"],
  })
    .argument(...gameArgument)
    .argument("[logs...]", "the games to open (default: one that it plays)")
    .action(dev);
}
