// A user's description of a line, such as `{name} ->[+{roll}]-> {to}`. It is matched without backtracking:
// a regular expression made from it could take time that grows with a power of the line's length.
import { InputError, listed, quote } from "@dicetrace/engine";
import { escapedForRegExp } from "./cleaning.ts";

/** A stretch of a pattern in which only numbers vary. Between two stretches stands `{name}` or `{*}`. */
interface Stretch {
  /** The field before it. The first stretch has none. */
  after?: string;
  source: string;
}

export interface PatternMatch {
  name?: string;
  numbers: Record<string, number>;
  faces?: number[];
}

/** A number is taken whole, with its sign unless that is a dash between two things. */
const NUMBER = String.raw`(?<!\d)(?:(?<![\p{L}\p{N}-])-)?\d{1,9}(?!\d)`;

/** The faces of one throw: "2,5", "2 + 5", "[2, 5]" or "2 and 5". */
const FACES = String.raw`[[(]?${NUMBER}(?:(?: ?[,+&] ?| and | )\d{1,9}(?!\d)){1,99}?[\])]?`;

function stretchesOf(
  pattern: string,
  numberFields: readonly string[],
  control: string,
  facesField?: string,
): Stretch[] {
  const refuse = (why: string) => new InputError(`${control} ${quote(pattern)} ${why}`);
  const stretches: Stretch[] = [{ source: "" }];
  const used = new Set<string>();
  // Splitting on a group leaves text at the even places, and fields at the odd ones.
  const pieces = pattern
    .normalize()
    .trim()
    .replace(/\s+/g, " ")
    .split(/\{(\w+|\*)\}/);
  for (const [index, piece] of pieces.entries()) {
    const last = stretches.at(-1)!;
    if (index % 2 === 0) {
      last.source += escapedForRegExp(piece);
      continue;
    }
    const field = piece.toLowerCase();
    if (field !== "*" && used.has(field)) throw refuse(`has {${field}} twice. Write {*} for one of them.`);
    used.add(field);
    if (index > 1 && pieces[index - 1] === "" && field !== "*" && pieces[index - 2] !== "*")
      throw refuse(
        `has nothing between {${pieces[index - 2]}} and {${field}}, so they cannot be told apart.`,
      );
    if (field === "name" || field === "*") stretches.push({ after: field, source: "" });
    else if (numberFields.includes(field))
      last.source += `(?<${field}>${field === facesField ? FACES : NUMBER})`;
    else {
      const known = ["name", ...numberFields, "*"].map((each) => `{${each}}`);
      throw refuse(`has no field {${piece}}. The fields are ${listed(known)}.`);
    }
  }
  return stretches;
}

export class LinePattern {
  readonly fields: ReadonlySet<string>;
  readonly #stretches: { after?: string; search: RegExp }[];

  /** `control` is what an error calls the place where the pattern was typed. `facesField` has several numbers. */
  constructor(pattern: string, numberFields: readonly string[], control: string, facesField?: string) {
    const stretches = stretchesOf(pattern, numberFields, control, facesField);
    this.fields = new Set(numberFields.filter((field) => pattern.toLowerCase().includes(`{${field}}`)));
    this.#stretches = stretches.map(({ after, source }, index) => ({
      after,
      search: new RegExp(index === stretches.length - 1 ? `${source}$` : source, index === 0 ? "iuy" : "giu"),
    }));
  }

  /** Each stretch is taken at the first place where it fits, which leaves the most room for those after it. */
  match(line: string): PatternMatch | undefined {
    const match: PatternMatch = { numbers: {} };
    let at = 0;
    for (const { after, search } of this.#stretches) {
      search.lastIndex = after === "name" ? at + 1 : at;
      const found = search.exec(line);
      if (!found) return undefined;
      if (after === "name") match.name = line.slice(at, found.index).trim();
      for (const [field, digits] of Object.entries(found.groups ?? {})) {
        if (Number.isNaN(Number(digits))) match.faces = digits.match(/\d+/g)!.map(Number);
        else match.numbers[field] = Number(digits);
      }
      at = search.lastIndex;
    }
    return match;
  }
}
