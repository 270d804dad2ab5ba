import { InputError, type Move } from "@dicetrace/engine";
import { oddsOf } from "@dicetrace/parts";
import { Verifier } from "@dicetrace/replay";
import type { Command } from "commander";
import { defineCommand, json, type LogFlags, logFlags, maxStates } from "../flags.ts";
import { keepHeapSmall } from "../heap.ts";
import { hostFor } from "../host.ts";
import { Input } from "../input.ts";
import { Opener, warnIfTorn } from "../opener.ts";
import { print, printJson } from "../output.ts";

async function review(path: string, flags: LogFlags & { json?: boolean; maxStates?: number }): Promise<void> {
  const { game, reader, replayer } = (await Opener.for(flags)).log(new Input(path));
  const odds = await oddsOf(game);
  keepHeapSmall();
  const verifier = new Verifier(game, reader);
  const moves: Move[] = [];
  for (const move of replayer.through()) {
    verifier.add(move);
    if (verifier.fault) {
      throw new InputError(
        `only a game that keeps the rules has odds, and move ${move.seq} does not: ${verifier.fault.message}`,
        reader.place,
      );
    }
    moves.push(move);
  }
  warnIfTorn(reader);
  const report = odds.review(replayer.setup, moves, hostFor(game, flags));
  if (flags.json) printJson(report.json);
  else print(report.lines());
}

export function addReview(program: Command): void {
  defineCommand(program, "review", {
    summary: "show what each move did to the odds: luck, and the cost of each choice",
    flags: [maxStates(), json(), ...logFlags()],
    examples: ["dicetrace review game.jsonl"],
  })
    .argument("<log>", "a log, or - for standard input")
    .action(review);
}
