// What an audit saw, and what it could not see.
import { addCounts, CaseCounter, counted, listed, playerNames } from "@dicetrace/engine";
import { partsOf } from "@dicetrace/parts";
import { movesMet } from "./diagnosis.ts";
import { type GameRun, isCutOff } from "./runs.ts";

function casesOf(game: GameRun): Record<string, number> {
  const counter = new CaseCounter(game.checked.game);
  for (const move of movesMet(game)) counter.add(move);
  return counter.counts;
}

/** The edge cases that were met, in good moves and in faulty ones, and those that the rules allow but were not. */
export function casesIn(games: readonly GameRun[]): Record<string, number> {
  if (!games[0]) return {};
  const { checked, setup } = games[0];
  const ruledOut = partsOf(checked.game).impossibleCases!(setup).byRules;
  const counts = Object.entries(addCounts(games.map(casesOf)));
  return Object.fromEntries(counts.filter(([name]) => !ruledOut.includes(name)));
}

/** What a program does that is no bug, but limits what the audit could see. */
export function habitsIn(games: readonly GameRun[]): string[] {
  const assumptions = new Set(
    games.flatMap(({ moves }) => moves.flatMap(({ assumption }) => assumption ?? [])),
  );
  const renamed = games.find(
    ({ given, setup }) => typeof given.players === "object" && given.players.join() !== setup.players.join(),
  );
  const unfinished = games.filter((game) => !game.state.over && !game.fault && !isCutOff(game)).length;
  const habits = [
    ...Array.from(assumptions, (assumption) => `Some turns are not printed. ${assumption} is assumed.`),
    renamed &&
      `Given ${listed(playerNames(renamed.given.players))}, it plays ${listed(renamed.setup.players)}, and is judged with those.`,
    unfinished > 0 && `${counted(unfinished, "game")} stopped with no winner.`,
  ];
  return habits.filter((habit) => typeof habit === "string");
}
