import { InputError, located, type Place, quote, suggest } from "@dicetrace/engine";
import type { DraftJump, JumpKind } from "../board.ts";

/** What a board file says, before it is checked against the rules. */
export interface BoardFile {
  size?: number;
  sizePlace?: Place;
  jumps: DraftJump[];
  /** A count, or names. */
  players?: number | string[];
  /** Where the count, or each name, stands. */
  playerPlaces: Place[];
  /** Whether a count stands above the names. */
  playersCounted?: boolean;
  rules: { name: string; value: unknown; place: Place }[];
  positions?: number[];
  /** How anything doubtful was read. */
  notes: string[];
}

export const emptyBoardFile = (): BoardFile => ({ jumps: [], playerPlaces: [], rules: [], notes: [] });

export function setSize(board: BoardFile, size: number, place: Place): void {
  if (board.size !== undefined)
    throw new InputError(`the size is given twice: first on line ${board.sizePlace?.line}.`, place);
  board.size = size;
  board.sizePlace = place;
}

function kindNamed(word: string): JumpKind | undefined {
  if (/^(s|snakes?|chutes?)$/i.test(word)) return "snake";
  return /^(l|ladders?)$/i.test(word) ? "ladder" : undefined;
}

export type Field = "from" | "to" | "bottom" | "top" | "type";

/** The names of a jump's fields, as keys or as column headings. */
export const FIELDS = new Map<string, Field>([
  ...["from", "start", "head", "source"].map((name) => [name, "from"] as const),
  ...["to", "end", "tail", "destination"].map((name) => [name, "to"] as const),
  ...["bottom", "foot"].map((name) => [name, "bottom"] as const),
  ["top", "top"],
  ...["type", "kind"].map((name) => [name, "type"] as const),
]);

export const unknownKey = (key: string, known: Iterable<string>, place: Place): InputError =>
  new InputError(`${quote(key)} is not a key of a board here. ${suggest(key, [...known])}`, place);

export function squareFrom(value: unknown, place: Place): number {
  if (typeof value === "number") return value;
  if (typeof value === "string" && /^[+-]?\d+([.,]0{1,2})?$/.test(value.trim()))
    return Number.parseInt(value, 10);
  throw new InputError(`${quote(value)} is not the number of a square.`, place);
}

/** Adds a jump by its named fields. `listedAs` is the kind of the list that it stands in. */
export function addJump(
  board: BoardFile,
  fields: ReadonlyMap<Field, unknown>,
  listedAs: JumpKind | undefined,
  place: Place,
): void {
  const type = fields.get("type");
  const typed = type === undefined || type === "" ? listedAs : kindNamed(String(type).trim());
  if (type && (!typed || (listedAs && typed !== listedAs))) {
    throw new InputError(
      `the type here must be ${listedAs ?? "snake or ladder"}, not ${quote(type)}.`,
      place,
    );
  }
  const upright = fields.has("bottom") || fields.has("top");
  const kind = upright ? (typed ?? "ladder") : typed;
  const [start, end] = kind === "snake" ? (["top", "bottom"] as const) : (["bottom", "top"] as const);
  const from = fields.get("from") ?? fields.get(start);
  const to = fields.get("to") ?? fields.get(end);
  if (from === undefined || to === undefined || fields.size - Number(fields.has("type")) !== 2) {
    throw new InputError(
      "a jump needs exactly two ends: from and to, start and end, head and tail, or bottom and top.",
      place,
    );
  }
  board.jumps.push({ from: squareFrom(from, place), to: squareFrom(to, place), kind, place });
  if (upright && !typed && board.notes.length === 0) {
    board.notes.push(
      located({ ...place, message: "a jump with a bottom and a top, and no type, is read as a ladder." }),
    );
  }
}
