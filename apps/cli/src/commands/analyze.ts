import { InputError, resolveSetup } from "@dicetrace/engine";
import type { Command } from "commander";
import { defineCommand, gameArgument, json, type SetupFlags, seed, setupFlags } from "../flags.ts";
import { gameNamed, setupInput } from "../games/index.ts";
import { print, printJson } from "../output.ts";

async function analyze(name: string, flags: SetupFlags & { seed?: number; json?: boolean }): Promise<void> {
  const entry = await gameNamed(name);
  if (!entry.analyze)
    throw new InputError(`there are no exact odds for ${entry.game.title}. Use simulate for an estimate.`);
  const seed = flags.seed ?? 0;
  const report = await entry.analyze(resolveSetup(entry.game, await setupInput(entry, flags, seed), seed));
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
