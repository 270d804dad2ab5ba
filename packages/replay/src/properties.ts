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
 * Shows a move to one property after another, each time with a history of its own. The rest is read-only:
 * a property that changed it would make the next one's result a lie.
 */
function readOnlyViews(move: PlayedMove, earlier: Earlier): () => MoveWithHistory {
  const { seq, command, faces, events, before, after, setup } = frozen(move);
  let history: readonly PlayedMove[] | undefined;
  const view = Object.freeze({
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
    return view;
  };
}

function threw(error: unknown): string {
  const place = thrownAt(error);
  return `threw ${quote(messageOf(error))}${place ? ` (${place})` : ""}`;
}

/** A value that a property returned, which need not be JSON. */
export function describeAnswer(answer: unknown): string {
  try {
    return quote(answer);
  } catch {
    return "a value that is not JSON";
  }
}

/** What JavaScript would count as true, though it is surely a slip: a message, or work that was never done. */
function slipIn(answer: unknown): string | undefined {
  if (answer instanceof Promise) {
    answer.catch(() => {});
    return "a promise, not true or false";
  }
  if (isRecord(answer) && typeof answer.next === "function") return "a generator, not true or false";
  // A list with `false` in it is what `map` gives, where `every` was meant.
  const isSlip =
    ["string", "function"].includes(typeof answer) || (Array.isArray(answer) && answer.includes(false));
  return isSlip ? `${describeAnswer(answer)}, not true` : undefined;
}

/** How a move breaks a property ("is false", "threw …"), or `undefined` if it holds. `onVague` gets a truthy answer that is not `true`. */
export function breach(
  property: Property,
  move: MoveWithHistory,
  onVague?: (answer: unknown) => void,
): string | undefined {
  try {
    const answer: unknown = property.holds(move);
    if (answer === true) return undefined;
    if (!answer) return answer === false ? "is false" : `returned ${describeAnswer(answer)}, not true`;
    const slip = slipIn(answer);
    if (!slip) onVague?.(answer);
    return slip && `returned ${slip}`;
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
  const view = readOnlyViews(move, earlier);
  return (property) => {
    const how = breach(property, view());
    if (!how) return undefined;
    return {
      kind: "property",
      seq: move.seq,
      rule: property.name,
      message: `the property ${quote(property.name)} ${how}.`,
      explanation: explanationOf(property, view()),
      attempt: { command: move.command, faces: move.faces },
      before: move.before,
    };
  };
}
