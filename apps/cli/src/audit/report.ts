// How `audit` tells what it found, whether it ran a program or called a module.
import { columns, counted, type Game, grouped, indented, listed } from "@dicetrace/engine";
import type { FindingKind } from "@dicetrace/parts";
import { citation } from "../hints.ts";
import { print, printJson } from "../output.ts";

/** All of a finding but `details` goes into the JSON, with any fields that a kind of audit adds. */
export interface ReportedFinding {
  kind: FindingKind;
  rule: string | null;
  message: string;
  /** The command that opens the game that shows it, and that game's length. */
  view?: string;
  moves?: number;
  /** Lines to print between the rule and the view command. */
  details?: string[];
}

export interface ProgramReport {
  name: string;
  /** The template of a program's input. */
  input?: string | null;
  games: number;
  moves: number;
  /** How many moves showed each edge case that was looked for. */
  cases: Record<string, number>;
  /** The smallest sets of house rules that would make it right. */
  fits: string[][];
  findings: ReportedFinding[];
  /** What else was tried or noticed, a sentence each. */
  notes: string[];
}

/** 2 if it could not be started or read, unless that is not all that is wrong with it. */
function exitCodeOf({ findings, moves }: ProgramReport): number {
  const isUnusable = ({ kind }: ReportedFinding) =>
    kind === "unreadable" || (kind === "crash" && moves === 0);
  if (findings.length === 0) return 0;
  return findings.every(isUnusable) ? 2 : 1;
}

function resultOf(program: ProgramReport): string {
  return ["ok", counted(program.findings.length, "finding"), "not audited"][exitCodeOf(program)]!;
}

const fitsInWords = (fits: string[][]) =>
  listed(
    fits.map((set) => set.map((rule) => `--rule ${rule}`).join(" ")),
    "or",
  );

function printFinding(game: Game, { message, rule, details = [], view }: ReportedFinding): void {
  const [headline = "", ...more] = message.split("\n");
  print("");
  print(headline, "red");
  print(
    indented([
      ...more,
      ...(rule ? [citation(game, rule)] : []),
      ...details,
      ...(view ? [`view it: ${view}`] : []),
    ]),
  );
}

/** A pass says nothing about the cases that no game met, so those are named too. */
function caseLines(cases: Record<string, number>): string[] {
  const counts = Object.entries(cases);
  const met = counts.filter(([, count]) => count > 0).map(([name, count]) => `${name} ×${grouped(count)}`);
  const unmet = counts.filter(([, count]) => count === 0).map(([name]) => name);
  if (counts.length === 0) return [];
  return [
    `Edge cases exercised: ${met.join(", ") || "none"}`,
    `Not exercised: ${unmet.join(", ") || "none"}`,
  ];
}

export function printProgram(game: Game, program: ProgramReport): void {
  const { name, games, moves, findings, fits, cases, notes } = program;
  const extent = moves > 0 ? ` in ${counted(games, "game")} (${counted(moves, "move")})` : "";
  print(`${name}: ${resultOf(program)}${extent}`, findings.length === 0 ? "green" : "bold");
  for (const finding of findings) printFinding(game, finding);
  const rest = [
    ...(fits.length > 0 ? [`Its moves would all be right under ${fitsInWords(fits)}.`] : []),
    ...(moves > 0 ? caseLines(cases) : []),
    ...notes,
  ];
  print(findings.length > 0 && rest.length > 0 ? ["", ...rest] : rest);
}

function tableOf(programs: readonly ProgramReport[]): string[] {
  const rows = programs.map((program) => [
    program.name,
    resultOf(program),
    grouped(program.games),
    grouped(program.moves),
    [...new Set(program.findings.map(({ rule, kind }) => rule ?? kind))].join(", "),
  ]);
  return columns([["program", "result", "games", "moves", "what is wrong"], ...rows], [2, 3]);
}

function jsonOf({ name, findings, ...rest }: ProgramReport): object {
  const bare = findings.map(({ details: _details, ...finding }) => finding);
  return { name, ok: findings.length === 0, ...rest, findings: bare };
}

/** Ends the command with the worst program's exit code. In words, each program has been printed already. */
export function conclude(programs: readonly ProgramReport[], json: boolean | undefined): void {
  const exitCode = Math.max(...programs.map(exitCodeOf));
  process.exitCode = exitCode;
  if (json) printJson({ ok: exitCode === 0, programs: programs.map(jsonOf) });
  else if (programs.length > 1) print(tableOf(programs));
}
