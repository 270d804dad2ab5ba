// Code that was written against the first release's types. It must always compile, so only add to it.
import {
  type CommonEvent,
  defineGame,
  type Game,
  type MachineInput,
  play,
  type Refusal,
  type SnakesCommand,
  type SnakesEvent,
  type SnakesSetup,
  type SnakesSetupInput,
  type SnakesState,
  type State,
  snakesAndLadders,
  type YahtzeeCommand,
  type YahtzeeState,
  yahtzee,
} from "dicetrace";
import { find } from "dicetrace/testing";
import { type AnyStateMachine, assign, createMachine, emit, enqueueActions, not, setup } from "xstate";

// A game of one's own
type Count = State & { count: number };
type Command = { type: "Up"; by: number } | { type: "Down" };
type Event = CommonEvent | { type: "Counted"; by: number; rule?: string };
interface Input extends MachineInput<Count, Command> {}

const machine = setup({
  types: { events: {} as Input, emitted: {} as Event | Refusal },
  actions: { count: emit({ type: "Counted", by: 1, rule: "any text" }) },
}).createMachine({ on: { Up: { actions: "count" } } });

const counting = defineGame<Count, Command, Event>({
  id: "counting",
  title: "Counting",
  rulesVersion: 1,
  rules: {},
  machine,
  initial: () => ({ count: 0 }),
  evolve() {},
  dice: () => ({ count: 0, sides: 6 }),
  commands: () => [{ type: "Down" }],
  scores: ({ count }) => [count],
});
defineGame({ ...counting, machine: createMachine({}) });

export function inputFor(command: Command, state: Count): MachineInput<Count, Command> {
  return { type: command.type, command, faces: [], state, setup: { players: [], rules: {} } };
}

// Names and values that only a run can check
declare const text: string;
find(snakesAndLadders, { case: text });
find(yahtzee, { case: "no such case" });
find({ ...counting, cases: { up: { sentence: "", shows: () => true } } }, { case: text });
find<SnakesState, SnakesCommand, SnakesEvent, SnakesSetup, SnakesSetupInput>(snakesAndLadders, {
  case: "win",
});
play(snakesAndLadders, { setup: { rules: { dice: "2", [text]: true } } });

// The built-in games as values of the general types, and the other way round
declare const anyMachine: AnyStateMachine;
export const all: Game[] = [snakesAndLadders, yahtzee, counting];
export const machines: AnyStateMachine[] = [snakesAndLadders.machine, yahtzee.machine];
export const copies: (typeof snakesAndLadders)[] = [
  defineGame({ ...snakesAndLadders, id: "copy" }),
  { ...snakesAndLadders, machine: anyMachine },
  { ...snakesAndLadders, machine: createMachine({}) },
  { ...snakesAndLadders, machine },
];
defineGame<State>({ ...snakesAndLadders });

// Variants
type Missing = SnakesState & { missing: number[] };
defineGame<Missing, SnakesCommand, SnakesEvent, SnakesSetup, SnakesSetupInput>({
  ...snakesAndLadders,
  initial: (given) => ({ ...snakesAndLadders.initial(given), missing: [] }),
  machine: snakesAndLadders.machine.provide({
    guards: {
      landsOnSomething: () => true,
      wins: ({ context }: { context: { at: number } }) => context.at >= 50,
      rollsAgain: ({ event }: { event: MachineInput<Missing> }) => event.state.missing.length > 0,
      captures: not("wins"),
      finishes: "wins",
    },
    actions: {
      pass: emit(({ event }) => ({ type: "Missed", player: event.state.missing[0] })),
      land: assign(({ context }) => ({ at: context.at, own: context.own + 1 })),
    },
  }),
});
yahtzee.machine.provide({
  guards: {
    lastRoll: ({ event }: { event: MachineInput<YahtzeeState, YahtzeeCommand> }) => !event.state.over,
  },
  actions: {
    score: enqueueActions(({ event, enqueue }) => {
      enqueue.emit({ type: "Doubled", box: event.command.box });
      enqueue("pass");
    }),
  },
});

// With `declaration`, the compiler must be able to name the type of each of these
export const sameGame = snakesAndLadders;
export const games = { snakesAndLadders, yahtzee };
export const provided = yahtzee.machine.provide({ guards: { lastRoll: () => true } });
