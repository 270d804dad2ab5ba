import { InputError, type Property } from "@dicetrace/engine";
import { LogDamage } from "@dicetrace/log";
import { faultOfDamage } from "@dicetrace/replay";
import type { DiceTally } from "@dicetrace/transcripts";
import type { Command } from "commander";
import { defineCommand, json, type LogFlags, logFlags, properties } from "../flags.ts";
import { withFoldersOpened } from "../folders.ts";
import { fileWord, logWords, viewCommand } from "../hints.ts";
import { Input } from "../input.ts";
import { loadProperties } from "../modules.ts";
import { Opener, sniff, type TranscriptFlags, transcriptFlags, transcriptWords } from "../opener.ts";
import { note } from "../output.ts";
import { setupFiles, setupWords } from "../setup-flags.ts";
import { type Result, Verdicts } from "../verdicts.ts";
import { verifyLog, verifyTable, verifyTranscript } from "../verifying.ts";

type Flags = LogFlags & TranscriptFlags & { properties?: string; json?: boolean };

interface Call {
  flags: Flags;
  opener: Opener;
  properties: readonly Property[];
  dice: DiceTally;
}

/** Adds the command that shows a fault, unless the input is a pipe of which no copy can be kept. */
function withView(result: Result, input: Input, flags: Flags, more: readonly string[]): Result {
  const { fault } = result.verdict;
  if (!fault) return result;
  const properties = flags.properties === undefined ? [] : ["--properties", fileWord(flags.properties)];
  try {
    const view = viewCommand([input.lastingPath()], fault.seq, [...more, ...logWords(flags), ...properties]);
    return { ...result, verdict: { ...result.verdict, view } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    note(`No copy of the input is kept for the viewer: ${error.message}`);
    return result;
  }
}

async function verifyFile(input: Input, { flags, opener, properties, dice }: Call): Promise<Result> {
  const { isLog, lines } = sniff(input);
  if (isLog) {
    const log = opener.log(input, lines);
    if (setupWords(flags).length > 0)
      note(`${input.name} is a log, and is held to its own setup. To try other rules on it, use diff.`);
    return withView(verifyLog(log, properties, dice), input, flags, []);
  }
  const checked = await opener.check(input, lines);
  if (checked.kind === "table") return verifyTable(checked);
  return withView(verifyTranscript(checked, properties, dice), input, flags, transcriptWords(flags));
}

/** One file that cannot be used does not keep the others from being checked. */
function resultOfError(error: unknown): Result {
  if (error instanceof LogDamage) return { verdict: { fault: faultOfDamage(error) } };
  if (error instanceof InputError) return { verdict: { error: { message: error.message } } };
  throw error;
}

async function verify(paths: string[], flags: Flags): Promise<void> {
  const namedByFlags = [...setupFiles(flags), flags.game ?? [], flags.properties ?? []].flat();
  const inputs = withFoldersOpened(paths, namedByFlags).map((path) => new Input(path));
  const opener = await Opener.for(flags);
  const properties = await loadProperties(flags.properties);
  const verdicts = new Verdicts(flags.json);
  for (const input of inputs) {
    const result = await verifyFile(input, { flags, opener, properties, dice: verdicts.dice }).catch(
      resultOfError,
    );
    verdicts.add(input, result);
  }
  verdicts.conclude();
}

export function addVerify(program: Command): void {
  defineCommand(program, "verify", {
    summary: "decide every move of logs or transcripts again, and name the first line that breaks a rule",
    flags: [properties(), json(), ...logFlags(), ...transcriptFlags()],
    examples: [
      "dicetrace verify game.jsonl",
      "their-program | dicetrace verify - --board input.txt",
      "dicetrace verify runs/ --board classic --line '{name} got {roll}, now {to}'",
      "dicetrace verify scores.csv",
    ],
  })
    .argument("<files...>", "logs, transcripts, score tables or folders of them; - for standard input")
    .action(verify);
}
