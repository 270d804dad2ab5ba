import { listed, type Outlook } from "@dicetrace/engine";
import { canCaptureOn, firstPositions, restTable, STAYS, sixOf } from "./landing.ts";
import { Reach } from "./reach.ts";
import type { SnakesSetup, SnakesState } from "./types.ts";

const MOST_SQUARES_LISTED = 12;

export function squareList(squares: readonly number[]): string {
  const more = squares.length - MOST_SQUARES_LISTED;
  const shown = more > 0 ? [...squares.slice(0, MOST_SQUARES_LISTED), `${more} more`] : squares;
  return `${squares.length === 1 ? "square" : "squares"} ${listed(shown)}`;
}

/** Makes a test of whether a token from one square might ever capture a token from another. */
function captureTest(setup: SnakesSetup): (hunter: number, prey: number) => boolean {
  const rest = restTable(setup);
  const known = new Map<number, Set<number>>();
  const landingsFrom = (square: number) => {
    if (known.has(square)) return known.get(square)!;
    const [landings, queue] = [new Set<number>(), [square]];
    for (const from of queue) {
      for (let total = setup.rules.dice; total <= sixOf(setup.rules) && from < setup.board.size; total++) {
        const to = rest(from, total);
        if (to !== STAYS && !landings.has(to)) queue.push(to);
        if (to !== STAYS) landings.add(to);
      }
    }
    known.set(square, landings);
    return landings;
  };
  return (hunter, prey) =>
    [prey, ...landingsFrom(prey)].some(
      (square) => canCaptureOn(setup, square) && landingsFrom(hunter).has(square),
    );
}

/** How many tokens must finish for the game to end. */
export const finishersToEnd = ({ rules, players }: SnakesSetup): number =>
  rules.end === "last" ? Math.max(1, players.length - 1) : 1;

/** Makes a test of whether a game can no longer end. Where captures make that hard to tell, it says no. */
export function stuckTest(
  setup: SnakesSetup,
  reach: Reach,
): (state: Omit<SnakesState, "over" | "winners" | "finished">) => boolean {
  const { rules, players } = setup;
  const finishersNeeded = finishersToEnd(setup);
  const mayCapture =
    rules.capture && players.length > 1 && reach.canFinish(rules.start) ? captureTest(setup) : undefined;
  const alwaysEnds =
    reach.traps.length === 0 &&
    [rules.start, ...firstPositions(setup)].every((square) => reach.canFinish(square));
  if (alwaysEnds) return () => false;
  return ({ positions, player, rolls, turnStart }) => {
    const canFinish = (square: number, seat: number) => {
      if (seat !== player || rolls === 0) return reach.canFinish(square);
      return reach.canFinish(square, rolls) || (rules.six === "third-cancels" && reach.canFinish(turnStart));
    };
    if (positions.filter(canFinish).length >= finishersNeeded) return false;
    if (!mayCapture) return true;
    const mayBeFreed = (prey: number, seat: number) =>
      !canFinish(prey, seat) && positions.some((hunter, other) => other !== seat && mayCapture(hunter, prey));
    return !positions.some(mayBeFreed);
  };
}

function whyHopeless(setup: SnakesSetup, traps: readonly number[]): string {
  const { size } = setup.board;
  const furthest = traps.reduce((most, square) => Math.max(most, square), Math.max(...firstPositions(setup)));
  return `nobody can win: under these rules no sequence of rolls reaches square ${size}. No token comes to rest beyond square ${furthest}.`;
}

/** Whether some token can reach the last square, from where it begins or after being captured. */
export function isWinnable(setup: SnakesSetup, reach: Reach): boolean {
  const positions = firstPositions(setup);
  const race = { ...setup, rules: { ...setup.rules, end: "first" as const } };
  return !stuckTest(race, reach)({ positions, player: 0, rolls: 0, turnStart: positions[0]! });
}

export function outlook(setup: SnakesSetup): Outlook<SnakesState> {
  const reach = new Reach(setup);
  const traps = reach.traps;
  return {
    hopeless: isWinnable(setup, reach) ? undefined : whyHopeless(setup, traps),
    warnings:
      traps.length > 0 ? [`this board has a trap: a token on ${squareList(traps)} can never finish.`] : [],
    stuck: stuckTest(setup, reach),
  };
}
