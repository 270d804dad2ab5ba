import { type AnyStateMachine, and, or } from "xstate";
import { arrowsOf, guardName } from "./chart.ts";
import { Decider } from "./decider.ts";
import type { Attempt, Game, GameEvent, Refusal, Setup, State } from "./game.ts";
import { GameError } from "./game-errors.ts";
import { strictMachine } from "./runner.ts";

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

/** Has every guard of a machine report that it is asked, and then its answer. */
function listenToGuards(machine: AnyStateMachine, onAsked: (guard: AskedGuard) => void): void {
  for (const [arrow, transition] of arrowsOf(machine).entries()) {
    const { guard } = transition;
    if (guard === undefined) continue;
    let asked: AskedGuard;
    const ask = () => {
      asked = { name: guardName(guard), answer: null, arrow };
      onAsked(asked);
      return true;
    };
    const answering = (answer: boolean) => () => {
      asked.answer = answer;
      return answer;
    };
    transition.guard = or([and([ask, guard as () => boolean, answering(true)]), answering(false)]);
  }
}

/** Makes a function that decides a move once more, and tells how. It never throws for the game's sake. */
export function tracer(game: Game, setup: Setup): (before: State, attempt: Attempt) => Trace {
  let trace: Trace;
  const machine = strictMachine(game);
  const arrows = arrowsOf(machine);
  listenToGuards(machine, (guard) => trace.guards.push(guard));
  let decider: Decider | undefined;
  return (before, { command, faces }) => {
    trace = { path: [], guards: [] };
    try {
      decider ??= new Decider(game, setup, {
        machine,
        onTransition: (transition) => trace.path.push(arrows.indexOf(transition)),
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
