// How `verify` and `import` tell what they found.
import { addCounts, counted, type Game, indented, located } from "@dicetrace/engine";
import type { Verdict } from "@dicetrace/replay";
import { citation } from "./hints.ts";
import { note, print, printJson } from "./output.ts";

export interface FileVerdict extends Verdict {
  file: string;
  fits: string[][];
  assumed: number[];
  /** The command that opens the file at its fault. */
  view?: string;
  /** Why the file could not be examined. */
  error?: { message: string };
  skipped?: number;
  log?: string;
}

export function tellFile(
  { ok, moves, over, fault, view, error }: FileVerdict,
  name: string,
  game: Game | undefined,
): void {
  if (error) note(`error: ${error.message}`, "red");
  else if (ok) print(`${name}: ok, ${counted(moves, "move")}, ${over ? "finished" : "unfinished"}`, "green");
  if (!fault) return;
  print(
    located({
      file: name,
      line: fault.line,
      message: `fault${fault.seq > 0 ? ` at move ${fault.seq}` : ""}: ${fault.message}`,
    }),
    "red",
  );
  print(indented([citation(game, fault.rule), ...(view ? [`view it: ${view}`] : [])]));
}

/** A pass says nothing about the cases that a game never met, so those are named too. */
function caseLines(cases: Record<string, number>): string[] {
  const counts = Object.entries(cases);
  const met = counts.filter(([, count]) => count > 0).map(([name, count]) => `${name} ×${count}`);
  const unmet = counts.filter(([, count]) => count === 0).map(([name]) => name);
  return counts.length === 0
    ? []
    : [`Edge cases exercised: ${met.join(", ") || "none"}`, `Not exercised: ${unmet.join(", ") || "none"}`];
}

/** Ends the command with the worst file's exit code. */
export function conclude(files: readonly FileVerdict[], json: boolean | undefined): void {
  const [ok, cases] = [files.every((file) => file.ok), addCounts(files.map((file) => file.cases))];
  const errors = files.flatMap((file) => file.error?.message ?? []);
  const good = files.filter((file) => file.ok).length;
  if (json)
    printJson({ ok, cases, files, error: errors.length > 0 ? { message: errors.join("\n") } : undefined });
  else
    print([...(files.length > 1 ? [`${good} of ${files.length} files are ok.`] : []), ...caseLines(cases)]);
  process.exitCode = errors.length > 0 ? 2 : Number(!ok);
}
