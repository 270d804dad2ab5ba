import { counted, grouped, sum } from "@dicetrace/engine";
import type { Attempt, Coverage, Visitor } from "@dicetrace/testkit";
import { firstPositions } from "../landing.ts";
import type { SnakesCommand, SnakesMove, SnakesSetup } from "../types.ts";
import { movesOf, standingOf, type Trail, Walker } from "./trail.ts";

const SWEEP_BUDGET = 3_000_000;
const SHORT_GAMES_BUDGET = 10_000;
const SHORTCUT_BUDGET = 20_000;
/** A tour for every seat takes about squares × players² moves. Past this many, one tour stands for all. */
const EVERY_SEAT_BUDGET = 100_000;

/** A move for a player who is only waiting: it should end the turn, leave `actor` alone and keep far from the finish. */
function idleMove(walker: Walker, trail: Trail, actor: number): Trail | undefined {
  const { player, positions } = trail.state;
  const { board, rules } = walker.setup;
  const harmless = ({ state }: Trail) =>
    !state.over && state.player !== player && state.positions[actor] === positions[actor];
  const least = walker.roll(trail, rules.dice);
  if (
    harmless(least) &&
    least.state.positions[player]! <= Math.min(positions[player]! + rules.dice, board.size / 2)
  )
    return least;
  const options = walker.everyRoll(trail).filter(harmless);
  return options.sort((a, b) => a.state.positions[player]! - b.state.positions[player]!)[0];
}

/** Goes through every standing that a token can reach, by a shortest game, and yields every roll from it. */
class Tour {
  readonly walker: Walker;
  readonly squares = new Set<number>();
  /** Standings that were reached, but whose turn never came. */
  readonly missed = new Set<string>();
  readonly everySeat: boolean;

  constructor(setup: SnakesSetup) {
    this.walker = new Walker(setup);
    this.everySeat = setup.board.size * setup.players.length ** 2 <= EVERY_SEAT_BUDGET;
  }

  *rolls(): Generator<{ move: SnakesMove; earlier: Trail }> {
    const { walker } = this;
    const { setup } = walker;
    const done = new Set<string>();
    // Each entry follows one token, the actor. Every step adds one move, so the queue stays in order of length.
    let queue = firstPositions(setup).map((_, actor) => ({ trail: walker.start, actor }));
    if (!setup.positions && !this.everySeat) queue = queue.slice(0, 1);
    while (queue.length > 0) {
      const later: typeof queue = [];
      const waiting = new Set<string>();
      for (const { trail, actor } of queue) {
        const { positions, player, rolls } = trail.state;
        const standing = standingOf(setup, positions[actor]!, player === actor ? rolls : 0);
        const [key, goal] = [`${standing} ${actor} ${player}`, `${standing} ${this.everySeat ? actor : ""}`];
        if (done.has(goal) || waiting.has(key) || positions[actor] === setup.board.size) continue;
        if (player !== actor) {
          const next = idleMove(walker, trail, actor);
          this.missed.add(goal);
          if (next) later.push({ trail: next, actor });
          if (next) waiting.add(key);
          continue;
        }
        done.add(goal);
        this.missed.delete(goal);
        this.squares.add(positions[actor]!);
        for (const next of walker.everyRoll(trail)) {
          yield { move: next.move, earlier: trail };
          if (!next.state.over) later.push({ trail: next, actor });
        }
      }
      queue = later;
    }
  }
}

/** Every game, shortest first, for as long as the budget lasts. It finds what takes two tokens, which a tour does not. */
function* shortGames(setup: SnakesSetup): Generator<{ move: SnakesMove; earlier: Trail }> {
  const walker = new Walker(setup);
  const [queue, seen] = [[walker.start], new Set<string>()];
  for (const earlier of queue) {
    if (walker.tried > SHORT_GAMES_BUDGET) return;
    for (const next of walker.everyRoll(earlier)) {
      yield { move: next.move, earlier };
      const key = JSON.stringify(next.state);
      if (!next.state.over && !seen.has(key)) queue.push(next);
      seen.add(key);
    }
  }
}

export function sweep(setup: SnakesSetup, visit: Visitor): Coverage {
  for (const { move, earlier } of shortGames(setup)) visit(move, () => movesOf(earlier));
  const tour = new Tour(setup);
  let moves = 0;
  let gap = "";
  for (const { move, earlier } of tour.rolls()) {
    moves++;
    if (!visit(move, () => movesOf(earlier))) gap = "it stopped once every property had failed";
    if (tour.walker.tried > SWEEP_BUDGET) gap = `it stopped at its budget of ${grouped(SWEEP_BUDGET)} moves`;
    if (gap) break;
  }
  if (!gap && tour.missed.size > 0)
    gap = `on ${counted(tour.missed.size, "more square")} another player won before the token's turn came`;
  const done = `every total of the dice from ${gap ? "" : "all "}${counted(tour.squares.size, "reachable square")}, by ${tour.everySeat ? "each player" : "one token"} (${counted(moves, "move")})`;
  return { description: gap ? `${done}; ${gap}` : done, complete: !gap };
}

/** A shortest game that ends with the same roll from the same square as `last`. */
export function shortcutTo(last: SnakesMove): Attempt<SnakesCommand>[] | undefined {
  const standing = ({ setup, before }: SnakesMove) =>
    standingOf(setup, before.positions[before.player]!, before.rolls);
  const tour = new Tour(last.setup);
  for (const { move, earlier } of tour.rolls()) {
    if (standing(move) === standing(last) && sum(move.faces) === sum(last.faces))
      return [...movesOf(earlier), last];
    if (tour.walker.tried > SHORTCUT_BUDGET) break;
  }
  return undefined;
}
