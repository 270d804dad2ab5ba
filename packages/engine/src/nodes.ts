// Walks over a machine's definition.
import type {
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  AnyTransitionDefinition,
} from "xstate";
import { evaluateGuard } from "xstate/guards";

/** A state and all the states inside it, each before its children. */
export const nodesIn = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values<AnyStateNode>(node.states).flatMap(nodesIn),
];

export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

/** The name by which a chart refers to a guard or an action. One that is written in place has none. */
export function nameOf(reference: unknown): string | undefined {
  if (typeof reference === "string") return reference;
  return typeof reference === "object" ? (reference as { type: string }).type : undefined;
}

/** A machine's transitions, in the order of its chart's arrows. */
export const arrowsOf = (machine: AnyStateMachine): AnyTransitionDefinition[] =>
  nodesIn(machine.root).flatMap(transitionsOf);

export const guardName = (guard: unknown): string => nameOf(guard) ?? "if";

/** Changes a machine so that each of its guards is asked through `around`. */
export function wrapGuards(
  machine: AnyStateMachine,
  around: (ask: () => boolean, guard: { name: string; arrow: number }) => boolean,
): void {
  for (const [arrow, transition] of arrowsOf(machine).entries()) {
    const { guard } = transition;
    if (guard === undefined) continue;
    // A guard with `check` is given the snapshot, as XState's own `and` and `not` are.
    const check = (snapshot: AnyMachineSnapshot, { event }: { event: AnyEventObject }) =>
      around(() => evaluateGuard(guard, snapshot.context, event, snapshot), {
        name: guardName(guard),
        arrow,
      });
    transition.guard = Object.assign(() => false, { check });
  }
}
