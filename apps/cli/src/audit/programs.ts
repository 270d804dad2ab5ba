// `audit GAME --run COMMAND`: the game chooses what to try, and this runs it and keeps the evidence.
import { counted, type Game, grouped, InputError, indented } from "@dicetrace/engine";
import { textOf } from "@dicetrace/log";
import { type AuditOptions, type Finding, partsOf } from "@dicetrace/parts";
import { viewCommand } from "../hints.ts";
import { hostFor } from "../host.ts";
import { Input } from "../input.ts";
import { OutFiles } from "../out-files.ts";
import { print, withProgress } from "../output.ts";
import { type SetupFlags, typedSetup } from "../setup-flags.ts";
import { type ProgramReport, printProgram, type ReportedFinding } from "./report.ts";
import { ShellProgram } from "./shell-program.ts";

export interface RunFlags extends SetupFlags {
  input?: string;
  line?: string[];
  games?: number;
  timeout?: number;
  seed?: number;
  json?: boolean;
}

export const DEFAULT_TIMEOUT = 10;

/** Shared by all the programs of one audit. */
const FALSE_ALARM = 1 / 2_000_000;

function templateIn(path: string): AuditOptions["template"] {
  const input = new Input(path);
  return { name: input.name, text: textOf(input.lines()) };
}

/** Saves the run that shows a finding. */
function withEvidence({ example, ...finding }: Finding, patterns: readonly string[]): ReportedFinding {
  if (!example) return finding;
  const save = (part: "input" | "output") =>
    new OutFiles().save(`audit-${finding.rule ?? finding.kind}-${part}`, ".txt", [example[part]]);
  const input = save("input");
  const output = save("output");
  const files = `given ${input}, it printed ${output}`;
  if (!example.game) return { ...finding, details: [files] };

  const { setup, moves, lines } = example.game;
  const setupWords = setup.flatMap(([field, value]) => [`--${field}`, value]);
  return {
    ...finding,
    moves,
    view: viewCommand([output], moves, [...setupWords, ...patterns.flatMap((line) => ["--line", line])]),
    details: [
      `board: ${setupWords.join(" ")}`,
      `shortest game, ${counted(moves, "move")}:`,
      ...indented(lines),
      files,
    ],
  };
}

export async function auditPrograms(
  game: Game,
  commands: string[],
  flags: RunFlags,
): Promise<ProgramReport[]> {
  const audit = await partsOf(game).audit?.();
  if (!audit) {
    throw new InputError(
      `--run has no tests for programs that play ${game.title}. Use --module, which takes any game.`,
    );
  }
  if (commands.some((command) => command.trim() === "")) throw new InputError("--run needs a command.");
  const { line: patterns = [], games, timeout = DEFAULT_TIMEOUT, seed = 0 } = flags;
  const options: AuditOptions = {
    ...typedSetup(game, flags, seed),
    template: flags.input === undefined ? undefined : templateIn(flags.input),
    patterns,
    games,
    falseAlarm: FALSE_ALARM / commands.length,
  };
  const auditor = audit.auditor(game, options, hostFor(game));

  const reports: ProgramReport[] = [];
  for (const name of commands) {
    const { findings, notes, rolls, ...counts } = await withProgress(`Auditing ${name}`, (report) =>
      auditor(new ShellProgram(name, timeout), report),
    );
    const dice = `The dice were tested on ${counted(rolls, "roll")}. An audit accuses fair dice less than once in ${grouped(1 / FALSE_ALARM)} times.`;
    const program = {
      name,
      ...counts,
      findings: findings.map((finding) => withEvidence(finding, patterns)),
      notes: rolls > 0 ? [...notes, dice] : notes,
    };
    reports.push(program);
    if (flags.json) continue;
    printProgram(game, program);
    if (commands.length > 1) print("");
  }
  return reports;
}
