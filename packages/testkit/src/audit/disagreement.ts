// A difference in words, and as the two sides that the viewer shows.
import { changesBetween, describePath, describeThrow } from "@dicetrace/engine";
import type { Failure } from "@dicetrace/replay";
import { logOf, type Played } from "../walker.ts";
import type { Failed } from "./calls.ts";
import { blamedRule, type Fields } from "./comparing.ts";
import type { Difference } from "./follower.ts";
import type { Disagreement } from "./implementation.ts";

const MOST_FIELDS_TOLD = 3;

export const shown = (value: unknown): string => JSON.stringify(value) ?? "nothing";

export const describeFailed = (failed: Failed): string =>
  failed.kind === "hang" ? `gave no answer in ${failed.seconds} s.` : `threw: ${describeThrow(failed.error)}`;

export function disagreementAt(
  trial: Played,
  kind: Disagreement["kind"],
  { rule = "", message, rules, yours }: { rule?: string; message: string; rules: string[]; yours: string[] },
): Disagreement {
  const { seq, command, faces, before } = trial.move;
  const failure: Failure = {
    kind: "implementation",
    seq,
    rule,
    message,
    attempt: { command, faces },
    before,
    sides: [
      { title: "The rules", lines: rules },
      { title: "Your code", lines: yours },
    ],
  };
  return { kind, log: logOf(trial), failure };
}

const linesOf = (fields: object, names = Object.keys(fields)) =>
  names.map((name) => `${name}: ${shown((fields as Fields)[name])}`);

export function disagreementOf(difference: Difference): Disagreement {
  const { trial } = difference;
  const { move } = trial;
  if (difference.kind !== "rule") {
    const what = describeFailed(difference);
    const message = `${difference.call} ${what}`;
    return disagreementAt(trial, difference.kind, {
      message,
      rules: linesOf(move.after),
      yours: what.split("\n"),
    });
  }
  const { expected, got } = difference;
  const changes = changesBetween(expected, got).map(
    ({ path, before, after }) => `${describePath(path)} should be ${shown(before)}, not ${shown(after)}`,
  );
  const more = changes.length - MOST_FIELDS_TOLD;
  const told = more > 0 ? [...changes.slice(0, MOST_FIELDS_TOLD), `${more} more differ`] : changes;
  return disagreementAt(trial, "rule", {
    rule: blamedRule(trial.walker.game, move, difference),
    message: `${told.join("; ")}.`,
    rules: linesOf(expected),
    yours: linesOf(got, Object.keys(expected)),
  });
}

/** A disagreement's message for a terminal. One about a score stands without its game. */
export const headlineOf = ({ failure, wrongScore }: Disagreement): string =>
  wrongScore ? failure.message : `move ${failure.seq}: ${failure.message}`;
