// Makes a game of code that has no statechart and no events.
import { enablePatches, Immer, type Patch } from "immer";
import { createMachine, enqueueActions } from "xstate";
import { citations } from "./citations.ts";
import { assertFields, defineGame, isFunction, isOptional } from "./define.ts";
import { spelledOut } from "./describe.ts";
import { isSides } from "./dice-need.ts";
import { InputError } from "./errors.ts";
import {
  type Command,
  type CommonEvent,
  type DiceNeed,
  type Game,
  type HouseRule,
  type MachineInput,
  type Refusal,
  refusal,
  type Setup,
  type State,
} from "./game.ts";
import { gameThrew, inGame } from "./game-errors.ts";
import { outsideUses } from "./outside.ts";
import { assertData, describePatches, patchesBetween } from "./patches.ts";
import { type Question, type Reduced, type Reducing, reduced } from "./reducing.ts";
import { isRecord, listOf, seatOf } from "./shapes.ts";
import { isAmong } from "./strategies.ts";
import type { CommonSetup } from "./typed.ts";
import { REDUCER } from "./variants.ts";
import { quote } from "./wording.ts";

type ReducerEvent = CommonEvent | { type: "Changed"; patches: Patch[] };

/** What `fromReducer` makes. `G` is the user's data. */
export type ReducerGame<G = unknown, C extends Command = Command, U extends Setup = Setup> = Game<
  State & { game: G },
  C,
  ReducerEvent,
  U
>;

type AsInAnyGame = "id" | "title" | "players" | "properties" | "cases";

/** A game's rules as functions of its own data. `docs/your-own-code.md` walks through writing one. */
interface Reducer<G = unknown, C extends Command = Command, U extends Setup = Setup>
  extends Reducing<G, NoInfer<C>, U>,
    Pick<ReducerGame<NoInfer<G>, NoInfer<C>, U>, AsInAnyGame> {
  /** Default: 1. */
  rulesVersion?: number;
  /** Plain JSON. */
  initial(setup: U): G;
  commands(game: NoInfer<G>, setup: U): readonly C[];
  /** The seat to move, from 0. */
  player(game: NoInfer<G>, setup: U): number;
  /** `undefined` until the game is over. Then the seats that won, if any did. */
  winners(game: NoInfer<G>, setup: U): readonly number[] | undefined;
  /** Default: 1 for a winner. */
  scores?(game: NoInfer<G>, setup: U): number[];
  auto?(game: NoInfer<G>, setup: U): NoInfer<C>;
  strategies?: Readonly<Record<string, (game: NoInfer<G>, setup: U) => NoInfer<C>>>;
  label?(command: NoInfer<C>, game: NoInfer<G>, setup: U): string;
  draw?(game: NoInfer<G>, setup: U): string;
}

const NO_DICE = { count: 0, sides: 1 };

function playerOf(reducer: Reducer, data: unknown, setup: Setup): number {
  const player = reducer.player(data, setup);
  if (seatOf(setup)(player)) return player + 0;
  throw new Error(`player gives ${quote(player)}, but the seats are 0 to ${setup.players.length - 1}.`);
}

function winnersOf(reducer: Reducer, data: unknown, setup: Setup): number[] | undefined {
  const winners = reducer.winners(data, setup) ?? undefined;
  if (winners === undefined || listOf(seatOf(setup))(winners)) return winners && [...new Set(winners)];
  throw new Error(`winners gives ${quote(winners)}. It must give undefined, or a list of seats such as [0].`);
}

function firstState(reducer: Reducer, setup: Setup): { game: unknown; player: number } {
  const data = reducer.initial(setup);
  assertData(data);
  const winners = winnersOf(reducer, data, setup);
  if (winners)
    throw new Error(`winners gives ${quote(winners)} at once. Until the end it must give undefined.`);
  return { game: JSON.parse(JSON.stringify(data)), player: playerOf(reducer, data, setup) };
}

type Input = MachineInput<State & { game: unknown }>;

function eventsOf(reducer: Reducer, { state, setup, faces }: Input, result: Reduced): ReducerEvent[] {
  if ("error" in result) throw result.error;
  if ("wants" in result) throw new Error("reduce rolled other dice when it was run again on the same faces.");
  const events: ReducerEvent[] =
    faces.length > 0 ? [{ type: "Rolled", player: state.player, dice: faces }] : [];
  events.push({ type: "Changed", patches: patchesBetween(state.game, result.data) });
  const players = winnersOf(reducer, result.data, setup);
  if (players) return [...events, { type: "Won", players }];
  const player = playerOf(reducer, result.data, setup);
  return player === state.player ? events : [...events, { type: "TurnPassed", player }];
}

/** A game's `dice` and its machine's answers, which both come of running `reduce`. */
class ReducerMoves {
  readonly #reducer: Reducer;
  readonly #game: () => Game;
  /** The run that found a throw to be whole is also that move, which is usually asked for next. */
  #last: { question: Question; result: Reduced } | undefined;

