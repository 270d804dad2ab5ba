import type { AnyStateNode, AnyTransitionDefinition } from "xstate";
import { Decider } from "./decider.ts";
import type { Game, Move, Setup, State } from "./game.ts";

/** A game's machine as plain data, for drawing. */
export interface Chart {
  states: { id: string; name: string; initial: boolean; final: boolean }[];
  arrows: { from: string; to: string; label: string }[];
}

const statesIn = (node: AnyStateNode): AnyStateNode[] =>
  Object.values<AnyStateNode>(node.states).flatMap((child) => [child, ...statesIn(child)]);

/** Transitions that lead somewhere or record something. Those that only refuse are no part of a move. */
function arrowsOf(game: Game): AnyTransitionDefinition[] {
  return statesIn(game.machine.root)
    .flatMap((node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])])
    .filter((transition) => transition.target !== undefined);
}

function labelOf({ eventType, guard }: AnyTransitionDefinition): string {
  const condition: unknown = typeof guard === "object" ? guard.type : guard;
  const name = typeof condition === "function" ? "if" : condition;
  return [eventType, name && `[${name}]`].filter(Boolean).join(" ");
}

export function chartOf(game: Game): Chart {
  const { root } = game.machine;
  return {
    states: statesIn(root).map((node) => ({
      id: node.id,
      name: node.path.join("."),
      initial: root.initial.target.includes(node),
      final: node.type === "final",
    })),
    arrows: arrowsOf(game).map((transition) => ({
      from: transition.source.id,
      to: transition.target![0]!.id,
      label: labelOf(transition),
    })),
  };
}

/** Makes a function that runs a move through the machine, and gives the chart's arrows that it took. */
export function pathTracer(game: Game, setup: Setup): (before: State, move: Move) => number[] {
  const arrows = arrowsOf(game);
  let taken: number[] = [];
  const decider = new Decider(game, setup, (transition) => taken.push(arrows.indexOf(transition)));
  return (before, { command, faces }) => {
    taken = [];
    decider.decide(before, command, faces);
    return taken.filter((arrow) => arrow >= 0);
  };
}
