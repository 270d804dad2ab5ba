import { outsideUseSince, outsideUses } from "@dicetrace/engine";
import { askWhere, type MoveQuestion } from "@dicetrace/odds";
import { moveOf, type Trial } from "./walker.ts";
import { WatchedMove } from "./watched-move.ts";

/** Puts a question to trials, and notes what that shows of the question itself. */
export class Asker {
  readonly question: MoveQuestion;
  readsHistory = false;
  /** A source of answers other than the move, if it has used one. */
  outsideUse: string | undefined;
  readonly #eventTypes = new Set<string>();
  #hasReturnedValue = false;

  constructor(question: MoveQuestion) {
    this.question = question;
  }

  /** A game that breaks down is an error. */
  readonly matches = (trial: Trial): boolean => {
    const { question } = this;
    const move = moveOf(trial);
    const watched = new WatchedMove({ ...trial, move, error: undefined });
    const uses = outsideUses();
    const answer = trial.walker.askAt(trial.from, () =>
      "case" in question
        ? watched.shows(question.case)
        : askWhere(question.where, watched.view, () => `at move ${move.seq}`),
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