  constructor(reducer: Reducer, game: () => Game) {
    this.#reducer = reducer;
    this.#game = game;
  }

  /** If `reduce` throws, the dice end there, and `decide` throws it. */
  diceAfter(question: Question): DiceNeed | undefined {
    const uses = outsideUses();
    const result = reduced(this.#reducer, question);
    const mayReuse = Object.isFrozen(question.data) && outsideUses() === uses;
    this.#last = mayReuse ? { question, result } : undefined;
    if (!("wants" in result)) return undefined;
    return { ...result.wants, next: (faces) => this.diceAfter({ ...question, faces }) };
  }

  decide(input: Input): (ReducerEvent | Refusal)[] {
    const { state, setup, command, faces } = input;
    const game = this.#game();
    const offer = inGame(game, "commands", () => game.commands(state, setup));
    if (!isAmong(command, offer))
      return [refusal(citations(game).turn, `${spelledOut(command)} is not on offer now.`)];
    try {
      return eventsOf(this.#reducer, input, this.#result({ data: state.game, setup, command, faces }));
    } catch (error) {
      throw gameThrew(game, "the reducer", error, ` on ${command.type}`);
    }
  }

  #result(question: Question): Reduced {
    const last = this.#last;
    this.#last = undefined;
    const isSame =
      last !== undefined &&
      last.question.data === question.data &&
      last.question.setup === question.setup &&
      String(last.question.faces) === String(question.faces) &&
      isAmong(last.question.command, [question.command]);
    return isSame ? last.result : reduced(this.#reducer, question);
  }
}

function gameOf(reducer: Reducer): ReducerGame {
  const { reduce: _reduce, player: _player, winners: _winners, mathRandom, ...shared } = reducer;
  const { scores, auto, strategies = {}, label, draw } = reducer;
  const onData =
    <T>(ask: (data: unknown, setup: Setup) => T) =>
    (state: { game: unknown }, setup: Setup) =>
      ask(state.game, setup);
  const commands = onData((data, setup) => reducer.commands(data, setup) as Command[]);
  const moves = new ReducerMoves(reducer, () => game);
  const answer = enqueueActions(({ event, enqueue }) => {
    for (const each of moves.decide(event as Input)) enqueue.emit(each);
  });
  const machine = createMachine({
    initial: "playing",
    states: { playing: { on: { "*": { actions: answer } } } },
  });
  const immer = new Immer({ autoFreeze: false });
  enablePatches();

  const game: ReducerGame = defineGame<State & { game: unknown }, Command, ReducerEvent>({
    rules: {},
    ...shared,
    rulesVersion: reducer.rulesVersion ?? 1,
    machine: Object.assign(machine, { [REDUCER]: { mathRandom, commands } }),
    initial: (setup) => firstState(reducer, setup),
    evolve(state, event) {
      if (event.type === "Changed") state.game = immer.applyPatches(state.game as object, event.patches);
    },
    dice(command, setup, state) {
      const isOffered = isAmong(command, game.commands(state, setup));
      return (isOffered && moves.diceAfter({ data: state.game, setup, command, faces: [] })) || NO_DICE;
    },
    commands,
    scores: scores
      ? onData(scores)
      : ({ winners }, { players }) => players.map((_, seat) => Number(winners.includes(seat))),
    auto: auto && onData(auto),
    strategies: Object.fromEntries(
      Object.entries(strategies).map(([name, choose]) => [name, onData(choose)]),
    ),
    label: label && ((command, state, setup) => label(command, state.game, setup)),
    draw: draw && onData(draw),
    describe: (event) => (event.type === "Changed" ? describePatches(event.patches) : undefined),
  });
  return game;
}

/** Makes a game of a reducer. Its data stands in the state as `game`. */
export function fromReducer<
  G,
  const C extends Command,
  const H extends Record<string, HouseRule> = Record<never, never>,
>(
  reducer: Reducer<G, C, NoInfer<CommonSetup<{ rules: Game["rules"]; houseRules: H }>>> & { houseRules?: H },
): ReducerGame<G, C, CommonSetup<{ rules: Game["rules"]; houseRules: H }>> {
  if (!isRecord(reducer as unknown))
    throw new InputError(`fromReducer takes an object, not ${quote(reducer)}.`);
  assertFields("this is not a reducer", reducer, [
    ...["initial", "commands", "reduce", "player", "winners"].map(
      (key) => [key, "a function", isFunction] as const,
    ),
    ...["scores", "auto", "label", "draw"].map((key) => [key, "a function", isOptional(isFunction)] as const),
    ["mathRandom", "a number of sides, such as 6", isOptional(isSides)],
  ]);
  return gameOf(reducer as Reducer) as never;
}
