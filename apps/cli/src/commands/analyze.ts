import { resolveSetup } from "@dicetrace/engine";
import type { Command } from "commander";
import { defineCommand, gameArgument, json, seed } from "../flags.ts";
import { gameNamed, oddsOf } from "../games.ts";
import { hostFor } from "../host.ts";
import { print, printJson } from "../output.ts";
import { type SetupFlags, setupFlags, setupInput } from "../setup-flags.ts";

async function analyze(name: string, flags: SetupFlags & { seed?: number; json?: boolean }): Promise<void> {
  const game = await gameNamed(name);
  const odds = await oddsOf(game, "Use simulate for an estimate.");
  const seed = flags.seed ?? 0;
  const setup = resolveSetup(game, await setupInput(game, flags, seed), seed);
  const report = odds.analyze(setup, hostFor(game));
  if (flags.json) printJson(report.json);
  else print(report.lines());
}

export function addAnalyze(program: Command): void {
  defineCommand(program, "analyze", {
    summary: "work out a game's exact odds",
    flags: [...setupFlags(), seed("the seed of a random board (default: 0)"), json()],
    examples: [
      "dicetrace analyze snakes --rule finish=bounce",
      "dicetrace analyze yahtzee --rule joker=forced",
    ],
  })
    .argument(...gameArgument)
    .action(analyze);
}
