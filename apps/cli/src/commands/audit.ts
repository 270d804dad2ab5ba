import { InputError, quote } from "@dicetrace/engine";
import { type Command, Option } from "commander";
import { auditModule } from "../audit/module.ts";
import { auditPrograms, DEFAULT_TIMEOUT, type RunFlags } from "../audit/programs.ts";
import { conclude } from "../audit/report.ts";
import { defineCommand, gameArgument, json, line, numberIn, repeated, seed } from "../flags.ts";
import { gameNamed } from "../games.ts";
import { setupFlags } from "../setup-flags.ts";

type Flags = RunFlags & { run?: string[]; module?: string[] };

const LONGEST_TIMEOUT = 86_400;

function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= LONGEST_TIMEOUT) return value;
  throw new InputError(`--timeout takes seconds, above 0 and up to a day, not ${quote(text)}.`);
}

async function audit(name: string, flags: Flags): Promise<void> {
  const game = await gameNamed(name);
  if (!flags.run && !flags.module) throw new InputError("say what to audit: --run COMMAND or --module FILE.");
  const programs = flags.run ? await auditPrograms(game, flags.run, flags) : [];
  for (const path of flags.module ?? []) programs.push(await auditModule(game, path, flags));
  conclude(programs, flags.json);
}

export function addAudit(program: Command): void {
  defineCommand(program, "audit", {
    summary: "hold your own implementation to a game's rules; it runs with your rights, in no sandbox",
    flags: [
      new Option("--run <command>", "a program that plays a game and prints it; repeatable").argParser(
        repeated,
      ),
      new Option("--module <file>", "a module with start(setup) or score(dice, box); repeatable")
        .argParser(repeated)
        .conflicts(["run", "input", "line"]),
      new Option(
        "--input <file>",
        "a template for its standard input (default: the usual layouts are tried)",
      ),
      line(),
      new Option("--games <n>", "how many games (default: as many as the tests need)").argParser(
        numberIn("--games", 1),
      ),
      new Option("--timeout <seconds>", `how long each run may take (default: ${DEFAULT_TIMEOUT})`).argParser(
        seconds,
      ),
      ...setupFlags(),
      seed("the seed of what dicetrace chooses"),
      json(),
    ],
    examples: [
      "dicetrace audit snakes --run 'java Main'",
      "dicetrace audit snakes --run 'python3 game.py' --board classic",
      "dicetrace audit yahtzee --module mine.ts",
    ],
  })
    .argument(...gameArgument)
    .action(audit);
}
