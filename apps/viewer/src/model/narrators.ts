import {
  type Attempt,
  applyChanges,
  baseOf,
  type Chart,
  type Command,
  changedRules,
  chartOf,
  describeCommand,
  describeEvent,
  evolve,
  type Game,
  type GameEvent,
  inGame,
  initialState,
  type Move,
  messageOf,
  moveLines,
  ruleSentence,
  type Setup,
  type State,
  spelledOut,
  type Trace,
  tracer,
  withPlayerNamed,
} from "@dicetrace/engine";
import { type PrecomputedReplay, svgAt } from "@dicetrace/page";
import type { Stepper } from "@dicetrace/replay";

/** How the viewer steps through a game and describes it: by its code, by precomputed data, or from bare events. */
export interface Narrator {
  title: string;
  /** The id of the built-in game whose view shows this one. */
  base?: string;
  /** Whether there is a state to show, and a verdict to give. */
  knowsRules: boolean;
  initial: State;
  stepper: Stepper;
  /** The house rules that differ from their defaults, as `name=value`. */
  changedRules: string[];
  sentence(event: GameEvent, step: number): string;
  label(seq: number, command: Command, before: State): string;
  lines(move: Move, after: () => State): string[];
  rule(id: string): string | undefined;
  /** This and `drawing` throw what the game's code throws. */
  scores(state: State, step: number): number[] | undefined;
  drawing?(state: State, step: number): string | undefined;
  chart?: Chart;
  /** How the machine decides the move numbered `seq`, if that can be told. */
  trace?(seq: number, before: State, attempt: Attempt): Trace | undefined;
}

/** A game that cannot describe a step can still be stepped through. */
function orSpelledOut(events: readonly GameEvent[], describe: () => string[]): string[] {
  try {
    return describe().map(String);
  } catch (error) {
    return [...events.map(spelledOut), `(the game cannot describe this: ${messageOf(error)})`];
  }
}

export function codeNarrator(game: Game, setup: Setup): Narrator {
  const trace = tracer(game, setup);
  return {
    title: game.title,
    base: baseOf(game).id,
    knowsRules: true,
    initial: initialState(game, setup),
    stepper(state, event) {
      evolve(game, state, event);
      return state;
    },
    changedRules: changedRules(game, setup),
    sentence: (event) =>
      orSpelledOut([event], () => [describeEvent(game, event, setup, withPlayerNamed)]).join(" "),
    label: (_seq, command, before) => describeCommand(game, command, before, setup),
    lines: (move, after) =>
      orSpelledOut(move.events, () => moveLines(game, move, setup, after(), withPlayerNamed)),
    rule: (id) => ruleSentence(game, id),
    scores: (state) => inGame(game, "scores", () => [...game.scores(state, setup)]),
    drawing: game.draw && ((state) => inGame(game, "draw", () => game.draw?.(state, setup))),
    chart: chartOf(game),
    trace: (_seq, before, attempt) => trace(before, attempt),
  };
}

export function precomputedNarrator(replay: PrecomputedReplay): Narrator {
  const { title, base, initial, steps, moves, rules, houseRules, chart } = replay;
  return {
    title,
    base,
    knowsRules: true,
    initial,
    stepper(state, _event, step) {
      applyChanges(state, steps[step]!.changes);
      return state;
    },
    changedRules: houseRules.changed,
    sentence: (_event, step) => steps[step]!.sentence,
    label: (seq, command) => moves[seq - 1]?.label ?? spelledOut(command),
    lines: ({ seq }) => moves[seq - 1]!.lines,
    rule: (id) => (Object.hasOwn(rules, id) ? rules[id] : ruleSentence(undefined, id)),
    scores: (_state, step) => steps[step]!.scores,
    drawing: steps.some(({ drawing }) => drawing) ? (_state, step) => svgAt(steps, step) : undefined,
    chart,
    trace: (seq) => moves[seq - 1],
  };
}

export function rawNarrator(id: string): Narrator {
  return {
    title: id,
    knowsRules: false,
    initial: { player: -1, over: false, winners: [] },
    stepper: (state) => state,
    changedRules: [],
    sentence: spelledOut,
    label: (_seq, command) => spelledOut(command),
    lines: ({ events }) => events.map(spelledOut),
    rule: (rule) => (rule === "log" ? ruleSentence(undefined, rule) : undefined),
    scores: () => undefined,
  };
}
