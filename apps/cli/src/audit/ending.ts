// How a program that ended by itself did so, from its exit and its standard error.
import { constants } from "node:os";
import { basename } from "node:path";
import type { Ending } from "@dicetrace/parts";

/** Exit codes of the shell's own. */
const CANNOT_RUN = [126, 127];
const FATAL_SIGNALS = ["SIGSEGV", "SIGABRT", "SIGFPE", "SIGBUS", "SIGILL"] as const;
const LONGEST_LINE = 240;

const STACK_TRACE = /^(Exception in thread |Traceback \(most recent call last\)|panic: )/;
const NAMES_AN_ERROR = /^(Exception in thread |panic: |[\w.$]*(Error|Exception)\b)/;
/** Python lists the innermost frame last, and Java and Node first. */
const PYTHON_FRAME = /^File "(?!.*[\\/]lib[\\/])(.+)", line (\d+)/;
const OTHER_FRAME = /^at (?!java\.|jdk\.|.*node:).*?([\w.-]+\.\w+):(\d+)/;

function placeIn(lines: readonly string[]): string {
  const frames = (pattern: RegExp) =>
    lines.map((line) => pattern.exec(line)).filter((frame) => frame !== null);
  const [, file, line] = frames(PYTHON_FRAME).at(-1) ?? frames(OTHER_FRAME)[0] ?? [];
  return file ? ` at ${basename(file)}:${line}` : "";
}

/** An exit code alone is no crash: C's `void main` leaves any. */
export function endingOf(code: number | null, signal: string | null, errors: string): Ending {
  const lines = errors
    .split("\n")
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter(Boolean);
  const telling = lines.findLast((line) => NAMES_AN_ERROR.test(line)) ?? lines.at(-1);
  const complaint = telling ? `: ${telling.replace(/\.$/, "")}` : "";

  const fatal = signal ?? FATAL_SIGNALS.find((name) => code === 128 + constants.signals[name]);
  if (fatal || code === null) return { kind: "crash", how: `crashes with ${fatal}${complaint}` };
  if (CANNOT_RUN.includes(code) && telling)
    return { kind: "not started", how: `cannot be started${complaint}` };
  const failed = (code !== 0 && telling) || lines.some((line) => STACK_TRACE.test(line));
  return failed ? { kind: "crash", how: `crashes${placeIn(lines)}${complaint}` } : { kind: "exit", code };
}
