import { basename, parse } from "node:path";
import { InputError } from "@dicetrace/engine";
import { type Line, LogDamage, textOf, writeLog } from "@dicetrace/log";
import { type Exhibit, portraitOf, Replayer } from "@dicetrace/replay";
import { type Command, Option } from "commander";
import { openInBrowser } from "../browser.ts";
import {
  defineCommand,
  type LogFlags,
  logFlags,
  numberIn,
  type OutFlags,
  outFlags,
  seed,
  strict,
} from "../flags.ts";
import { moduleOf } from "../games.ts";
import { Input } from "../input.ts";
import type { TranscriptFlags } from "../opener.ts";
import { Opener, sniff, warnIfTorn } from "../opener.ts";
import { OutFiles } from "../out-files.ts";
import { note, print, warn } from "../output.ts";
import { setupFlags } from "../setup-flags.ts";
import { writeViewer } from "../viewer-file.ts";

type Flags = LogFlags & TranscriptFlags & OutFlags & { at?: number; open: boolean };

/** An exhibit, and the last move that it can open at: a move that is cut off by a fault counts. */
type Prepared = Omit<Exhibit, "name"> & { last: number };

function logExhibit(input: Input, opener: Opener, flags: Flags): Prepared {
  const { reader, game } = opener.reader(input);
  if (!game)
    note(
      `${input.name} is a log of a game that is not built in, so it shows as raw events. Pass --game PATH for more.`,
    );
  let last = 0;
  try {
    for (const move of game ? new Replayer(game, reader).through() : reader.moves) last = move.seq;
    warnIfTorn(reader);
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error;
    warn(`${error.message} The viewer shows the good part, up to move ${last++}.`);
  }
  const text = textOf(input.lines());
  const portrait = game && moduleOf(game) ? portraitOf(game, opener.reader(input).reader) : undefined;
  return { text, ignoreSums: flags.ignoreSums, portrait, last };
}

async function transcriptExhibit(input: Input, lines: Iterable<Line>, opener: Opener): Promise<Prepared> {
  const { examined } = await opener.transcript(input, lines);
  const text = writeLog({ header: examined.header, moves: [...examined.moves] });
  const { fault, notes, moves } = examined.verdict();
  if (fault) warn(`${input.name}:${fault.line}: ${fault.message} The viewer opens there.`);
  return { text, transcript: { fault, notes }, last: fault?.seq ?? moves };
}

async function view(paths: string[], flags: Flags): Promise<void> {
  const inputs = paths.map((path) => new Input(path));
  const out = new OutFiles(flags);
  const opener = await Opener.for(flags);
  const exhibits: Exhibit[] = [];
  let longest = 0;
  for (const input of inputs) {
    const { isLog, lines } = sniff(input);
    const { last, ...exhibit } = isLog
      ? logExhibit(input, opener, flags)
      : await transcriptExhibit(input, lines, opener);
    exhibits.push({ name: basename(input.name), at: flags.at, ...exhibit });
    longest = Math.max(longest, last);
  }
  if ((flags.at ?? 0) > longest)
    throw new InputError(`--at takes a move from 0 to ${longest} here, not ${flags.at}.`);
  const page = writeViewer(exhibits, out, parse(exhibits[0]?.name ?? "viewer").name);
  print(page);
  if (flags.open) openInBrowser(page);
}

export function addView(program: Command): void {
  defineCommand(program, "view", {
    summary: "write the viewer as one HTML file with games inside, and open it",
    flags: [
      new Option("--at <seq>", "open at this move").argParser(numberIn("--at", 0)),
      ...outFlags("the viewer"),
      new Option("--no-open", "do not open a browser"),
      ...logFlags(),
      ...setupFlags(),
      strict(),
      seed("the seed of a transcript's random board"),
    ],
    examples: ["dicetrace view game.jsonl --at 12", "dicetrace view output.txt --board input.txt"],
  })
    .argument("[files...]", "logs or transcripts; - for standard input")
    .action(view);
}
