// How `verify` and `import` tell what they found.
import { counted, type Game, indented, located, type Setup } from "@dicetrace/engine";
import { type Failure, failureDetails, type Verdict } from "@dicetrace/replay";
import { DiceTally, type TranscriptVerdict } from "@dicetrace/transcripts";
import { CaseCoverage } from "./case-coverage.ts";
import { citation } from "./hints.ts";
import { note, print, printJson, warn } from "./output.ts";

/** One file's entry in the JSON. */
export interface FileVerdict extends Verdict, Partial<Omit<TranscriptVerdict, keyof Verdict>> {
  file: string;
  /** The command that opens the file at its fault. */
  view?: string;
  /** Why the file could not be checked. */
  error?: { message: string };
  /** How many rows a table has. */
  rows?: number;
  /** What `import` wrote. */
  log?: string;
}

/** What was found in a file, with what only the terminal shows. */
export interface Result {
  verdict: Partial<FileVerdict>;
  game?: Game;
  setup?: Setup;
  failure?: Failure;
  table?: string[];
}

const NOTHING_CHECKED = { ok: false, moves: 0, over: false, fault: null, fits: [], assumed: [], cases: {} };

/** The chance that fair dice get a warning, in one call. */
const FALSE_ALARM = 1e-6;

function printVerdict(
  { ok, moves, over, fault, view, rows }: FileVerdict,
  name: string,
  { game, setup, failure, table }: Result,
): void {
  const extent =
    rows === undefined
      ? `${counted(moves, "move")}, ${over ? "finished" : "unfinished"}`
      : counted(rows, "row");
  if (ok) print(`${name}: ok, ${extent}`, "green");
  if (fault) {
    const message = `fault${fault.seq > 0 ? ` at move ${fault.seq}` : ""}: ${fault.message}`;
    print(located({ file: name, line: fault.line, message }), "red");
    const details = game && setup && failure ? failureDetails(game, setup, failure) : [];
    print(indented([citation(game, fault.rule), ...details, ...(view ? [`view it: ${view}`] : [])]));
  }
  if (table) print(indented(table));
}

/** The verdicts of one command: each is told as it comes, and their sum at the end. */
export class Verdicts {
  readonly dice = new DiceTally();
  readonly #files: FileVerdict[] = [];
  readonly #cases = new CaseCoverage();
  /** A wrong board or flag gives every file the same error, which is told once. */
  readonly #errors = new Set<string>();
  readonly #json: boolean;

  constructor(json = false) {
    this.#json = json;
  }

  add({ path, name }: { path: string; name: string }, result: Result): void {
    const verdict = { file: path, ...NOTHING_CHECKED, ...result.verdict };
    const { notes = [], warnings = [], error, cases } = verdict;
    this.#files.push(verdict);
    if (result.game && result.setup) this.#cases.add(result.game, result.setup, cases);
    note(notes);
    for (const warning of warnings) warn(warning);
    if (error && !this.#errors.has(error.message) && !this.#json) note(`error: ${error.message}`, "red");
    if (error) this.#errors.add(error.message);
    if (!this.#json) printVerdict(verdict, name, result);
  }

  /** Ends the command with the worst file's exit code. */
  conclude(): void {
    const files = this.#files;
    const good = files.filter((file) => file.ok).length;
    const ok = good === files.length;
    const dice = this.dice.report(FALSE_ALARM);
    const error = this.#errors.size > 0 ? { message: [...this.#errors].join("\n") } : undefined;
    if (this.#json) printJson({ ok, cases: this.#cases.counts, dice, files, error });
    else
      print([
        ...(files.length > 1 ? [`${good} of ${files.length} files are ok.`] : []),
        ...this.#cases.lines(),
      ]);
    for (const warning of dice.warnings) warn(warning);
    process.exitCode = error ? 2 : Number(!ok);
  }
}
