import { Decider } from "./decider.ts";
import type { Attempt, Game, GameEvent, Refusal, Setup, State } from "./game.ts";
import { GameError } from "./game-errors.ts";
import { strictMachine } from "./runner.ts";
import { arrowsOf, wrapGuards } from "./xstate-internals.ts";

export interface AskedGuard {
  name: string;
  /** `null` if the guard threw. */
  answer: boolean | null;
  /** The index of its arrow in the chart. */
  arrow: number;
}

/** How a machine decided one move. It has `outcome` or `error`. */
export interface Trace {
  /** The indexes of the chart's arrows that were taken, in order. */
  path: number[];
  /** In the order in which they were asked. */
  guards: AskedGuard[];
  outcome?: GameEvent[] | Refusal;
  error?: string;
}

const LONGEST_FAILED = 50;

/** Makes a function that decides a move once more, and tells how. It never throws for the game's sake. */
export function tracer(game: Game, setup: Setup): (before: State, attempt: Attempt) => Trace {
  let trace: Trace;
  const machine = strictMachine(game);
  wrapGuards(machine, (ask, guard) => {
    const asked: AskedGuard = { ...guard, answer: null };
    trace.guards.push(asked);
    asked.answer = Boolean(ask());
    return asked.answer;
  });
  let decider: Decider | undefined;
  return (before, { command, faces }) => {
    trace = { path: [], guards: [] };
    try {
      decider ??= new Decider(game, setup, {
        watch: { machine, onArrow: (arrow) => trace.path.push(arrow) },
      });
      trace.outcome = decider.decide(before, command, faces);
      return trace;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      // A machine that never came to rest has left a very long trace.
      return {
        path: trace.path.slice(0, LONGEST_FAILED),
        guards: trace.guards.slice(0, LONGEST_FAILED),
        error: error.message,
      };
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
