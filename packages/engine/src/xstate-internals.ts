// All that relies on more of XState than it documents. The tests beside this file hold each assumption.
import type {
  AnyActor,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  AnyTransitionDefinition,
  InspectionEvent,
} from "xstate";
import { evaluateGuard } from "xstate/guards";
import { messageOf } from "./errors.ts";

const MOST_TRANSITIONS = 100_000;

/** A state and all the states inside it, each before its children. */
export const nodesIn = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values<AnyStateNode>(node.states).flatMap(nodesIn),
];

export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

export const actionsOf = (node: AnyStateNode): unknown[] => [
  ...node.entry,
  ...node.exit,
  ...[node.initial, ...transitionsOf(node)].flatMap((each) => each.actions),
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

/** XState's own actions have `resolve`, which gives the next snapshot, the action's parameters, and any actions that it enqueued. */
type Action = ((...args: unknown[]) => unknown) & {
  type?: string;
  resolve?(...args: unknown[]): [unknown, { event: AnyEventObject }, unknown[] | undefined];
};

type OnEmit = (event: AnyEventObject) => void;

/** What an action enqueues counts as its own work, unless that has a name. */
function watchedAction(action: unknown, begin: () => OnEmit): unknown {
  if (typeof action !== "function") return action;
  const { type, resolve } = action as Action;
  const plain: Action = (...args) => {
    begin();
    return action(...args);
  };
  if (!resolve) return plain;
  return Object.assign(plain, action, {
    resolve(...args: unknown[]) {
      const onEmit = begin();
      const [snapshot, params, enqueued] = resolve(...args);
      if (type === "xstate.emit") onEmit(params.event);
      return [snapshot, params, enqueued?.map((each) => watchedAction(each, () => onEmit))];
    },
  });
}

/** Changes a machine so that `onAction` hears of each action as it begins. What that returns hears of the action's events. */
export function watchActions(machine: AnyStateMachine, onAction: (name?: string) => OnEmit): void {
  const named: Record<string, unknown> = machine.implementations.actions;
  for (const name of Object.keys(named)) named[name] = watchedAction(named[name], () => onAction(name));
  const watched = (actions: readonly unknown[]) => actions.map((each) => watchedAction(each, onAction));
  for (const node of nodesIn(machine.root)) {
    Object.assign(node, { entry: watched(node.entry), exit: watched(node.exit) });
    for (const each of [node.initial, ...transitionsOf(node)])
      Object.assign(each, { actions: watched(each.actions) });
  }
}

/** The guards that `and`, `or` or `not` was given. */
export const innerGuards = (guard: unknown): unknown[] => (guard as { guards?: unknown[] }).guards ?? [];

/** The user's function within an `enqueueActions`, an `emit` or an `assign`. */
export function innerFunction(action: unknown): unknown {
  const { collect, event, assignment } = action as Record<string, unknown>;
  return collect ?? event ?? assignment;
}

export const isEnqueueActions = (action: unknown): boolean =>
  typeof action === "function" && (action as Action).type === "xstate.enqueueActions";

/** A copy of a machine that fails where XState would run for ever, or skip an unknown action in silence. */
export function strictCopy(
  original: AnyStateMachine,
  unknownAction: (name: string) => Error,
): AnyStateMachine {
  const machine = original.provide({});
  const maxIterations = Math.min(MOST_TRANSITIONS, original.options?.maxIterations ?? Infinity);
  machine.options = { maxIterations, ...original.config.options };
  // Only running an `enqueueActions` shows which names it uses.
  const get = (_target: object, name: string) => {
    throw unknownAction(name);
  };
  Object.setPrototypeOf(machine.implementations.actions, new Proxy({}, { get }));
  return machine;
}

/** Changes a machine so that it is taken for endless after fewer transitions in one move. */
export function limitTransitions(machine: AnyStateMachine, most: number): void {
  machine.options = { ...machine.options, maxIterations: most };
}

export const isEndlessLoop = (error: unknown): boolean =>
  messageOf(error).startsWith("Infinite loop detected");

/** The transitions that an actor has just taken, if that is what its inspector is being told. */
export const transitionsIn = (told: InspectionEvent): readonly AnyTransitionDefinition[] =>
  told.type === "@xstate.microstep" ? told._transitions : [];

/** Puts a running actor in another state. A new actor, or XState's pure `transition`, would double the time of a move. */
export function moveActorTo(actor: AnyActor, snapshot: AnyMachineSnapshot): void {
  Reflect.set(actor, "_snapshot", snapshot);
}
