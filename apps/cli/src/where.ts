// The expression of `find --where`.
import { InputError, type MoveWithHistory, messageOf } from "@dicetrace/engine";

const BUILT_INS = [[], "", 0, new Set(), new Map(), /./, Math, JSON, Object, Array, Number].map(Object);

/** The names that an expression reads after a dot, less those that JavaScript has itself. */
function fieldsIn(expression: string): Set<string> {
  const code = expression.replace(/(["'`]).*?\1/g, "");
  const names = Array.from(code.matchAll(/(?<!\.)\.([a-z_]\w*)/gi), ([, name]) => name!);
  return new Set(names.filter((name) => !BUILT_INS.some((value) => name in value)));
}

export class Where {
  /** The fields that the expression names, and that no move has had so far. A misspelt one is never true of anything. */
  readonly unseen: Set<string>;
  readonly #evaluate: (move: MoveWithHistory) => unknown;

  constructor(expression: string) {
    this.unseen = fieldsIn(expression);
    for (const name of ["seq", "history"]) this.unseen.delete(name);
    try {
      // `with` reads only the fields that the expression names, so the search can tell whether it reads the history.
      const body = `with (move) return (() => { "use strict"; return (${expression}\n); })();`;
      this.#evaluate = new Function("move", body) as (move: MoveWithHistory) => unknown;
    } catch (error) {
      throw new InputError(
        `--where takes a JavaScript expression, such as 'after.over': ${messageOf(error)}.`,
      );
    }
  }

  readonly where = (move: MoveWithHistory): unknown => {
    if (this.unseen.size > 0) {
      const { command, faces, events, before, after, setup } = move;
      const text = JSON.stringify({ command, faces, events, before, after, setup });
      for (const name of this.unseen) if (text.includes(`"${name}":`)) this.unseen.delete(name);
    }
    return this.#evaluate(move);
  };
}
