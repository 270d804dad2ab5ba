// `audit --module`: calls the functions of someone's own implementation.
import { counted, type Game } from "@dicetrace/engine";
import { keepFailure } from "@dicetrace/page/node";
import type { Disagreement } from "@dicetrace/testkit";
import { moduleOf } from "../games.ts";
import { logWords, viewCommand } from "../hints.ts";
import { loadDefault } from "../modules.ts";
import { OutFiles } from "../out-files.ts";
import { withProgress } from "../output.ts";
import { setupInput } from "../setup-flags.ts";
import { DEFAULT_TIMEOUT, type RunFlags } from "./programs.ts";
import { type ProgramReport, printProgram, type ReportedFinding } from "./report.ts";

/** A program that prints each move would print a hundred thousand lines. `console.error` still shows. */
async function withoutPrinting<T>(work: () => Promise<T>): Promise<T> {
  const { log, info } = console;
  Object.assign(console, { log() {}, info() {} });
  try {
    return await work();
  } finally {
    Object.assign(console, { log, info });
  }
}

export async function auditModule(game: Game, path: string, flags: RunFlags): Promise<ProgramReport> {
  const { assertImplementation, auditImplementation, gameInWords, headlineOf } = await import(
    "@dicetrace/testkit"
  );
  const { games: runs, timeout = DEFAULT_TIMEOUT, seed = 0 } = flags;
  const setup = await setupInput(game, flags, seed);
  const { disagreements, ...tried } = await withoutPrinting(async () => {
    const implementation = await loadDefault(path, assertImplementation);
    return withProgress(`Auditing ${path}`, (report) => {
      const onProgress = (calls: number) => report(counted(calls, "call"));
      return auditImplementation(game, implementation, { setup, seed, runs, timeout, onProgress });
    });
  });

  const out = new OutFiles();
  function findingOf(disagreement: Disagreement): ReportedFinding {
    const { kind, log, failure, wrongScore } = disagreement;
    const logPath = out.saveLog(`audit-${wrongScore?.box ?? (failure.rule || kind)}`, log);
    keepFailure(logPath, log, failure);
    return {
      kind,
      rule: failure.rule || null,
      message: headlineOf(disagreement),
      view: viewCommand([logPath], failure.seq, logWords({ game: moduleOf(game) })),
      moves: log.moves.length,
      ...(wrongScore ?? { details: gameInWords(game, log) }),
    };
  }
  const program = { name: path, ...tried, fits: [], findings: disagreements.map(findingOf) };
  if (!flags.json) printProgram(game, program);
  return program;
}
