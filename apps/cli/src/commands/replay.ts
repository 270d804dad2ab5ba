import { describeEvent, type Move, moveLines } from "@dicetrace/engine";
import { checkMoveNumber, type Replayer } from "@dicetrace/replay";
import { type Command, Option } from "commander";
import { defineCommand, json, type LogFlags, logFlags, numberIn } from "../flags.ts";
import { Input } from "../input.ts";
import { checkRest, Opener } from "../opener.ts";
import { outputClosed, print, printJson } from "../output.ts";

type Flags = LogFlags & { to?: number; events?: boolean; json?: boolean };

const LINES_PER_BATCH = 1024;

function eventLines({ game, setup }: Replayer, { seq, events }: Move): string[] {
  return events.map((event) => {
    const rule = event.rule === undefined ? "" : `  [${event.rule}]`;
    return `${String(seq).padStart(4)}  ${event.type.padEnd(11)}  ${describeEvent(game, event, setup)}${rule}`;
  });
}

async function replay(path: string, flags: Flags): Promise<void> {
  const log = (await Opener.for(flags)).log(new Input(path));
  const { replayer } = log;
  const lines: string[] = [];
  try {
    for (const move of replayer.through(flags.to)) {
      if (flags.json) continue;
      lines.push(
        ...(flags.events
          ? eventLines(replayer, move)
          : moveLines(replayer.game, move, replayer.setup, replayer.state)),
      );
      if (lines.length >= LINES_PER_BATCH) print(lines.splice(0));
      if (outputClosed()) return;
    }
  } finally {
    print(lines);
  }
  checkMoveNumber("--to", flags.to ?? 0, replayer.moves);
  const summary = structuredClone(replayer.summary);
  checkRest(log);
  if (flags.json) printJson(summary);
}

export function addReplay(program: Command): void {
  defineCommand(program, "replay", {
    summary: "print a game again from its recorded events",
    flags: [
      new Option("--to <seq>", "stop after this move").argParser(numberIn("--to", 0)),
      new Option("--events", "print every event with its rule"),
      json(),
      ...logFlags(),
    ],
    examples: ["dicetrace replay game.jsonl --to 12 --events"],
  })
    .argument("<log>", "a log, or - for standard input")
    .action(replay);
}
