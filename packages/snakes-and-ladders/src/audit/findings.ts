// The findings of many runs become one for each bug, with the shortest game that showed it.
import { textOf } from "@dicetrace/log";
import type { Example, Finding, FindingKind } from "@dicetrace/parts";
import { withoutCodes } from "@dicetrace/transcripts";
import { type AnyRun, type GameRun, isRead, lengthOf } from "./runs.ts";
import type { Given } from "./template.ts";

/** What one run shows. All those of the same `bug` make one `Finding`. */
export interface RunFinding {
  bug: string;
  kind: FindingKind;
  rule: string | null;
  /** The bug in plain words. */
  headline: string;
  /** What this game shows of it. */
  detail?: string;
  /** Bugs that would cause this too. If one of them is found, this says nothing more. */
  explainedBy?: readonly string[];
  game?: AnyRun;
}

const LINES_SHOWN = 6;
const LONGEST_LINE = 140;

export type TypedFields = [field: string, value: string][];

/** The lines that lead up to the fault, or to the end. */
function lastLines({ lines, moves, fault }: GameRun): string[] {
  const first = moves[0]?.line ?? fault?.line ?? 0;
  const last = fault?.line ?? (moves.at(-1)?.line ?? 0) + 1;
  const told = lines.filter(({ number, text }) => number >= first && number <= last && text.trim() !== "");
  const shown = told
    .slice(-LINES_SHOWN)
    .map(({ text }) => withoutCodes(text))
    .map((text) => (text.length > LONGEST_LINE ? `…${text.slice(-LONGEST_LINE)}` : text));
  return told.length > shown.length ? ["…", ...shown] : shown;
}

function exampleOf(game: AnyRun, typed: (given: Given) => TypedFields): Example {
  const texts = { input: game.input, output: textOf(game.lines) };
  if (!isRead(game)) return texts;
  return { ...texts, game: { setup: typed(game.given), moves: lengthOf(game), lines: lastLines(game) } };
}

/** A game with more players shows a wrong order better. Otherwise the shorter game is the better one. */
function costOf({ bug, game }: RunFinding): number {
  if (!game || !isRead(game)) return Number.MAX_SAFE_INTEGER;
  return bug === "order" ? -game.setup.players.length : lengthOf(game);
}

function withNoJumpsAsOne(found: readonly RunFinding[]): readonly RunFinding[] {
  const ignored = ["ladders-ignored", "snakes-ignored"];
  if (!ignored.every((bug) => found.some((finding) => finding.bug === bug))) return found;
  const headline = "No jump is ever taken: snakes and ladders are both ignored.";
  return found.map((each) => (ignored.includes(each.bug) ? { ...each, bug: "no-jumps", headline } : each));
}

export function findingsOf(found: readonly RunFinding[], typed: (given: Given) => TypedFields): Finding[] {
  const seen = new Set(found.map(({ bug }) => bug));
  const unexplained = found.filter(({ explainedBy = [] }) => !explainedBy.some((bug) => seen.has(bug)));
  const best = new Map<string, RunFinding>();
  for (const finding of withNoJumpsAsOne(unexplained)) {
    const other = best.get(finding.bug);
    if (!other || costOf(finding) < costOf(other)) best.set(finding.bug, finding);
  }
  return [...best.values()].map(({ kind, rule, headline, detail, game }) => ({
    kind,
    rule,
    message: detail ? `${headline}\n${detail[0]!.toUpperCase()}${detail.slice(1)}` : headline,
    example: game && exampleOf(game, typed),
  }));
}
