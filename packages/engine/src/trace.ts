import { Decider } from "./decider.ts";
import type { Attempt, Game, GameEvent, Refusal, Setup, State } from "./game.ts";
import { GameError } from "./game-errors.ts";
import { strictMachine } from "./runner.ts";
import { arrowsOf, watchActions, wrapGuards } from "./xstate-internals.ts";

export interface AskedGuard {
  name: string;
  /** `null` if the guard threw. */
  answer: boolean | null;
  /** The index of its arrow in the chart. */
  arrow: number;
}

export interface RunAction {
  /** One that is written in the chart itself has none. */
  name?: string;
  /** `index` is the event's among all that the move emitted. */
  emitted: { type: string; index: number }[];
}

/** One transition, or several that parallel states take at once, with the actions that this ran. */
export interface Leg {
  /** Their indexes in the chart. There are none if an action threw. */
  arrows: number[];
  actions: RunAction[];
}

/** How a machine decided one move. It has `outcome` or `error`. */
export interface Trace {
  /** The indexes of the chart's arrows that were taken, in order. */
  path: number[];
  legs: Leg[];
  /** In the order in which they were asked. */
  guards: AskedGuard[];
  outcome?: GameEvent[] | Refusal;
  error?: string;
}

const LONGEST_FAILED = 50;

const arrowsOfLegs = (legs: readonly Leg[]): number[] => legs.flatMap(({ arrows }) => arrows);

/** Makes a function that decides a move once more, and tells how. It never throws for the game's sake. */
export function tracer(game: Game, setup: Setup): (before: State, attempt: Attempt) => Trace {
  let legs: Leg[];
  let guards: AskedGuard[];
  /** Those of the leg that is under way. */
  let actions: RunAction[];
  let events: number;
  function begin() {
    legs = [];
    guards = [];
    actions = [];
    events = 0;
  }
  const onArrows = (arrows: number[]) => legs.push({ arrows, actions: actions.splice(0) });

  const machine = strictMachine(game);
  wrapGuards(machine, (ask, guard) => {
    const asked: AskedGuard = { ...guard, answer: null };
    guards.push(asked);
    asked.answer = Boolean(ask());
    return asked.answer;
  });
  watchActions(machine, (name) => {
    const emitted: RunAction["emitted"] = [];
    actions.push({ name, emitted });
    return (event) => emitted.push({ type: String(event?.type), index: events++ });
  });

  let decider: Decider | undefined;
  return (before, { command, faces }) => {
    begin();
    try {
      decider ??= new Decider(game, setup, { watch: { machine, onCommand: begin, onArrows } });
      const outcome = decider.decide(before, command, faces);
      return { path: arrowsOfLegs(legs), legs, guards, outcome };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      if (actions.length > 0) onArrows([]);
      // A machine that never came to rest has left a very long trace.
      legs.splice(LONGEST_FAILED);
      guards.splice(LONGEST_FAILED);
      return { path: arrowsOfLegs(legs), legs, guards, error: error.message };
    }
  };
}

/** `onLadder? no · wins? yes` */
export function describeGuards(guards: readonly AskedGuard[]): string {
  const word = (answer: boolean | null) => (answer === null ? "threw" : answer ? "yes" : "no");
  return guards.map(({ name, answer }) => `${name}? ${word(answer)}`).join(" · ") || "none";
}

/** For each arrow of a game's chart, the keys that lead to it from the object that `createMachine` was given. */
export function arrowPaths({ machine }: Game): string[][] {
  return arrowsOf(machine).map((transition) => {
    const { source, eventType } = transition;
    const named = eventType.startsWith("xstate.done.state.") ? ["onDone"] : ["on", eventType];
    const keys = eventType === "" ? ["always"] : named;
    const written: unknown = keys.reduce((outer, key) => Reflect.get(outer ?? {}, key), source.config);
    const siblings = eventType === "" ? source.always! : source.transitions.get(eventType)!;
    const index = Array.isArray(written) ? [String(siblings.indexOf(transition))] : [];
    return [...source.path.flatMap((key) => ["states", key]), ...keys, ...index];
  });
}
