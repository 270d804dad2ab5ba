import {
  describeThrow,
  InputError,
  type MoveWithHistory,
  outsideUseSince,
  outsideUses,
} from "@dicetrace/engine";
import { moveOf, type Trial } from "./walker.ts";
import { WatchedMove } from "./watched-move.ts";

export type Question = { case: string } | { where(move: MoveWithHistory): unknown };

function answerOf(where: (move: MoveWithHistory) => unknown, move: MoveWithHistory): unknown {
  let answer: unknown;
  try {
    answer = where(move);
  } catch (error) {
    throw new InputError(`the where condition threw at move ${move.seq}: ${describeThrow(error)}`, {}, error);
  }
  if (answer instanceof Promise) answer.catch(() => {});
  if (answer instanceof Promise || typeof answer === "function" || Array.isArray(answer)) {
    // Even an empty list would count as true.
    const kind = answer instanceof Promise ? "promise" : Array.isArray(answer) ? "list" : "function";
    throw new InputError(`the where condition gave a ${kind}, not true or false.`);
  }
  return answer;
}

/** Puts a question to trials, and notes what that shows of the question itself. */
export class Asker {
  readonly question: Question;
  readsHistory = false;
  /** A source of answers other than the move, if it has used one. */
  outsideUse: string | undefined;
  readonly #eventTypes = new Set<string>();
  #hasReturnedValue = false;

  constructor(question: Question) {
    this.question = question;
  }

  /** A game that breaks down is an error. */
  readonly matches = (trial: Trial): boolean => {
    const { question } = this;
    const move = moveOf(trial);
    const watched = new WatchedMove({ ...trial, move, error: undefined });
    const uses = outsideUses();
    const answer = trial.walker.askAt(trial.from, () =>
      "case" in question ? watched.shows(question.case) : answerOf(question.where, watched.view),
    );
    this.outsideUse ??= outsideUseSince(uses);
    this.readsHistory ||= watched.wasPastRead;
    this.#hasReturnedValue ||= answer !== undefined;
    for (const { type } of move.events) this.#eventTypes.add(type);
    return Boolean(answer);
  };

  /** Where nothing matched, what helps to tell a slip in the question from a move that cannot happen. */
  get remarks(): string[] {
    if ("case" in this.question) return [];
    return [
      `The types of event that it saw are: ${[...this.#eventTypes].sort().join(", ")}.`,
      ...(this.#hasReturnedValue
        ? []
        : ["The where function never returned a value. Does it lack a return?"]),
    ];
  }
}
