// What XState would run, but would not make a move that can be recorded.
import type { AnyStateMachine, AnyStateNode } from "xstate";
import type { Game } from "./game.ts";
import { GameError } from "./game-errors.ts";
import { quote, suggest } from "./wording.ts";
import { innerFunction, innerGuards, nameOf, nodesIn, transitionsOf } from "./xstate-internals.ts";

export const DECIDED_AT_ONCE = "A move is decided at once, from its command and dice";

const isAsync = (value: unknown) => typeof value === "function" && value.constructor.name === "AsyncFunction";

export const unknownName = (kind: string, name: string, known: object): string =>
  `names the ${kind} ${quote(name)}, which it does not have. ${suggest(name, Object.keys(known))}`;

type Implementations = AnyStateMachine["implementations"];

function* faultsOfGuard(
  reference: unknown,
  guards: Implementations["guards"],
  within: unknown[] = [],
): Generator<string> {
  const name = nameOf(reference);
  const guard = name === undefined ? reference : guards[name];
  if (name !== undefined && !guard) yield unknownName("guard", name, guards);
  if (!guard || within.includes(guard)) return;
  if (isAsync(guard)) yield `has an async guard, whose promise would count as true. ${DECIDED_AT_ONCE}.`;
  for (const inner of innerGuards(guard)) yield* faultsOfGuard(inner, guards, [...within, guard]);
}

function* faultsOfAction(reference: unknown, actions: Implementations["actions"]): Generator<string> {
  const name = nameOf(reference);
  const action = name === undefined ? reference : actions[name];
  if (name !== undefined && !action) yield unknownName("action", name, actions);
  if (action && isAsync(innerFunction(action)))
    yield `has an async action, whose work would come too late. ${DECIDED_AT_ONCE}.`;
}

function* faultsOfState(node: AnyStateNode, { actions, guards }: Implementations): Generator<string> {
  if (node.after.length > 0) yield `has "after". ${DECIDED_AT_ONCE}: use "always".`;
  if (node.invoke.length > 0) yield `has "invoke". ${DECIDED_AT_ONCE}: use "always" with actions.`;

  const transitions = transitionsOf(node);
  for (const action of [...node.entry, ...node.exit, ...transitions.flatMap((each) => each.actions)])
    yield* faultsOfAction(action, actions);
  for (const { guard } of transitions) yield* faultsOfGuard(guard, guards);
}

const MUST_ANSWER_AT_ONCE = ["initial", "evolve", "phase", "dice", "commands", "auto", "scores"] as const;

function* faultsOf(game: Game): Generator<string> {
  for (const field of MUST_ANSWER_AT_ONCE) {
    if (isAsync(game[field]))
      yield `the ${field} function of ${game.title} is async. It must do its work at once.`;
  }
  for (const node of nodesIn(game.machine.root)) {
    const place = node.parent ? `its state ${quote(node.path.join("."))}` : "its top level";
    for (const fault of faultsOfState(node, game.machine.implementations)) {
      yield `the machine of ${game.title}, in ${place}, ${fault}`;
    }
  }
}

const sound = new WeakSet<Game>();

/** Refuses a game that cannot decide moves rightly. Its old logs can still be replayed, which asks no machine. */
export function refuseFaultyGame(game: Game): void {
  if (sound.has(game)) return;
  const faults = new Set(faultsOf(game));
  if (faults.size > 0) throw new GameError([...faults].join("\n"));
  sound.add(game);
}
