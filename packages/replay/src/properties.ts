import {
  frozen,
  InputError,
  isRecord,
  type MoveWithHistory,
  messageOf,
  type PlayedMove,
  type Property,
  quote,
  thrownAt,
} from "@dicetrace/engine";
import type { Failure } from "./failure.ts";

type Earlier = () => readonly PlayedMove[];

export function assertProperties(value: unknown): asserts value is Property[] {
  if (!Array.isArray(value) || value.length === 0) {
    throw new InputError("the properties must be a list of one or more { name, holds } objects.");
  }
  for (const [index, each] of value.entries()) {
    if (!isRecord(each) || typeof each.name !== "string" || typeof each.holds !== "function") {
      throw new InputError(`property ${index + 1} needs a name and a holds function.`);
    }
  }
}

/**
 * Lends a move to one property after another, each time with a history of its own. The rest is read-only:
 * a property that changed it would make the next one's result a lie.
 */
function lenderOf(move: PlayedMove, earlier: Earlier): () => MoveWithHistory {
  const { seq, command, faces, events, before, after, setup } = frozen(move);
  let history: readonly PlayedMove[] | undefined;
  const lent = Object.freeze({
    seq,
    command,
    faces,
    events,
    before,
    after,
    setup,
    get history() {
      history ??= earlier();
      return history;
    },
  });
  return () => {
    history = undefined;
    return lent;
  };
}

function threw(error: unknown): string {
  const place = thrownAt(error);
  return `threw ${quote(messageOf(error))}${place ? ` (${place})` : ""}`;
}

/** How a move breaks a property ("is false", "threw …"), or `undefined` if it holds. */
export function breach(property: Property, move: MoveWithHistory): string | undefined {
  try {
    const result: unknown = property.holds(move);
    if (result instanceof Promise) {
      result.catch(() => {});
      return "returned a promise, not true or false";
    }
    // What `map` gives, where `every` was meant.
    const hidesFalse = Array.isArray(result) && result.includes(false);
    if (result && !hidesFalse) return undefined;
    return result === false ? "is false" : `returned ${quote(result)}, not true`;
  } catch (error) {
    return threw(error);
  }
}

/** What a property says of a move that breaks it, if it has an `explain`. */
function explanationOf(property: Property, move: MoveWithHistory): string | undefined {
  try {
    const explanation: unknown = property.explain?.(move);
    return explanation === undefined ? undefined : String(explanation);
  } catch (error) {
    return `Its explain function ${threw(error)}.`;
  }
}

/** Gives a function that holds one move against any property. */
export function failureFinder(
  move: PlayedMove,
  earlier: Earlier,
): (property: Property) => Failure | undefined {
  const lend = lenderOf(move, earlier);
  return (property) => {
    const how = breach(property, lend());
    if (!how) return undefined;
    return {
      kind: "property",
      seq: move.seq,
      rule: property.name,
      message: `the property ${quote(property.name)} ${how}.`,
      explanation: explanationOf(property, lend()),
      attempt: { command: move.command, faces: move.faces },
      before: move.before,
    };
  };
}
