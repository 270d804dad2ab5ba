// The thread that runs a command. supervisor.ts says why there is one.
import { messageOf } from "@dicetrace/engine";
import { CommanderError } from "commander";
import { whereThrown } from "./modules.ts";
import { note, printJson, takeOverStreams } from "./output.ts";
import { createProgram } from "./program.ts";
import { ifInterrupted } from "./supervised.ts";

const words = process.argv.slice(2);
const json = words.includes("--json");

function fail(error: unknown): void {
  const message = messageOf(error).replace(/^error: /, "") + whereThrown(error);
  process.exitCode = 2;
  note(`error: ${message}`, "red");
  if (process.env.DICETRACE_DEBUG && error instanceof Error) note(error.stack ?? "");
  try {
    if (json) printJson({ error: { message } });
  } catch (outputError) {
    note(`error: ${messageOf(outputError)}`, "red");
  }
}

takeOverStreams(json);
ifInterrupted({ json: json ? { error: { message: "interrupted" } } : undefined });
// A user's module can throw from a timer, or leave a promise rejected.
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});

try {
  await createProgram(words).parseAsync(words.length > 0 ? words : ["demo"], { from: "user" });
} catch (error) {
  // Commander also throws to say that it has shown the help or the version.
  if (!(error instanceof CommanderError && error.exitCode === 0)) fail(error);
}
