import {
  describeThrow,
  edgeCase,
  type Game,
  InputError,
  type Move,
  type MoveWithHistory,
  type PlayedMove,
  showsCase,
} from "@dicetrace/engine";

/** A kind of move: one that shows an edge case, or one of which a function is true. */
export type MoveQuestion = { case: string } | { where(move: MoveWithHistory): unknown };

/** What a `where` function says of a move. It must be something that can count as true or false. */
export function askWhere(
  where: (move: MoveWithHistory) => unknown,
  move: MoveWithHistory,
  place: () => string,
): unknown {
  let answer: unknown;
  try {
    answer = where(move);
  } catch (error) {
    throw new InputError(`the where condition threw ${place()}: ${describeThrow(error)}`, {}, error);
  }
  if (answer instanceof Promise) answer.catch(() => {});
  if (answer instanceof Promise || typeof answer === "function" || Array.isArray(answer)) {
    // Even an empty list would count as true.
    const kind = answer instanceof Promise ? "promise" : Array.isArray(answer) ? "list" : "function";
    throw new InputError(`the where condition gave a ${kind}, not true or false.`);
  }
  return answer;
}

/** Puts a question to moves that have no past, and notices if it asks for one. */
export class MoveTest {
  readsHistory: boolean;
  readonly #game: Game;
  readonly #question: MoveQuestion;
  readonly #noPast: PropertyDescriptor = {
    get: () => {
      this.readsHistory = true;
      throw new Error("a graph of states has no history");
    },
  };
  readonly #noPrevious = new Proxy({} as Move, { get: this.#noPast.get });

  constructor(game: Game, question: MoveQuestion) {
    this.#game = game;
    this.#question = question;
    this.readsHistory = "case" in question && edgeCase(game, question.case).shows.length > 1;
  }

  readonly matches = (move: PlayedMove): boolean => {
    if (this.readsHistory) return false;
    const question = this.#question;
    const { seq: _seq, ...present } = move;
    const view = Object.defineProperties(present, {
      seq: this.#noPast,
      history: this.#noPast,
    }) as MoveWithHistory;
    try {
      if ("where" in question)
        return Boolean(askWhere(question.where, view, () => `in the state ${JSON.stringify(move.before)}`));
      return Boolean(showsCase(this.#game, question.case, view, this.#noPrevious));
    } catch (error) {
      if (this.readsHistory) return false;
      throw error;
    }
  };
}
