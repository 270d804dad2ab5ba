import { parse } from "node:path";
import { counted, InputError } from "@dicetrace/engine";
import type { Command } from "commander";
import { defineCommand, json, type OutFlags, outFlags, seed, strict } from "../flags.ts";
import { viewCommand } from "../hints.ts";
import { hostFor } from "../host.ts";
import { Input } from "../input.ts";
import type { TranscriptFlags } from "../opener.ts";
import { Opener, sniff } from "../opener.ts";
import { OutFiles } from "../out-files.ts";
import { note } from "../output.ts";
import { setupFlags } from "../setup-flags.ts";
import { conclude, tellFile } from "../verdicts.ts";

type Flags = TranscriptFlags & OutFlags & { json?: boolean };

async function importTranscript(path: string, flags: Flags): Promise<void> {
  const input = new Input(path);
  const out = new OutFiles(flags);
  const { isLog, lines } = sniff(input);
  if (isLog) throw new InputError("this is a log already, not a transcript.", { file: input.name });
  const examined = await (await Opener.for(flags)).transcript(input, lines);
  const { game } = examined;
  const log = out.saveLog(parse(input.name).name, examined);
  const { notes, ...verdict } = examined.verdict(hostFor(game).nameOf);
  const file = { file: path, ...verdict, log, view: viewCommand([log], verdict.moves) };
  note([...notes, `${log} holds ${counted(verdict.moves, "move")}${verdict.ok ? "" : ", up to the fault"}.`]);
  if (!flags.json) tellFile(file, input.name, game);
  conclude([file], flags.json);
}

export function addImport(program: Command): void {
  defineCommand(program, "import", {
    summary: "turn a transcript into a log, as far as its first fault",
    flags: [...outFlags("the log"), json(), ...setupFlags(), strict(), seed("the seed of a random board")],
    examples: ["dicetrace import output.txt --board input.txt --out game.jsonl"],
  })
    .argument("<transcript>", "a transcript, or - for standard input")
    .action(importTranscript);
}
