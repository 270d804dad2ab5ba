import {
  assertGame,
  type Command,
  checkOptions,
  checkSeed,
  checkWinnable,
  Decider,
  diceFor,
  freshSeed,
  frozen,
  type Game,
  type GameEvent,
  grouped,
  InputError,
  initialState,
  isRefusal,
  mix,
  outlookOf,
  partsOf,
  quote,
  refusedMove,
  resolveSetup,
  type Setup,
  type SetupInput,
  type State,
  type Strategy,
  seededDice,
  wholeNumber,
} from "@dicetrace/engine";
import { MOST_MOVES } from "@dicetrace/log";
import { checkMaxMoves } from "./play.ts";
import { type StrategyOption, strategyOf } from "./strategy.ts";
import { type Simulation, Tally } from "./tally.ts";

/** Plays the run's next game, and adds it to the tally. */
export type GamePlayer = (tally: Tally) => void;

/** A faster way to play one particular game, where nothing is recorded. */
export interface Simulator<U = Setup> {
  prepare(setup: U, seed: number, maxMoves: number): GamePlayer;
}

export interface SimulateOptions<S = State, C = Command, U = Setup, I = SetupInput> {
  games: number;
  setup?: I;
  seed?: number;
  strategy?: StrategyOption<S, C, U>;
  /** A game that needs more moves counts as unfinished. */
  maxMoves?: number;
  onProgress?(games: number): void;
}

/** Ends a run that sets no bound on its games, since each one like this would take as long again. */
export const endlessGame = (moves: number): InputError =>
  new InputError(
    `a game went past the limit of ${grouped(moves)} moves, and may never end. Set --max-moves (maxMoves) to count such games as unfinished.`,
  );

function machinePlayer(
  game: Game,
  setup: Setup,
  seed: number,
  maxMoves: number,
  strategy: Strategy,
): GamePlayer {
  const decider = new Decider(game, setup, { remembers: true });
  const { stuck } = outlookOf(game, setup);
  const start = frozen(initialState(game, setup));
  let played = 0;
  return (tally) => {
    const dice = seededDice(mix(mix(seed) + played++) ^ mix(~seed));
    let state = start;
    let moves = 0;
    let turns = 1;
    while (!state.over && !stuck(state) && moves < maxMoves) {
      if (moves++ === MOST_MOVES && maxMoves === Infinity) throw endlessGame(MOST_MOVES);
      const command = strategy(state, setup);
      const move = decider.step(state, command, dice(diceFor(game, command, setup, state), moves), moves);
      if (isRefusal(move)) throw refusedMove(moves, move);
      if (move.events.some((event) => event.type === "TurnPassed")) turns++;
      state = frozen(move.after);
    }
    tally.addGame(moves, turns, game.scores(state, setup), state.over);
    for (const seat of state.winners) tally.addWin(seat, 1 / state.winners.length);
  };
}

/** Plays many games and records none. */
export function simulate<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(game: Game<S, C, E, U, I>, options: SimulateOptions<S, NoInfer<C>, U, NoInfer<I>>): Simulation {
  assertGame(game as unknown);
  checkOptions("simulate", options, ["games", "setup", "seed", "strategy", "maxMoves", "onProgress"]);
  const { games, onProgress, maxMoves = Infinity }: SimulateOptions = options;
  checkMaxMoves(options.maxMoves);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new InputError(`onProgress is a function, not ${quote(onProgress)}.`);
  if (!wholeNumber(1, 2 ** 32)(games)) {
    throw new InputError(`the number of games is a whole number from 1 to ${2 ** 32}, not ${quote(games)}.`);
  }
  const seed = checkSeed(options.seed ?? freshSeed());
  const setup = resolveSetup(game, options.setup ?? {}, seed);
  checkWinnable(game, setup);
  const strategy = strategyOf(game, setup, options.strategy);
  const fast = partsOf<{ simulator: Simulator }>(game).simulator;
  const playGame =
    fast?.prepare(setup, seed, maxMoves) ?? machinePlayer(game, setup, seed, maxMoves, strategy);

  const tally = new Tally(setup.players.length);
  // Reports come after 1, 2, 3, … games at first, and then every thousandth of the run, however long a game takes.
  for (let played = 0; played < games; onProgress?.(played)) {
    const stop = Math.min(games, played + 1 + Math.floor(Math.min(played / 8, games / 1000)));
    for (; played < stop; played++) playGame(tally);
  }
  return tally.result(seed);
}
