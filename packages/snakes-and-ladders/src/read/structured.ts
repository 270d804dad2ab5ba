// Boards in JSON and YAML. One parser reads both, and unlike JSON.parse it keeps lines and repeated keys.
import { InputError, type Place, quote, typedPlayers } from "@dicetrace/engine";
import { checkNesting, DEEPEST_NESTING } from "@dicetrace/log";
import { type TextLine, withoutComment } from "@dicetrace/transcripts";
import { isCollection, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type YAMLMap } from "yaml";
import type { JumpKind } from "../board.ts";
import {
  addJump,
  type BoardFile,
  emptyBoardFile,
  FIELDS,
  type Field,
  setSize,
  squareFrom,
  unknownKey,
} from "./board-file.ts";

const KEYS = ["size", "snakes", "ladders", "jumps", "players", "rules", "positions", "board"];

class Reader {
  readonly board = emptyBoardFile();
  readonly #placeAt: (offset: number) => Place;

  constructor(placeAt: (offset: number) => Place) {
    this.#placeAt = placeAt;
  }

  root(node: unknown): void {
    if (isCollection(node) && node.items.length === 0)
      throw new InputError("this board is empty: give it a size, snakes or ladders.", this.#place(node));
    if (!isMap(node) || this.#entries(node).every(({ key }) => /^\d+$/.test(key)))
      this.#jumps(node, undefined);
    else for (const entry of this.#entries(node)) this.#field(entry.key, entry.value, entry.place);
  }

  #field(key: string, value: unknown, place: Place): void {
    if (!KEYS.includes(key)) throw unknownKey(key, KEYS, place);
    if (key === "size") setSize(this.board, squareFrom(this.#scalar(value), place), place);
    else if (value === null || (isScalar(value) && value.value === null)) return;
    else if (key === "board") this.root(value);
    else if (key === "players") this.#players(value);
    else if (key === "rules") this.#rules(value);
    else if (key === "positions")
      this.board.positions = this.#list(value, "squares").map((each) =>
        squareFrom(this.#scalar(each), place),
      );
    else this.#jumps(value, key === "jumps" ? undefined : key === "snakes" ? "snake" : "ladder");
  }

  #jumps(node: unknown, kind: JumpKind | undefined): void {
    if (!isMap(node)) {
      for (const item of this.#list(node, "jumps")) this.#jump(item, kind);
      return;
    }
    for (const { key, value, place } of this.#entries(node))
      this.#pair([key, this.#scalar(value)], kind, place);
  }

  #jump(node: unknown, kind: JumpKind | undefined): void {
    const place = this.#place(node);
    if (isSeq(node))
      this.#pair(
        node.items.map((item) => this.#scalar(item)),
        kind,
        place,
      );
    else if (!isMap(node)) this.#pair(String(this.#scalar(node)).split(/[\s,>→-]+/), kind, place);
    else if (this.#entries(node).every(({ key }) => /^\d+$/.test(key)) && node.items.length > 0)
      this.#jumps(node, kind);
    else {
      const fields = new Map<Field, unknown>();
      for (const entry of this.#entries(node)) {
        const field = FIELDS.get(entry.key);
        if (!field) throw unknownKey(entry.key, FIELDS.keys(), entry.place);
        if (fields.has(field))
          throw new InputError(
            `${quote(entry.key)} gives this jump's "${field}" a second time.`,
            entry.place,
          );
        fields.set(field, this.#scalar(entry.value));
      }
      addJump(this.board, fields, kind, place);
    }
  }

  #pair(ends: unknown[], kind: JumpKind | undefined, place: Place): void {
    if (ends.length !== 2)
      throw new InputError(`a jump is two squares, such as [3, 16], not ${quote(ends)}.`, place);
    this.board.jumps.push({ from: squareFrom(ends[0], place), to: squareFrom(ends[1], place), kind, place });
  }

  #players(node: unknown): void {
    const single = isScalar(node) ? String(node.source) : undefined;
    if (single === undefined) {
      const names = this.#list(node, "names").map((each) =>
        isMap(each) && each.items.length === 1 ? (each.get("name", true) ?? each) : each,
      );
      // A name such as 007 or null stays as it was written.
      this.board.players = names.map((name) =>
        isScalar(name) ? String(name.source) : String(this.#scalar(name)),
      );
      this.board.playerPlaces = names.map((name) => this.#place(name));
      return;
    }
    this.board.players = typedPlayers(single);
    this.board.playerPlaces = [this.#place(node)];
  }

  #rules(node: unknown): void {
    if (!isMap(node))
      throw new InputError(
        'the rules are names with values, such as {"finish": "bounce"}.',
        this.#place(node),
      );
    for (const { key, value, place } of this.#entries(node)) {
      const given = isSeq(value) ? value.items.map((item) => this.#scalar(item)) : this.#scalar(value);
      this.board.rules.push({ name: key, value: given, place });
    }
  }

  #entries(map: YAMLMap): { key: string; value: unknown; place: Place }[] {
    const lines = new Map<string, number | undefined>();
    return map.items.map((item) => {
      const key = String(this.#scalar(item.key)).trim().toLowerCase();
      const place = this.#place(item.key);
      if (lines.has(key))
        throw new InputError(`the key ${quote(key)} is given twice: first on line ${lines.get(key)}.`, place);
      lines.set(key, place.line);
      return { key, value: item.value, place };
    });
  }

  #list(node: unknown, ofWhat: string): unknown[] {
    if (isSeq(node)) return node.items;
    throw new InputError(`a list of ${ofWhat} should be here.`, this.#place(node));
  }

  #scalar(node: unknown): unknown {
    if (node === null || isScalar(node)) return node?.value ?? null;
    throw new InputError("a single value should be here, not a list, a map or an alias.", this.#place(node));
  }

  #place(node: unknown): Place {
    return this.#placeAt(isNode(node) ? (node.range?.[0] ?? 0) : 0);
  }
}

const TOO_MANY_DASHES = new RegExp(`^\\s*(- +){${DEEPEST_NESTING}}`);

const QUOTED = /"(?:[^"\\]|\\.){0,1000}"|(?<![\p{L}\p{N}])'[^']{0,1000}'/u;
const JAVA_ENTRY = /(?<=(?:\{|\d,|^) {0,9}\d{1,9})=(?=\d)/;
const PYTHON_PAIR = /(?<=(?:\[|[)\]],|^) {0,9})\((\d{1,9}, ?\d{1,9})\)/;
const NOT_YAML = new RegExp([QUOTED, JAVA_ENTRY, PYTHON_PAIR].map(({ source }) => source).join("|"), "gu");

/** YAML forbids tabs where people use them, and knows neither Java's maps, {62=5}, nor Python's pairs, (62, 5). */
function asYaml(line: string): string {
  return line.replaceAll("\t", "  ").replace(NOT_YAML, (found, pair) => {
    if (pair) return `[${pair}]`;
    return found === "=" ? ": " : found;
  });
}

export function readStructured(lines: readonly TextLine[], file: string | undefined): BoardFile {
  const source = lines.map(({ text }) => asYaml(text)).join("\n");
  checkNesting(source, { file });
  const deep = lines.find(({ text }) => TOO_MANY_DASHES.test(text));
  if (deep)
    throw new InputError(`this is nested past the limit of ${DEEPEST_NESTING} levels.`, {
      file,
      line: deep.line,
    });

  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, uniqueKeys: false, prettyErrors: false });
  const placeAt = (offset: number) => ({ file, line: lines[lineCounter.linePos(offset).line - 1]?.line });
  const [error] = document.errors;
  if (error)
    throw new InputError(
      `this is not valid ${/^\s*[[{]/.test(source) ? "JSON" : "YAML"}: ${error.message}.`,
      placeAt(error.pos[0]),
    );
  const reader = new Reader(placeAt);
  reader.root(document.contents);
  return reader.board;
}

const KEY_LINE = /^\s{0,80}["']?[\w-]{1,40}["']?\s{0,4}:(\s|$)/;
const OPENING = /^\s{0,80}(\{|\[\s{0,80}($|[[{\]])|---\s*$)/;

/** The lines of the JSON or YAML in a file, without any title above it, or `undefined` if it is neither. */
export function structuredPart(lines: readonly TextLine[]): TextLine[] | undefined {
  const first = lines.findIndex(
    ({ text }) => OPENING.test(text) || KEY_LINE.test(text) || /^\s{0,80}(\d|- )/.test(text),
  );
  if (first < 0) return undefined;
  const opening = lines.findIndex(({ text }) => /^[{[]/.test(text) && OPENING.test(text));
  const hasData = ({ text }: TextLine) =>
    /^\s{0,80}\d+\s*$/.test(text) || KEYS.some((key) => text.toLowerCase().startsWith(`${key}:`));
  if (opening >= 0 && !lines.slice(0, opening).some(hasData)) return lines.slice(opening);
  const part = lines.slice(first);
  if (/^\s*[{[]/.test(part[0]!.text)) return part;
  // `Snakes: 2` above bare pairs is the labelled counted form. YAML has a list or a map under such a key.
  const isBarePair = ({ text }: TextLine) => /^\s{0,80}\d+[\s,;>-]+\d+\s*$/.test(withoutComment(text));
  const isNested = ({ text }: TextLine) =>
    /^\s{0,80}- |^[\w"' -]{1,40}:\s{0,80}[[{]|^\s{1,80}["']?\w{1,40}["']?\s?:/.test(text);
  const isYaml = (line: TextLine) => KEY_LINE.test(line.text) || /^(\s|- |---|\.\.\.|[\]}])/.test(line.text);
  return part.some(isNested) && part.every(isYaml) && !part.some(isBarePair) ? part : undefined;
}
