import { type Game, InputError, type Property } from "@dicetrace/engine";
import { type Line, LogDamage } from "@dicetrace/log";
import { faultOfDamage, Verifier } from "@dicetrace/replay";
import type { Command } from "commander";
import { defineCommand, json, type LogFlags, logFlags, properties, seed, strict } from "../flags.ts";
import { logWords, viewCommand } from "../hints.ts";
import { hostFor } from "../host.ts";
import { Input } from "../input.ts";
import { loadProperties } from "../modules.ts";
import type { TranscriptFlags } from "../opener.ts";
import { Opener, sniff, warnIfTorn } from "../opener.ts";
import { note } from "../output.ts";
import { setupFlags, setupWords } from "../setup-flags.ts";
import { conclude, type FileVerdict, tellFile } from "../verdicts.ts";

type Flags = LogFlags & TranscriptFlags & { properties?: string; json?: boolean };

interface Task {
  input: Input;
  lines: Iterable<Line>;
  opener: Opener;
  properties: Property[];
  flags: Flags;
}

type Found = Partial<FileVerdict> & { game?: Game; viewWords?: string[] };

function verifyLog({ input, lines, opener, properties, flags }: Task): Found {
  const { game, reader } = opener.log(input, lines);
  if (setupWords(flags).length > 0)
    note(`${input.name} is a log, and is held to its own setup. To try other rules on it, use diff.`);
  const [recorded, current] = [reader.header.rulesVersion, game.rulesVersion];
  if (recorded !== current)
    note(
      `${input.name} was recorded under rulesVersion ${recorded}, and is decided under rulesVersion ${current}.`,
    );
  const verdict = new Verifier(game, reader, properties).finish();
  warnIfTorn(reader);
  return { ...verdict, game, viewWords: logWords(flags) };
}

async function verifyTranscript({ input, lines, opener, properties, flags }: Task): Promise<Found> {
  const examined = await opener.transcript(input, lines);
  const { game } = examined;
  const byProperties = properties.length > 0 ? new Verifier(game, examined, properties).finish() : undefined;
  const { notes, ...verdict } = examined.verdict(hostFor(game).nameOf);
  note(notes);
  const viewWords = [
    ...setupWords(flags),
    ...(flags.strict ? ["--strict"] : []),
    ...(flags.seed === undefined ? [] : ["--seed", `${flags.seed}`]),
  ];
  return {
    ...verdict,
    ...(byProperties?.fault && { ...byProperties, fits: [] }),
    game,
    viewWords,
  };
}

async function examine(task: Omit<Task, "lines">): Promise<Found> {
  try {
    const { isLog, lines } = sniff(task.input);
    return isLog ? verifyLog({ ...task, lines }) : await verifyTranscript({ ...task, lines });
  } catch (error) {
    if (error instanceof LogDamage) return { fault: faultOfDamage(error) };
    if (error instanceof InputError) return { error: { message: error.message } };
    throw error;
  }
}

/** No command opens a log whose header is damaged, or piped input of which no copy can be kept. */
function viewOf(input: Input, { fault, viewWords }: Found): string | undefined {
  try {
    return fault && viewWords ? viewCommand([input.lastingPath()], fault.seq, viewWords) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    note(`No copy of the input is kept for the viewer: ${error.message}`);
    return undefined;
  }
}

async function verify(paths: string[], flags: Flags): Promise<void> {
  const [opener, properties] = [await Opener.for(flags), await loadProperties(flags.properties)];
  const files: FileVerdict[] = [];
  for (const input of paths.map((path) => new Input(path))) {
    const found = await examine({ input, opener, properties, flags });
    const { game, viewWords: _words, ...verdict } = found;
    const nothing = { ok: false, moves: 0, over: false, fault: null, fits: [], assumed: [], cases: {} };
    files.push({ file: input.path, ...nothing, ...verdict, view: viewOf(input, found) });
    if (!flags.json) tellFile(files.at(-1)!, input.name, game);
  }
  conclude(files, flags.json);
}

export function addVerify(program: Command): void {
  defineCommand(program, "verify", {
    summary: "decide every move of logs or transcripts again, and name the first line that breaks a rule",
    flags: [
      properties(),
      json(),
      ...logFlags(),
      ...setupFlags(),
      strict(),
      seed("the seed of a transcript's random board"),
    ],
    examples: ["dicetrace verify game.jsonl", "their-program | dicetrace verify - --board input.txt"],
  })
    .argument("<files...>", "logs or transcripts; - for standard input")
    .action(verify);
}
