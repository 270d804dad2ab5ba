import type { AnyStateNode, AnyTransitionDefinition } from "xstate";
import type { Game } from "./game.ts";
import { reducerOf } from "./variants.ts";
import { arrowsOf, guardName, nodesIn } from "./xstate-internals.ts";

export interface ChartState {
  id: string;
  /** With the names of the states around it: `turn.deciding`. */
  name: string;
  /** Whether the machine, or the state around it, begins here. */
  initial: boolean;
  final: boolean;
  /** The id of the state around it. */
  parent?: string;
}

export interface ChartArrow {
  from: string;
  to: string;
  label: string;
  /** Set if the transition has no target. It is then drawn as a loop. */
  stays?: true;
}

/** A game's machine as plain data, for drawing. */
export interface Chart {
  states: ChartState[];
  arrows: ChartArrow[];
}

function arrowOf({ source, target, eventType, guard }: AnyTransitionDefinition): ChartArrow {
  const label = [eventType, guard && `[${guardName(guard)}]`].filter(Boolean).join(" ");
  const to = target?.[0];
  return to ? { from: source.id, to: to.id, label } : { from: source.id, to: source.id, label, stays: true };
}

function stateOf(node: AnyStateNode): ChartState {
  const { id, path, parent, type } = node;
  // The machine itself is drawn only as the source of transitions that apply in every state.
  if (!parent) return { id, name: "any state", initial: false, final: false };
  const initial = parent.type === "parallel" || parent.initial.target.includes(node);
  return {
    id,
    name: path.join("."),
    initial,
    final: type === "final",
    ...(parent.parent && { parent: parent.id }),
  };
}

/** A game from a reducer has no chart of its own. */
export function chartOf(game: Game): Chart | undefined {
  if (reducerOf(game)) return undefined;
  const { machine } = game;
  const arrows = arrowsOf(machine).map(arrowOf);
  const isDrawn = ({ id, parent }: AnyStateNode) =>
    parent || arrows.some(({ from, to }) => from === id || to === id);
  return { states: nodesIn(machine.root).filter(isDrawn).map(stateOf), arrows };
}

/** An arrow by the dotted paths of its states. The machine's top level has no path. */
export interface Transition {
  from: string | null;
  to: string | null;
  guard: string | null;
  /** The command that it waits for. */
  on: string | null;
}

/** In the order of the chart's arrows. */
export function transitionsOfChart(game: Game): Transition[] {
  return (reducerOf(game) ? [] : arrowsOf(game.machine)).map(({ source, target, guard, eventType }) => ({
    from: source.path.join(".") || null,
    to: target?.[0]?.path.join(".") || null,
    guard: guard === undefined ? null : guardName(guard),
    on: eventType || null,
  }));
}
