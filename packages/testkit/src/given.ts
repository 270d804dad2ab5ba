import {
  assertGame,
  type Command,
  copyOf,
  diceFor,
  frozen,
  type Game,
  type GameEvent,
  givenFaces,
  InputError,
  initialState,
  isRecord,
  isRefusal,
  Match,
  type PlayedMove,
  type Property,
  parseCommand,
  quote,
  type Refusal,
  resolveSetup,
  type Setup,
  type SetupInput,
  type State,
  suggest,
} from "@dicetrace/engine";
import { canonical } from "@dicetrace/log";
import { assertProperties, failureFinder } from "@dicetrace/replay";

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
  /** A property, or the name of one of the game's own. Its `history` begins at `given`. */
  thenHolds(property: string | Property<S, C, E>): Outcome<S, C, E>;
  thenRefused(rule: string, message?: RegExp): void;
}

function expectSame(what: string, expected: readonly unknown[], actual: readonly unknown[]): void {
  if (canonical(expected) === canonical(actual)) return;
  const list = (values: readonly unknown[]) => values.map((value) => `\n  ${canonical(value)}`).join("");
  throw new Error(`Expected ${what}:${list(expected)}\nbut the rules gave:${list(actual)}`);
}

/** A game, and the moves that the scenario has played of it. */
interface Story {
  game: Game;
  setup: Setup;
  state: State;
  moves: PlayedMove[];
}

function refuseUnless(isRight: boolean, wanted: string, given: unknown): void {
  if (!isRight) throw new InputError(`${wanted}, not ${quote(given)}.`);
}

function propertyOf({ title, properties = [] }: Game, given: string | Property): Property {
  if (typeof given !== "string") {
    assertProperties([given]);
    return given;
  }
  const property = properties.find(({ name }) => name === given);
  if (property) return property;
  const names = properties.map(({ name }) => name);
  throw new InputError(`${title} has no property ${quote(given)}. ${suggest(given, names)}`);
}

function outcome(story: Story, result: PlayedMove | Refusal): Outcome<State, Command, GameEvent> {
  const accepted = () => {
    if (!isRefusal(result)) return result;
    throw new Error(`The command was refused by the rule ${result.rule}: ${result.message}`);
  };
  const self: Outcome<State, Command, GameEvent> = {
    when(command, faces) {
      const move = accepted();
      return scenario({ ...story, state: move.after, moves: [...story.moves, move] }).when(command, faces);
    },
    thenEvents(events) {
      refuseUnless(Array.isArray(events), "thenEvents takes a list of events", events);
      const actual = accepted().events.map((event, index) =>
        events[index]?.rule ? event : { ...event, rule: undefined },
      );
      expectSame("these events", events, actual);
      return self;
    },
    thenState(fields) {
      refuseUnless(isRecord(fields), "thenState takes an object with fields of the state", fields);
      const actual = Object.entries(accepted().after).filter(([key]) => key in fields);
      expectSame("this state", [fields], [Object.fromEntries(actual)]);
      return self;
    },
    thenHolds(property) {
      const chosen = propertyOf(story.game, property);
      const failure = failureFinder(accepted(), () => [...story.moves])(chosen);
      if (failure)
        throw new Error([`After this move ${failure.message}`, failure.explanation ?? []].flat().join(" "));
      return self;
    },
    thenRefused(rule, message = /(?:)/) {
      refuseUnless(typeof message.test === "function", "thenRefused takes a RegExp for the message", message);
      if (isRefusal(result) && result.rule === rule && message.test(result.message)) return;
      const actual = isRefusal(result)
        ? `it was refused by ${result.rule}: ${result.message}`
        : "it was accepted.";
      throw new Error(`Expected a refusal by the rule ${rule}, but ${actual}`);
    },
  };
  return self;
}

function scenario(story: Story): Scenario<State, Command, GameEvent> {
  const { game, setup, state, moves } = story;
  return {
    when(given, faces = []) {
      const isCommand = typeof given === "string" || (isRecord(given) && typeof given.type === "string");
      refuseUnless(isCommand, "a command is an object with a type, or a line as it would be typed", given);
      refuseUnless(Array.isArray(faces), "the faces are a list of numbers, such as [3]", faces);
      const command = typeof given === "string" ? parseCommand(game, given, state, setup) : given;
      if (isRefusal(command)) return outcome(story, command);
      const match = new Match(game, setup, { state, moves: moves.length });
      // With its own faces first: `whyRefused` tries others, on which the machine might throw.
      const played = match.play(command, [...faces]);
      if (!isRefusal(played)) return outcome(story, played);
      const refused = match.decider.whyRefused(state, command);
      if (refused) return outcome(story, refused);
      // The faces of sorted dice may be given in any order.
      const ordered = givenFaces(faces, diceFor(game, command, setup, state));
      return outcome(story, typeof ordered === "string" ? played : match.play(command, ordered));
    },
  };
}

/** The first state, with some of its fields replaced. */
function stateWith(game: Game, setup: Setup, fields: object): State {
  refuseUnless(isRecord(fields), "the state to begin in is an object with some of its fields", fields);
  const first = initialState(game, setup);
  // A game may add a field as it goes, so only what looks like a slip of the pen is refused.
  for (const name of Object.keys(fields)) {
    const hint = suggest(name, Object.keys(first));
    if (!(name in first) && hint.startsWith("Did you mean")) {
      throw new InputError(`a state of ${game.title} has no ${quote(name)}. ${hint}`);
    }
  }
  return frozen({ ...first, ...copyOf(fields) });
}

/** Starts a test of one rule. `state` replaces fields of the first state, to begin in the middle of a game. */
export function given<
  S extends State,
  C extends Command,
  E extends GameEvent,
  U extends Setup,
  I extends SetupInput,
>(game: Game<S, C, E, U, I>, setup?: NoInfer<I>, state?: Partial<NoInfer<S>>): Scenario<S, C, E> {
  assertGame(game as unknown);
  const resolved = resolveSetup(game, setup ?? {});
  const story = { game, setup: resolved, state: stateWith(game, resolved, state ?? {}), moves: [] };
  return scenario(story) as Scenario<S, C, E>;
}
