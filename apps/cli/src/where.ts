// `--case` and `--where`, which name a kind of move.
import { edgeCase, type Game, InputError, type MoveWithHistory, messageOf } from "@dicetrace/engine";
import type { MoveQuestion } from "@dicetrace/odds";
import { Option } from "commander";
import { warn } from "./output.ts";

const BUILT_INS = [[], "", 0, new Set(), new Map(), /./, Math, JSON, Object, Array, Number].map(Object);

/** The names that an expression reads after a dot, less those that JavaScript has itself. */
function fieldsIn(expression: string): Set<string> {
  const code = expression.replace(/(["'`]).*?\1/g, "");
  const names = Array.from(code.matchAll(/(?<!\.)\.([a-z_]\w*)/gi), ([, name]) => name!);
  return new Set(names.filter((name) => !BUILT_INS.some((value) => name in value)));
}

class Where {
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

export interface QuestionFlags {
  case?: string;
  where?: string;
}

/** `purpose` begins each flag's help. */
export const questionFlags = (purpose: string): Option[] => [
  new Option("--case <name>", `${purpose}that shows an edge case; the rules command lists them`).conflicts(
    "where",
  ),
  new Option(
    "--where <expression>",
    `${purpose}of which some JavaScript is true; it sees before, after, command, faces, events, setup, seq and history`,
  ),
];

/** What is asked for, and how the output speaks of it. */
export function questionOf(
  game: Game,
  flags: QuestionFlags,
): { question: MoveQuestion; name: string; title: string } | undefined {
  const { case: name, where } = flags;
  if (where !== undefined)
    return { question: new Where(where), name: `a move where ${where}`, title: `where ${where}` };
  if (name === undefined) return undefined;
  return { question: { case: name }, name, title: `${name}: ${edgeCase(game, name).sentence}` };
}

export function warnOfUnseenFields(question: MoveQuestion): void {
  for (const field of question instanceof Where ? question.unseen : [])
    warn(`no move that was tried has a field "${field}". Is it misspelt?`);
}
