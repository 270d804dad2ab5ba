import { type GameRun, isRead, type RunReader } from "./runs.ts";

const MOST_RULES = 4;

const changesOf = (set: readonly string[]) => Object.fromEntries(set.map((rule) => rule.split("=")));

/** The smallest sets of house rules under which none of the games has a fault. */
export function rulesThatFitAll(games: readonly GameRun[], reader: RunReader): string[][] {
  const shortestFirst = games
    .map((game) => game.asGiven ?? game)
    .toSorted((a, b) => a.lines.length - b.lines.length);
  const fitting: string[][] = [];
  const tried = new Set<string>();
  // Each set grows by what would mend the first game that it leaves faulty.
  const queue: string[][] = games.some((game) => game.fault) ? [[]] : [];
  for (const set of queue) {
    if (set.length > (fitting[0]?.length ?? MOST_RULES) || tried.has(set.join())) continue;
    tried.add(set.join());
    const mends = firstMends(shortestFirst, set, reader);
    if (!mends) fitting.push(set);
    for (const more of mends ?? []) {
      const isNew = more.every((rule) => !(rule.split("=")[0]! in changesOf(set)));
      if (isNew) queue.push([...set, ...more].sort());
    }
  }
  const fewest = Math.min(...fitting.map((set) => set.length));
  return fitting.filter((set) => set.length === fewest);
}

/** Gives `undefined` if no game needs mending. */
function firstMends(
  games: readonly GameRun[],
  set: readonly string[],
  reader: RunReader,
): string[][] | undefined {
  for (const game of games) {
    const again = reader.read(game, changesOf(set));
    if (!isRead(again)) return [];
    if (again.fault) return again.checked.verdict().fits;
  }
  return undefined;
}
