import { grouped, Random } from "@dicetrace/engine";
import type { Search } from "@dicetrace/testkit";
import { CASES } from "../cases.ts";
import type { SnakesCommand, SnakesMove, SnakesSetup, SnakesState } from "../types.ts";
import { LoneToken } from "./lone-token.ts";
import { movesOf, standingOf, type Trail, Walker } from "./trail.ts";

/** Budgets, in moves decided by the machine. */
const ONE_TOKEN_BUDGET = 2_000_000;
const JOINT_BUDGET = 20_000;
const JOINT_BUDGET_PER_SQUARE = 20;
const LARGEST_JOINT_BUDGET = 1_000_000;

const TWO_TOKEN_CASES = ["shared-square", "capture"];

type Shows = (move: SnakesMove) => boolean;
/** No game from this state shows the case in fewer moves. */
type Bound = (state: SnakesState) => number;

/** The best that any one token could do if the others never got in its way. */
function boundFrom(setup: SnakesSetup, distances: Map<number, number>): Bound {
  const { rules, board } = setup;
  const from = (square: number, rolls: number) => distances.get(standingOf(setup, square, rolls)) ?? Infinity;
  const ifCaptured = rules.capture ? from(rules.start, 0) : Infinity;
  return ({ positions, player, rolls, turnStart }) => {
    let [best, ahead] = [Infinity, 0];
    for (let offset = 0; offset < positions.length; offset++) {
      const square = positions[(player + offset) % positions.length]!;
      if (square === board.size) continue;
      const ifCancelled =
        offset === 0 && rolls > 0 && rules.six === "third-cancels" ? 1 + from(turnStart, 0) : Infinity;
      best = Math.min(
        best,
        ahead++ + Math.min(from(square, offset === 0 ? rolls : 0), ifCancelled, ifCaptured),
      );
    }
    return best;
  };
}

/** A* over all tokens together. Gives the shortest game, "none" if there is none, or "spent". */
function jointSearch(walker: Walker, shows: Shows, bound: Bound, budget: number): Trail | "none" | "spent" {
  const cancels = walker.setup.rules.six === "third-cancels";
  const keyOf = ({ positions, player, rolls, turnStart }: SnakesState) =>
    `${player} ${positions} ${cancels ? [rolls, turnStart] : ""}`;
  const shortest = new Map<string, number>();
  const buckets: Trail[][] = [];
  const add = (trail: Trail, least: number) => {
    const [key, estimate] = [keyOf(trail.state), Math.max(least, trail.length + bound(trail.state))];
    if (estimate === Infinity || trail.length >= (shortest.get(key) ?? Infinity)) return;
    shortest.set(key, trail.length);
    buckets[estimate] ??= [];
    buckets[estimate].push(trail);
  };
  add(walker.start, 0);
  for (let estimate = 0; estimate < buckets.length; estimate++) {
    // Newest first: where the bound is exact, that walks straight to the answer.
    for (let trail = buckets[estimate]?.pop(); trail; trail = buckets[estimate]?.pop()) {
      if (walker.tried > budget) return "spent";
      for (const next of walker.everyRoll(trail).reverse()) {
        if (shows(next.move)) return next;
        if (!next.state.over) add(next, estimate);
      }
    }
  }
  return "none";
}

/** Sends each token towards the case on its own, with a random roll now and then. */
function steeredSearch(
  walker: Walker,
  shows: Shows,
  distances: Map<number, number>,
  budget: number,
): Trail | undefined {
  const random = new Random(0);
  for (let trail = walker.start; walker.tried <= budget; ) {
    const { player } = trail.state;
    const options = walker.everyRoll(trail);
    const found = options.find(({ move }) => shows(move));
    if (found) return found;
    const distance = ({ state }: Trail) => {
      const square = state.positions[player]!;
      return square === walker.setup.board.size
        ? 0
        : (distances.get(standingOf(walker.setup, square, state.rolls)) ?? Infinity);
    };
    const open = options.filter(({ state }) => !state.over);
    const least = Math.min(...open.map(distance));
    const nearest = open.filter((option) => distance(option) === least);
    trail = open.length === 0 ? walker.start : random.pick(random.oneIn(50) ? open : nearest);
  }
  return undefined;
}

export function findSnakesCase(setup: SnakesSetup, name: string): Search<SnakesCommand> {
  const { players, rules, board } = setup;
  const shows: Shows = (move) => CASES[name]!.shows(move, undefined);
  const none = { proven: true, reason: "No sequence of rolls shows it on this board under these rules." };
  if (name === "capture" && !rules.capture) return none;

  let distances = new Map<number, number>();
  let bound: Bound = () => 1;
  if (!TWO_TOKEN_CASES.includes(name)) {
    const token = LoneToken.explore(setup, shows, ONE_TOKEN_BUDGET);
    if (!token)
      return {
        proven: false,
        reason: `One token alone has more than the budget of ${grouped(ONE_TOKEN_BUDGET)} rolls to try.`,
      };
    // Under end=last others may finish and drop out, so only one of them is sure to keep taking turns.
    distances = token.distances(rules.end === "last" ? Math.min(1, players.length - 1) : players.length - 1);
    bound = boundFrom(setup, distances);
  }

  const budget = Math.min(
    LARGEST_JOINT_BUDGET,
    JOINT_BUDGET + JOINT_BUDGET_PER_SQUARE * board.size * (players.length - 1),
  );
  const shortest = jointSearch(new Walker(setup), shows, bound, budget);
  if (shortest === "none") return none;
  if (shortest !== "spent") return { script: movesOf(shortest), proven: true };
  const some = steeredSearch(new Walker(setup), shows, distances, budget);
  const reason = `The search over all tokens together used up its budget of ${grouped(budget)} moves.`;
  return { script: some && movesOf(some), proven: false, reason };
}
