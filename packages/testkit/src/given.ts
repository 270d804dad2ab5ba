import {
  type Command,
  type Game,
  type GameEvent,
  initialState,
  isRefusal,
  Match,
  type PlayedMove,
  parseCommand,
  type Refusal,
  resolveSetup,
  type Setup,
  type SetupInput,
  type State,
} from "@dicetrace/engine";
import { canonical } from "@dicetrace/log";

/** A game at some point. Each `when` gives a new scenario, so one can be the start of many. */
export interface Scenario<S, C, E> {
  /** Plays a command, as an object or as it would be typed, with these faces. */
  when(command: C | string, faces?: readonly number[]): Outcome<S, C, E>;
}

/** Each `then…` throws unless it is true of the last command. */
export interface Outcome<S, C, E> extends Scenario<S, C, E> {
  /** Exactly these events, in this order. An event's `rule` is compared where you give it. */
  thenEvents(events: readonly E[]): Outcome<S, C, E>;
  /** These fields of the state afterwards. */
  thenState(fields: Partial<S>): Outcome<S, C, E>;
  thenRefused(rule: string, message?: RegExp): void;
}

function expectSame(what: string, expected: readonly unknown[], actual: readonly unknown[]): void {
  if (canonical(expected) === canonical(actual)) return;
  const list = (values: readonly unknown[]) => values.map((value) => `\n  ${canonical(value)}`).join("");
  throw new Error(`Expected ${what}:${list(expected)}\nbut the rules gave:${list(actual)}`);
}

function outcome(game: Game, setup: Setup, result: PlayedMove | Refusal): Outcome<State, Command, GameEvent> {
  const accepted = () => {
    if (!isRefusal(result)) return result;
    throw new Error(`The command was refused by the rule ${result.rule}: ${result.message}`);
  };
  const self: Outcome<State, Command, GameEvent> = {
    when: (command, faces) => scenario(game, setup, accepted().after, accepted().seq).when(command, faces),
    thenEvents(events) {
      const actual = accepted().events.map((event, index) =>
        events[index]?.rule ? event : { ...event, rule: undefined },
      );
      expectSame("these events", events, actual);
      return self;
    },
    thenState(fields) {
      const actual = Object.entries(accepted().after).filter(([key]) => key in fields);
      expectSame("this state", [fields], [Object.fromEntries(actual)]);
      return self;
    },
    thenRefused(rule, message = /(?:)/) {
      if (isRefusal(result) && result.rule === rule && message.test(result.message)) return;
      const actual = isRefusal(result)
        ? `it was refused by ${result.rule}: ${result.message}`
        : "it was accepted.";
      throw new Error(`Expected a refusal by the rule ${rule}, but ${actual}`);
    },
  };
  return self;
}

function scenario(
  game: Game,
  setup: Setup,
  state: State,
  moves: number,
): Scenario<State, Command, GameEvent> {
  return {
    when(given, faces = []) {
      const command = typeof given === "string" ? parseCommand(game, given, state, setup) : given;
      if (isRefusal(command)) return outcome(game, setup, command);
      const match = new Match(game, setup, { state, moves });
      return outcome(
        game,
        setup,
        match.decider.whyRefused(state, command) ?? match.play(command, [...faces]),
      );
    },
  };
}

/** Starts a test of one rule. `state` replaces fields of the first state, to begin in the middle of a game. */
export function given<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(game: Game<S, C, E, U, I>, setup?: NoInfer<I>, state?: Partial<NoInfer<S>>): Scenario<S, C, E> {
  const resolved = resolveSetup(game, setup ?? {});
  return scenario(game, resolved, { ...initialState(game, resolved), ...state }, 0) as Scenario<S, C, E>;
}
