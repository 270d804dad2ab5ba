// What a program is given before one game, and the template that makes its standard input of that.
import { InputError, playerNames, suggest } from "@dicetrace/engine";
import type { AuditOptions } from "@dicetrace/parts";
import { type JumpKind, kindOf } from "../board.ts";
import type { Board, Jump } from "../types.ts";

export interface Given {
  /** Its jumps are in the order in which the program gets them. */
  board: Board;
  /** Their names, or how many they are. Absent if the program has players of its own. */
  players?: readonly string[] | number;
}

const VALUES = ["size", "snakes", "ladders", "players", "snakeCount", "ladderCount", "playerCount"];
/** What each section adds to those. */
const SECTIONS = new Map([
  ["snakes", ["from", "to"]],
  ["ladders", ["from", "to"]],
  ["players", ["name"]],
]);
const TAG = /\{([#/]?)(\w+)\}/g;
const SECTION_OR_VALUE = /\{#(\w+)\}(.*?)\{\/\1\}|\{(\w+)\}/gs;
const SECTION_TAG_ON_ITS_OWN_LINE = /^[ \t]*(\{[#/]\w+\})[ \t]*\n/gm;

export const jumpsOfKind = (jumps: readonly Jump[], kind: JumpKind): Jump[] =>
  jumps.filter(([from, to]) => kindOf(from, to) === kind);

export const tells = (template: string, part: string): boolean =>
  template.includes(`{${part}}`) || template.includes(`{#${part}}`);

export function checkedTemplate({ name: file, text }: NonNullable<AuditOptions["template"]>): string {
  let open: { name: string; line: number } | undefined;
  for (const [index, words] of text.split("\n").entries()) {
    const line = index + 1;
    for (const [tag, mark, name = ""] of words.matchAll(TAG)) {
      const values = [...VALUES, ...(open ? SECTIONS.get(open.name)! : [])].map((each) => `{${each}}`);
      const sections = open ? [`{/${open.name}}`] : Array.from(SECTIONS.keys(), (each) => `{#${each}}`);
      const allowed = [...values, ...sections];
      if (!allowed.includes(tag))
        throw new InputError(`there is no ${tag} to fill in here. ${suggest(tag, allowed)}`, { file, line });
      if (mark) open = open ? undefined : { name, line };
    }
  }
  if (open) throw new InputError(`{#${open.name}} has no {/${open.name}}.`, { file, line: open.line });
  // Where a section ends the text, the line end may be inside it.
  return /^$|\n(\{\/\w+\})?$/.test(text) ? text : `${text}\n`;
}

export function inputFor(template: string, { board, players }: Given): string {
  type Values = Record<string, string | number>;
  const jumps = (kind: JumpKind) => jumpsOfKind(board.jumps, kind).map(([from, to]) => ({ from, to }));
  const names = playerNames(players);
  const lists: Record<string, Values[]> = {
    snakes: jumps("snake"),
    ladders: jumps("ladder"),
    players: names.map((name) => ({ name })),
  };
  const values: Values = { size: board.size };
  for (const [name, items] of Object.entries(lists)) {
    values[name] = [items.length, ...items.map((item) => Object.values(item).join(" "))].join("\n");
    values[name.replace(/s$/, "Count")] = items.length;
  }

  const filled = (text: string, known: Values): string =>
    text.replace(SECTION_OR_VALUE, (_, section, body, name) =>
      name ? `${known[name]}` : lists[section]!.map((item) => filled(body, { ...known, ...item })).join(""),
    );
  return filled(template.replace(SECTION_TAG_ON_ITS_OWN_LINE, "$1"), values);
}
