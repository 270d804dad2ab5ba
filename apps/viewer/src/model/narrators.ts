import {
  type Chart,
  chartOf,
  describeEvent,
  evolve,
  type Game,
  type GameEvent,
  initialState,
  type Move,
  moveLines,
  ruleSentence,
  type Setup,
  type State,
  spelledOut,
  tracer,
} from "@dicetrace/engine";
import type { Portrait, Stepper } from "@dicetrace/replay";
import { applyPatches, enablePatches } from "immer";

/** How the viewer steps through a game and tells it: by the game's code, from a portrait, or from bare events. */
export interface Narrator {
  title: string;
  initial: State;
  stepper: Stepper;
  sentence(event: GameEvent, step: number): string;
  lines(move: Move, after: () => State): string[];
  rule(id: string): string | undefined;
  chart?: Chart;
  /** The chart's arrows that a move took. */
  path?(move: Move, before: State): number[];
}

export function gameNarrator(game: Game, setup: Setup): Narrator {
  const trace = tracer(game, setup);
  return {
    title: game.title,
    initial: initialState(game, setup),
    stepper(state, event) {
      evolve(game, state, event);
      return state;
    },
    sentence: (event) => describeEvent(game, event, setup),
    lines: (move, after) => moveLines(game, move, setup, after()),
    rule: (id) => ruleSentence(game, id),
    chart: chartOf(game),
    path: (move, before) => trace(before, move).path,
  };
}

export function portraitNarrator({ title, initial, steps, moves, rules, chart }: Portrait): Narrator {
  enablePatches();
  return {
    title,
    initial,
    stepper: (state, _event, step) => applyPatches(state, steps[step - 1]!.patches),
    sentence: (_event, step) => steps[step - 1]!.sentence,
    lines: ({ seq }) => moves[seq - 1]!.lines,
    rule: (id) => (Object.hasOwn(rules, id) ? rules[id] : ruleSentence(undefined, id)),
    chart,
    path: ({ seq }) => moves[seq - 1]!.path,
  };
}

export function rawNarrator(id: string): Narrator {
  return {
    title: id,
    initial: { player: 0, over: false, winners: [] },
    stepper: (state) => state,
    sentence: spelledOut,
    lines: ({ events }) => events.map(spelledOut),
    rule: (rule) => (rule === "log" ? ruleSentence(undefined, rule) : undefined),
  };
}
