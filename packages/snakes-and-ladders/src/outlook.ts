import { type Game, listed, type Outlook } from "@dicetrace/engine";
import { capturesCanBeForced, searchAllTokens, type Tokens } from "./all-tokens.ts";
import { canCaptureOn, firstPositions, restTable, STAYS, totalsOf, turnCanBeCancelled } from "./landing.ts";
import { TrapFinder } from "./traps.ts";
import type { SnakesSetup, SnakesState } from "./types.ts";

const MOST_SQUARES_LISTED = 12;

export function squareList(squares: readonly number[]): string {
  const more = squares.length - MOST_SQUARES_LISTED;
  const shown = more > 0 ? [...squares.slice(0, MOST_SQUARES_LISTED), `${more} more`] : squares;
  return `${squares.length === 1 ? "square" : "squares"} ${listed(shown)}`;
}

/** Makes a test of whether a token from one square might ever capture a token from another. Like `TrapFinder`, it has too many edges to store. */
function captureTest(setup: SnakesSetup): (hunter: number, prey: number) => boolean {
  const rest = restTable(setup);
  const totals = totalsOf(setup.rules);
  const known = new Map<number, Set<number>>();
  const landingsFrom = (square: number) => {
    if (known.has(square)) return known.get(square)!;
    const landings = new Set<number>();
    const queue = [square];
    for (const from of queue) {
      for (const total of from < setup.board.size ? totals : []) {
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
function stuckTest(setup: SnakesSetup, finder: TrapFinder): (tokens: Tokens) => boolean {
  const { rules, players } = setup;
  const finishersNeeded = finishersToEnd(setup);
  const mayCapture =
    rules.capture && players.length > 1 && finder.canFinish(rules.start) ? captureTest(setup) : undefined;
  const alwaysEnds =
    finder.traps.length === 0 &&
    [rules.start, ...firstPositions(setup)].every((square) => finder.canFinish(square));
  if (alwaysEnds) return () => false;
  return ({ positions, player, rolls, turnStart }) => {
    const canFinish = (square: number, seat: number) => {
      if (seat !== player || rolls === 0) return finder.canFinish(square);
      return finder.canFinish(square, rolls) || (turnCanBeCancelled(rules) && finder.canFinish(turnStart));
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

/** What is known of whether a game can end. */
export interface EndingFacts {
  /** Whether some token can reach the last square, or `null` if that is not known. */
  winnable: boolean | null;
  /** Whether tokens can hold each other back for ever by captures that they cannot avoid, or `null` if that is not known. */
  deadlocks: boolean | null;
  stuck(tokens: Tokens): boolean;
}

export function endingFactsOf(game: Game, setup: SnakesSetup, finder: TrapFinder): EndingFacts {
  const positions = firstPositions(setup);
  const stuck = stuckTest(setup, finder);
  const race = { ...setup, rules: { ...setup.rules, end: "first" as const } };
  if (stuckTest(race, finder)({ positions, player: 0, rolls: 0, turnStart: positions[0]! })) {
    return { winnable: false, deadlocks: false, stuck };
  }
  const forced = capturesCanBeForced(setup);
  if (!forced && positions.some((square) => finder.canFinish(square)))
    return { winnable: true, deadlocks: false, stuck };
  const { winnable, whole } = searchAllTokens(game, setup);
  return {
    winnable,
    deadlocks: forced && (whole ? !whole.canAlwaysEnd : null),
    stuck: whole?.stuck ?? stuck,
  };
}

const UNAVOIDABLE = "tokens cannot always avoid capturing each other";

export function outlook(game: Game, setup: SnakesSetup): Outlook<SnakesState> {
  const finder = new TrapFinder(setup);
  const { traps } = finder;
  const { winnable, deadlocks, stuck } = endingFactsOf(game, setup, finder);
  if (winnable === false) {
    const blocked = `nobody can win: ${UNAVOIDABLE}, and no sequence of rolls takes one to square ${setup.board.size}.`;
    return { hopeless: deadlocks ? blocked : whyHopeless(setup, traps), warnings: [], stuck };
  }
  const warnings = [
    traps.length > 0 && `this board has a trap: a token on ${squareList(traps)} can never finish.`,
    winnable === null && "it is not known whether this game can be won.",
    deadlocks === true && `${UNAVOIDABLE}, so some games can never end.`,
    deadlocks === null && `${UNAVOIDABLE}. It is not known whether every game can end.`,
  ];
  return { hopeless: undefined, warnings: warnings.filter((warning) => warning !== false), stuck };
}
