// XState lets a variant provide any name, and one that nothing refers to changes no rule, in silence.
import type { Game } from "./game.ts";
import { baseMachineOf } from "./variants.ts";
import { nearestName, quote, suggest } from "./wording.ts";
import {
  actionsOf,
  arrowsOf,
  innerFunction,
  innerGuards,
  isEnqueueActions,
  nameOf,
  nodesIn,
} from "./xstate-internals.ts";

const KINDS = [
  { kind: "guards", other: "actions", word: "guard", otherWord: "an action" },
  { kind: "actions", other: "guards", word: "action", otherWord: "a guard" },
] as const;

const withInner = (guard: unknown): unknown[] =>
  guard ? [guard, ...innerGuards(guard).flatMap(withInner)] : [];

/** A warning for each guard or action that a variant adds to its base's machine, and that nothing refers to. */
export function unusedNames(game: Game): string[] {
  const { machine, title } = game;
  const given = machine.implementations;
  const base = baseMachineOf(game).implementations;
  const references = {
    guards: [...arrowsOf(machine).map(({ guard }) => guard), ...Object.values(given.guards)].flatMap(
      withInner,
    ),
    actions: [...nodesIn(machine.root).flatMap(actionsOf), ...Object.values(given.actions).filter(Boolean)],
  };
  return KINDS.flatMap(({ kind, other, word, otherWord }) => {
    const known = Object.keys(base[kind]);
    const used = [...known, ...references[kind].map(nameOf)];
    return Object.entries(given[kind]).flatMap(([name, provided]) => {
      const enqueuers = references.actions.filter(
        (action) => action !== provided && isEnqueueActions(action),
      );
      const isQuotedIn = (action: unknown) => String(innerFunction(action)).split(/["'`]/).includes(name);
      if (used.includes(name) || enqueuers.some(isQuotedIn)) return [];
      // A variant's own `enqueueActions` may get a name from a variable, so then only a likely slip is told of.
      const isOfOtherKind = Object.hasOwn(base[other], name);
      const mayBeEnqueued = enqueuers.some(
        (action) => !Object.values<unknown>(base.actions).includes(action),
      );
      if (mayBeEnqueued && !isOfOtherKind && !nearestName(name, known)) return [];
      const mixUp = isOfOtherKind ? `Its ${name} is ${otherWord}. ` : "";
      return [
        `${title} provides the ${word} ${quote(name)}, which its machine never uses. ${mixUp}${suggest(name, known)}`,
      ];
    });
  });
}
