import type { PlayedMove, Random } from "@dicetrace/engine";
import { Sampler } from "../sampler.ts";
import type { Setups } from "../setups.ts";
import { shortening } from "../shortener.ts";
import { historyOf } from "../walker.ts";
import type { Work } from "./calls.ts";
import type { Difference, Follower } from "./follower.ts";
import { drawSetup } from "./varying.ts";

const SHORTER_GAMES = { games: 200, calls: 5_000 };
const REPLAYED_CALLS = 200_000;

/** Moves of one kind have the same command and the same events, whatever their numbers. */
const kindOf = ({ command, events }: PlayedMove): string =>
  [command, ...events.filter(({ type }) => type !== "TurnPassed")].map(({ type }) => type).join();

/** Every hang costs its timeout, so a game that hangs is left as it is. */
const canBeShortened = ({ kind }: Difference) => kind !== "hang";

/** Another setup may show it much sooner, and no edit of this game would come to that setup. */
function* inShorterGames(
  follower: Follower,
  setups: Setups,
  random: Random,
  first: Difference,
): Work<Difference> {
  const limit = follower.calls + SHORTER_GAMES.calls;
  let best = first;
  for (let game = 0; game < SHORTER_GAMES.games && follower.calls < limit && canBeShortened(best); game++) {
    const sampler = new Sampler(setups, random, best.trial.path.length - 1);
    best = (yield* follower.firstDifference(sampler.game(drawSetup(setups, random)))) ?? best;
  }
  return best;
}

/** A trial that takes a replay is worth one only if its move is of the kind that differed. */
function* byEditsAndSearch(follower: Follower, setups: Setups, first: Difference): Work<Difference> {
  const limit = follower.calls + REPLAYED_CALLS;
  const work = shortening(setups, { trial: first.trial, shortest: false });
  let best = first;
  for (let asked = work.next(); !asked.done && canBeShortened(best); ) {
    const trial = asked.value;
    const isWorthCalls =
      trial.move &&
      (follower.isNext(trial) || (follower.calls < limit && kindOf(trial.move) === kindOf(best.trial.move)));
    const difference = isWorthCalls ? yield* follower.differenceAt(trial) : undefined;
    best = difference ?? best;
    asked = work.next(difference !== undefined);
  }
  return best;
}

/** A short game that ends where the two sides first differ. */
export function* shortened(
  follower: Follower,
  setups: Setups,
  random: Random,
  first: Difference,
): Work<Difference> {
  const best = yield* byEditsAndSearch(
    follower,
    setups,
    yield* inShorterGames(follower, setups, random, first),
  );
  if (!canBeShortened(best)) return best;
  // A replay compares only its last move. Code that rolls dice of its own may not differ this time at all.
  const { trial } = best;
  return (yield* follower.firstDifference(trial.walker.play([...historyOf(trial), trial.path]))) ?? best;
}
