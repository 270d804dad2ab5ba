import { parse } from "node:path";
import { counted, InputError } from "@dicetrace/engine";
import type { Command } from "commander";
import { defineCommand, gameFlag, json, type LogFlags, type OutFlags, outFlags } from "../flags.ts";
import { logWords, viewCommand } from "../hints.ts";
import { Input } from "../input.ts";
import { Opener, sniff, type TranscriptFlags, transcriptFlags } from "../opener.ts";
import { OutFiles } from "../out-files.ts";
import { note } from "../output.ts";
import { Verdicts } from "../verdicts.ts";
import { countedMoves, resultOf } from "../verifying.ts";

type Flags = TranscriptFlags & LogFlags & OutFlags & { json?: boolean };

async function importTranscript(path: string, flags: Flags): Promise<void> {
  const input = new Input(path);
  const out = new OutFiles(flags);
  const { isLog, lines } = sniff(input);
  if (isLog) throw new InputError("this is a log already, not a transcript.", { file: input.name });
  const opener = await Opener.for(flags);
  const transcript = await opener.transcript(input, lines);

  const verdicts = new Verdicts(flags.json);
  const log = out.saveLog(parse(input.name).name, {
    header: transcript.header,
    moves: countedMoves(transcript, verdicts.dice),
  });
  const result = resultOf(transcript);
  const { moves, ok } = transcript.verdict();
  note(`${log} holds ${counted(moves, "move")}${ok ? "" : ", up to the fault"}.`);
  const view = viewCommand([log], moves, logWords(flags));
  verdicts.add(input, { ...result, verdict: { ...result.verdict, log, view } });
  verdicts.conclude();
}

export function addImport(program: Command): void {
  defineCommand(program, "import", {
    summary: "turn a transcript into a log, as far as its first fault",
    flags: [...outFlags("the log"), json(), gameFlag(), ...transcriptFlags()],
    examples: ["dicetrace import output.txt --board input.txt --out game.jsonl"],
  })
    .argument("<transcript>", "a transcript, or - for standard input")
    .action(importTranscript);
}
