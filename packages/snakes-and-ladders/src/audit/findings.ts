// Many symptoms become one finding for each bug, with the shortest game that showed it.
import { textOf } from "@dicetrace/log";
import type { Example, ProgramFinding } from "@dicetrace/parts";
import { isRead, lengthOf, type Played, type Unread } from "./played.ts";
import type { Symptom } from "./symptom.ts";
import type { Trial } from "./trial.ts";

const LINES_SHOWN = 6;
const LONGEST_LINE = 140;

export type TypedFields = [field: string, value: string][];

/** The lines that lead up to the fault, or to the end. */
function lastLines({ lines, moves, fault }: Played): string[] {
  const first = moves[0]?.line ?? fault?.line ?? 0;
  const last = fault?.line ?? (moves.at(-1)?.line ?? 0) + 1;
  const told = lines.filter(({ number, text }) => number >= first && number <= last && text.trim() !== "");
  const shown = told
    .slice(-LINES_SHOWN)
    .map(({ text }) => (text.length > LONGEST_LINE ? `…${text.slice(-LONGEST_LINE)}` : text));
  return told.length > shown.length ? ["…", ...shown] : shown;
}

function exampleOf(game: Played | Unread, typed: (trial: Trial) => TypedFields): Example {
  const texts = { input: game.input, output: textOf(game.lines) };
  if (!isRead(game)) return texts;
  return { ...texts, game: { setup: typed(game.trial), moves: lengthOf(game), lines: lastLines(game) } };
}

/** A game with more players shows a wrong order better. Otherwise the shorter game is the better one. */
function costOf({ bug, game }: Symptom): number {
  if (!game || !isRead(game)) return Number.MAX_SAFE_INTEGER;
  return bug === "order" ? -game.setup.players.length : lengthOf(game);
}

function withNoJumpsAsOne(symptoms: readonly Symptom[]): readonly Symptom[] {
  const ignored = ["ladders-ignored", "snakes-ignored"];
  if (!ignored.every((bug) => symptoms.some((symptom) => symptom.bug === bug))) return symptoms;
  const headline = "No jump is ever taken: snakes and ladders are both ignored.";
  return symptoms.map((each) => (ignored.includes(each.bug) ? { ...each, bug: "no-jumps", headline } : each));
}

export function findingsOf(
  symptoms: readonly Symptom[],
  typed: (trial: Trial) => TypedFields,
): ProgramFinding[] {
  const seen = new Set(symptoms.map(({ bug }) => bug));
  const unexplained = symptoms.filter(({ explainedBy = [] }) => !explainedBy.some((bug) => seen.has(bug)));
  const best = new Map<string, Symptom>();
  for (const symptom of withNoJumpsAsOne(unexplained)) {
    const other = best.get(symptom.bug);
    if (!other || costOf(symptom) < costOf(other)) best.set(symptom.bug, symptom);
  }
  return [...best.values()].map(({ kind, rule, headline, detail, game }) => ({
    kind,
    rule,
    message: detail ? `${headline}\n${detail[0]!.toUpperCase()}${detail.slice(1)}` : headline,
    example: game && exampleOf(game, typed),
  }));
}
