import {
  type Command,
  describeCommand,
  frozen,
  type Game,
  initialState,
  isAmong,
  type Move,
  offeredCommands,
  type Setup,
  type State,
  seatStrategies,
  stateAfter,
} from "@dicetrace/engine";
import { EQUAL } from "@dicetrace/solver";
import type { Playing } from "./game-graph.ts";
import { usualStrategy } from "./seats.ts";
import { advantageOf, type RatedCommand, Solution } from "./solution.ts";

/** A command, by its label, with the chance to win that it leaves its player. */
export interface CommandChance {
  command: string;
  chance: number;
}

/** A move that changed its player's chance. */
export interface Swing {
  seq: number;
  player: number;
  change: number;
}

/** All figures are chances to win. */
export interface Review {
  /** Each seat's, before the first move. */
  start: number[];
  /** The same after each move. */
  winChances: number[][];
  /** The moves that changed their player's chance most, largest first. */
  swings: Swing[];
  /** Each move that had a choice. */
  decisions: { seq: number; player: number; played: string; best: string; loss: number }[];
  /** A player's chance now, `expected`, is that at the start, plus `luck`, minus `loss`, plus `gift`: what the others' choices gave. */
  players: { name: string; luck: number; loss: number; gift: number; expected: number }[];
  /** The choices in an unfinished game, best first. */
  next: CommandChance[];
}

const SWINGS = 5;

/** `chances` are those at the start and after each move, and `movers` the seat that made each. */
export function swingsOf(chances: readonly number[][], movers: readonly number[]): Swing[] {
  return movers
    .map((player, index) => ({
      seq: index + 1,
      player,
      change: chances[index + 1]![player]! - chances[index]![player]!,
    }))
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, SWINGS);
}

/** The solution that reviews and hints go by. */
export const usualSolution = (
  game: Game,
  setup: Setup,
  options: Pick<Playing, "maxStates" | "onProgress">,
): Solution =>
  new Solution({ game, setup, seats: seatStrategies(game, setup, usualStrategy(setup)), ...options });

/** What a worse command gives away. Where two play, a game that nobody wins counts as half a win. */
function lossOf(seat: number, best: RatedCommand, played: RatedCommand): number {
  const gap = advantageOf(seat, best.chances) - advantageOf(seat, played.chances);
  return gap > EQUAL ? gap / (best.chances.length === 2 ? 2 : 1) : 0;
}

/** The commands on offer, best first. Among equals, the one that `best` plays comes first. */
function ranked(solution: Solution, state: State): RatedCommand[] {
  const { game, setup, seats } = solution.playing;
  if (state.over) return [];
  const { player } = state;
  const chosen = seats[player] === "best" ? [solution.bestAt(state)] : [];
  const rank = ({ command, chances }: RatedCommand) =>
    advantageOf(player, chances) + (isAmong(command, chosen) ? 2 * EQUAL : 0);
  return offeredCommands(game, state, setup)
    .map((command) => solution.rate(state, command))
    .sort((a, b) => rank(b) - rank(a));
}

export function commandChances(solution: Solution, state: State): CommandChance[] {
  const { game, setup } = solution.playing;
  return ranked(solution, frozen(state)).map(({ command, chances }) => ({
    command: describeCommand(game, command, state, setup),
    chance: chances[state.player]!,
  }));
}

/** Splits what became of each player's chance into luck and skill, in a game that keeps the rules. */
export function review(solution: Solution, moves: readonly Move[]): Review {
  const { game, setup } = solution.playing;
  let state = frozen(initialState(game, setup));
  const chances = [solution.chancesAt(state)];
  const movers: number[] = [];
  const decisions: Review["decisions"] = [];
  const players = setup.players.map((name, seat) => ({
    name,
    luck: 0,
    loss: 0,
    gift: 0,
    expected: chances[0]![seat]!,
  }));

  for (const { seq, command, events } of moves) {
    const { player } = state;
    const choices = ranked(solution, state);
    const played =
      choices.find((choice) => isAmong(command, [choice.command])) ?? solution.rate(state, command);
    const loss = lossOf(player, choices[0]!, played);
    const label = (each: Command) => describeCommand(game, each, state, setup);
    if (choices.length > 1)
      decisions.push({ seq, player, played: label(command), best: label(choices[0]!.command), loss });

    state = stateAfter(game, state, events);
    const now = solution.chancesAt(state);
    for (const [seat, account] of players.entries()) {
      const lost = seat === player ? loss : 0;
      account.luck += now[seat]! - played.chances[seat]!;
      account.loss += lost;
      account.gift += played.chances[seat]! - account.expected + lost;
      account.expected = now[seat]!;
    }
    chances.push(now);
    movers.push(player);
  }
  return {
    start: chances[0]!,
    winChances: chances.slice(1),
    swings: swingsOf(chances, movers),
    decisions,
    players,
    next: commandChances(solution, state),
  };
}
