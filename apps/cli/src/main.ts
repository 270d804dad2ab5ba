#!/usr/bin/env node
import { messageOf } from "@dicetrace/engine";
import { CommanderError } from "commander";
import { whereThrown } from "./modules.ts";
import { note, printJson } from "./output.ts";
import { createProgram } from "./program.ts";

const words = process.argv.slice(2);

// What a user's own module logs must not get into the JSON.
if (words.includes("--json")) globalThis.console = new console.Console(process.stderr);

try {
  await createProgram().parseAsync(words.length > 0 ? words : ["demo"], { from: "user" });
} catch (error) {
  // Commander also throws to say that it has shown the help or the version.
  if (!(error instanceof CommanderError && error.exitCode === 0)) {
    const message = messageOf(error).replace(/^error: /, "") + whereThrown(error);
    note(`error: ${message}`, "red");
    if (process.env.DICETRACE_DEBUG && error instanceof Error) note(error.stack ?? "");
    if (words.includes("--json")) printJson({ error: { message } });
    process.exitCode = 2;
  }
}
