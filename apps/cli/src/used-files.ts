// Every file that this command reads or writes is entered here, so that no output can be one of the others.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { InputError } from "@dicetrace/engine";
import { identityOf } from "@dicetrace/log/node";

const STANDARD_STREAMS = ["its standard input", "its standard output", "its standard error"];

/** By identity: what each file is to the command. */
const read = new Map<string | undefined, string>();
/** By identity: the name that each file was given. */
const written = new Map<string | undefined, string>();

const inUse = (path: string, use: string) =>
  new InputError(
    `cannot write ${path}: this command uses it for something else (${use}). Choose another name.`,
  );

/** Enters a file that the command reads. `Input` does this; call it for a file that a library opens. */
export function willRead(path: string): void {
  const identity = identityOf(path);
  if (identity === undefined) return;
  const use = `it reads ${path}`;
  const output = written.get(identity);
  if (output !== undefined) throw inUse(output, use);
  read.set(identity, use);
}

/** Enters a file that the command is going to write. */
export function willWrite(path: string): void {
  const identity = identityOf(path);
  if (identity === undefined) return;
  const stream = STANDARD_STREAMS.find((_, fd) => identityOf(fd) === identity);
  const use = read.get(identity) ?? stream;
  if (use !== undefined) throw inUse(path, use);
  if (written.has(identity)) throw inUse(path, `it also writes ${written.get(identity)}`);
  written.set(identity, path);
}

/**
 * Starts to list the code that Node has loaded in this thread, and gives the function that ends the list.
 * Only the debugger can list what a module has imported, and it is slow to start.
 */
export function listModules(): () => string[] {
  const require = createRequire(import.meta.url);
  if (!process.features.inspector) return () => Object.keys(require.cache);
  const { Session }: typeof import("node:inspector") = require("node:inspector");
  const paths: string[] = [];
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params: { url } }) => {
    if (url.startsWith("file:")) paths.push(fileURLToPath(url));
  });
  session.post("Debugger.enable");
  session.post("Debugger.setSkipAllPauses", { skip: true });
  return () => {
    session.disconnect();
    return [...Object.keys(require.cache), ...paths];
  };
}

export function enterLoadedModules(): void {
  // A command that reads no file has loaded no module of the user's.
  if (read.size === 0) return;
  const endList = listModules();
  for (const path of endList()) willRead(path);
}
