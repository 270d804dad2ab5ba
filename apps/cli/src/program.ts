import { Command } from "commander";
import { description, version } from "../../../package.json" with { type: "json" };
import { addAnalyze } from "./commands/analyze.ts";
import { addAudit } from "./commands/audit.ts";
import { addCheck } from "./commands/check.ts";
import { addDemo } from "./commands/demo.ts";
import { addDev } from "./commands/dev.ts";
import { addDiff } from "./commands/diff.ts";
import { addFind } from "./commands/find.ts";
import { addFork } from "./commands/fork.ts";
import { addImport } from "./commands/import.ts";
import { addPlay } from "./commands/play.ts";
import { addReplay } from "./commands/replay.ts";
import { addResume } from "./commands/resume.ts";
import { addReview } from "./commands/review.ts";
import { addRules } from "./commands/rules.ts";
import { addSimulate } from "./commands/simulate.ts";
import { addVerify } from "./commands/verify.ts";
import { addView } from "./commands/view.ts";
import { refuseFlagAsValue } from "./flags.ts";
import { note, print } from "./output.ts";

const COMMANDS = [
  addDemo,
  addPlay,
  addResume,
  addReplay,
  addView,
  addVerify,
  addImport,
  addRules,
  addFork,
  addDiff,
  addFind,
  addCheck,
  addDev,
  addAudit,
  addAnalyze,
  addSimulate,
  addReview,
];

export function createProgram(words: readonly string[]): Command {
  const program = new Command("dicetrace")
    .description(`${description}.`)
    .version(version)
    .exitOverride()
    .hook("preSubcommand", (_, command) => refuseFlagAsValue(command, words))
    .configureOutput({
      writeOut: (text) => print(text.trimEnd()),
      writeErr: (text) => note(text.trimEnd()),
      // The entry point prints every error, in one way.
      outputError: () => {},
    })
    .addHelpText(
      "after",
      "\nExit codes: 0 all is well, 1 a fault was found, 2 the call or an input cannot be used.\n\nExample:\n  dicetrace play snakes --auto",
    );
  for (const add of COMMANDS) add(program);
  return program;
}
