// A check's results, for a person.
import { changedRules, columns, counted, type Game, grouped, indented } from "@dicetrace/engine";
import {
  type Broken,
  type CheckReport,
  describeMutation,
  failureInWords,
  type Mutant,
  NOT_KNOWN_TO_END,
  type PropertyResult,
  storyOf,
  stuckHeadline,
  survivorHeadline,
} from "@dicetrace/testkit";
import type { Strength } from "@dicetrace/testkit/strength";
import { print } from "./output.ts";

interface Flags {
  exhaustive?: boolean;
  bail?: boolean;
  mustEnd?: boolean;
  mutate?: boolean;
}

export interface Checked {
  game: Game;
  report: CheckReport;
  coverage: Strength["coverage"];
  mutants: Mutant[] | undefined;
  /** The command that shows a game. */
  viewOf(broken: Broken): string;
}

const hasFailure = ({ properties }: CheckReport) => properties.some(({ counterexample }) => counterexample);

function printVerdict(
  { name, proven, readsHistory, doubt, inherited, counterexample }: PropertyResult,
  stopped: boolean,
): void {
  const why = doubt ?? (readsHistory && "it reads the history");
  if (counterexample) print(`FAILED  ${name}${inherited ? " (inherited)" : ""}`, "red");
  else if (proven) print(`proven  ${name}`, "green");
  else if (stopped) print(`?       ${name}`, "dim");
  else print(`ok      ${name}${why ? ` (not proven: ${why})` : ""}`, "green");
}

function searchLine(game: Game, { setup, explored, properties }: CheckReport): string {
  const { states, moves, depth, complete } = explored;
  const rules = changedRules(game, setup).join(" ") || "no house rules";
  const merged = properties.some(({ readsHistory }) => readsHistory) ? ", equal states merged" : "";
  const reach = complete ? "every game" : `every game of up to ${counted(depth, "move")}`;
  return `Searched: ${reach} with ${counted(setup.players.length, "player")} and ${rules} (${counted(states, "state")}, ${counted(moves, "move")}${merged}).`;
}

function effortLines(game: Game, report: CheckReport, flags: Flags): string[] {
  const { explored, sweep, sampled, seed, stopped, hasEndlessThrows, assumes } = report;
  const cut =
    sampled.cut > 0
      ? `${counted(sampled.cut, "was", "were")} cut short; --max-moves lets them go on`
      : "none was cut short";
  const reachedBound = flags.exhaustive && !explored.complete && !hasEndlessThrows && !hasFailure(report);
  return [
    explored.moves > 0 && searchLine(game, report),
    reachedBound && "The search ended at its bound, so nothing is proven. --max-states raises it.",
    hasEndlessThrows &&
      "Some dice can roll on for ever, or for too long to follow. Their longest throws were left out, so nothing is proven.",
    ...assumes.map((fact) => `Any proof assumes that ${fact}.`),
    sweep && !stopped && `Swept: ${sweep.description}.`,
    sampled.games > 0 &&
      `Sampled: ${counted(sampled.games, "game")} (${counted(sampled.moves, "move")}) from seed ${seed}; ${cut}.`,
    stopped && flags.bail && "It stopped at the first failure.",
  ].filter((line) => typeof line === "string");
}

function caseLines({ cases, stopped }: CheckReport): string[] {
  const rows = Object.entries(cases).map(([name, count]) => [
    name,
    grouped(count),
    count === 0 ? "not reached" : "",
  ]);
  return rows.length > 0 && !stopped
    ? ["", "Moves that reached each edge case", ...indented(columns(rows, [1]))]
    : [];
}

function chartLines({ transitions, proven, untaken }: Strength["coverage"]): string[] {
  if (transitions === 0) return [];
  if (untaken.length === 0) return [`Chart: all ${counted(transitions, "transition")} were taken.`];
  const rows = untaken.map(({ from, to, on, guard, at }) => [
    `${from ?? "any state"}${to ? ` → ${to}` : ""}`,
    [on, guard && `[${guard}]`].filter(Boolean).join(" "),
    at ?? "",
  ]);
  const claim = proven
    ? "It is proven that no game of this setup does"
    : "That is not proven: a longer search may";
  return [
    `Chart: no move took ${untaken.length} of its ${counted(transitions, "transition")}. ${claim}:`,
    ...indented(columns(rows)),
  ];
}

function printStory(
  { game, viewOf }: Checked,
  headline: string,
  broken: Broken,
  tone: "red" | "yellow",
): void {
  const [first, ...rest] = storyOf(game, headline, broken, [`View it: ${viewOf(broken)}`]);
  print(["", first!], tone);
  print(rest);
}

function printMutants(checked: Checked, mutants: Mutant[]): void {
  print([
    "",
    mutants.length > 0 ? "Mutants" : "There are no mutants, as the game has no named guard or action.",
  ]);
  for (const mutant of mutants) {
    const name = describeMutation(mutant);
    if (mutant.verdict === "survived") print(`SURVIVED  ${name}, all properties hold`, "red");
    else if (mutant.verdict === "same") print(`same      ${name}, no game was found that differs`, "dim");
    else
      print(
        `caught    ${name}, ${mutant.by === null ? "the game breaks down" : `"${mutant.by}" fails`}`,
        "green",
      );
  }
  for (const mutant of mutants) {
    if (mutant.verdict === "survived")
      printStory(checked, survivorHeadline(mutant.counterexample), mutant.counterexample, "red");
  }
}

export function printCheck(checked: Checked, flags: Flags): void {
  const { game, report, coverage, mutants, viewOf } = checked;
  const { properties, ends, unoffered, seed } = report;
  // No property has seen a move that breaks down, or any game beyond it.
  const isCutShort =
    report.stopped || properties.some(({ counterexample }) => counterexample?.failure.kind === "throw");
  for (const result of properties) printVerdict(result, isCutShort);
  for (const result of properties) {
    if (result.counterexample)
      print(["", ...failureInWords(game, result, seed, [`View it: ${viewOf(result.counterexample)}`])]);
  }
  if (ends.stuck)
    printStory(
      checked,
      `${flags.mustEnd ? "FAILED " : "warning:"} ${stuckHeadline(ends.stuck)}`,
      ends.stuck,
      flags.mustEnd ? "red" : "yellow",
    );
  if (unoffered)
    printStory(checked, `warning: at move ${unoffered.failure.seq}, ${unoffered.how}`, unoffered, "yellow");

  print(["", ...effortLines(game, report, flags)]);
  if (ends.alwaysCan) print("Ends: in the setup that was searched, the game can end from every state.");
  if (ends.alwaysCan === null && flags.mustEnd)
    print(`FAILED  ${NOT_KNOWN_TO_END}${flags.exhaustive ? "" : " Try --exhaustive."}`, "red");
  print([...(isCutShort ? [] : chartLines(coverage)), ...caseLines(report)]);
  if (mutants) printMutants(checked, mutants);
  else if (flags.mutate) print(["", "No mutant was tried, since the game itself fails."]);
}
