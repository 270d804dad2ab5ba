// What a program is told before one game, and the standard input that tells it.
import { InputError, suggest } from "@dicetrace/engine";
import type { AuditOptions } from "@dicetrace/parts";
import { type JumpKind, kindOf } from "../board.ts";
import type { Board, Jump } from "../types.ts";

export interface Given {
  /** Its jumps are in the order in which the program gets them. */
  board: Board;
  /** Absent if the program has players of its own. */
  players?: readonly string[];
}

const PARTS = ["size", "snakes", "ladders", "players"] as const;
const PLACEHOLDER = /\{(\w+)\}/g;

type Part = (typeof PARTS)[number];

export const USUAL_TEMPLATE = "{snakes}\n{ladders}\n{players}\n";

export const jumpsOfKind = (jumps: readonly Jump[], kind: JumpKind): Jump[] =>
  jumps.filter(([from, to]) => kindOf(from, to) === kind);

export const tells = (template: string, part: Part): boolean => template.includes(`{${part}}`);

export function checkedTemplate({ name, text }: NonNullable<AuditOptions["template"]>): string {
  for (const [index, line] of text.split("\n").entries()) {
    for (const [placeholder, part] of line.matchAll(PLACEHOLDER)) {
      if (PARTS.includes(part as Part)) continue;
      const known = PARTS.map((each) => `{${each}}`);
      const place = { file: name, line: index + 1 };
      throw new InputError(`there is no ${placeholder} to fill in. ${suggest(placeholder, known)}`, place);
    }
  }
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

export function inputFor(template: string, { board, players = [] }: Given): string {
  const list = (items: readonly string[]) => [items.length, ...items].join("\n");
  const jumps = (kind: JumpKind) => list(jumpsOfKind(board.jumps, kind).map((jump) => jump.join(" ")));
  const parts: Record<Part, string> = {
    size: String(board.size),
    snakes: jumps("snake"),
    ladders: jumps("ladder"),
    players: list(players),
  };
  return template.replace(PLACEHOLDER, (_, part: Part) => parts[part]);
}
