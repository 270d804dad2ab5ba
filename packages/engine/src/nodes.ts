// Walks over a machine's definition.
import type { AnyStateNode, AnyTransitionDefinition } from "xstate";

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
