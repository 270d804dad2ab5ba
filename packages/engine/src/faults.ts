// What XState would run, but would not make a move that can be recorded.
import type { AnyStateMachine, AnyStateNode } from "xstate";
import type { Game } from "./game.ts";
import { GameError } from "./game-errors.ts";
import { nameOf, nodesIn, transitionsOf } from "./nodes.ts";
import { quote, suggest } from "./wording.ts";

export const DECIDED_AT_ONCE = "A move is decided at once, from its command and dice";

const isAsync = (value: unknown) => typeof value === "function" && value.constructor.name === "AsyncFunction";

export const unknownName = (kind: string, name: string, known: object): string =>
  `names the ${kind} ${quote(name)}, which it does not have. ${suggest(name, Object.keys(known))}`;

function* faultsOfState(
  node: AnyStateNode,
  { actions, guards }: AnyStateMachine["implementations"],
): Generator<string> {
  if (node.after.length > 0) yield `has "after". ${DECIDED_AT_ONCE}: use "always".`;
  if (node.invoke.length > 0) yield `has "invoke". ${DECIDED_AT_ONCE}: use "always" with actions.`;

  const transitions = transitionsOf(node);
  for (const action of [...node.entry, ...node.exit, ...transitions.flatMap((each) => each.actions)]) {
    const name = nameOf(action);
    if (name !== undefined && !actions[name]) yield unknownName("action", name, actions);
  }
  for (const { guard } of transitions) {
    const name = nameOf(guard);
    if (name !== undefined && !guards[name]) yield unknownName("guard", name, guards);
    if (isAsync(name === undefined ? guard : guards[name]))
      yield `has an async guard, whose promise would count as true. ${DECIDED_AT_ONCE}.`;
  }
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
