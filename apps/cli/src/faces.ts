import {
  type DiceNeed,
  facesProblem,
  givenFaces,
  InputError,
  type Place,
  quote,
  readThrow,
  typedNumbers,
} from "@dicetrace/engine";
import { Input } from "./input.ts";
import { note } from "./output.ts";
import type { Prompter } from "./prompter.ts";

const wordsIn = (text: string) => text.split(/[\s,;"[\]]+/).filter(Boolean);

function facesIn(text: string, sides: number, place: Place): number[] {
  const isAnyDie = sides === Infinity;
  return wordsIn(text).map((word) => {
    const face = Number(word.replace("−", "-")) + 0;
    if (!/^[-−]?\d+$/.test(word) || (face < 0 && !isAnyDie))
      throw new InputError(`${quote(word)} is not a face of a die.`, place);
    const problem = isAnyDie ? undefined : facesProblem([face], { count: 1, sides });
    if (problem) throw new InputError(`${problem}.`, place);
    return face;
  });
}

/** The faces of `--faces 3,5,6` or `--faces @FILE`, all checked before the first is played. `Infinity` sides stand for dice that are not known yet. */
export function listedFaces(flag: string, sides: number): number[] {
  if (!flag.startsWith("@")) return facesIn(flag, sides, { file: "--faces" });
  const file = flag.slice(1);
  const faces: number[] = [];
  for (const { text, number: line } of new Input(file).lines()) {
    for (const face of facesIn(text.split("#")[0]!, sides, { file, line })) faces.push(face);
  }
  return faces;
}

/**
 * Asks what real dice show, and again for each `next`, until the answers fit. `typed` is a first answer that was
 * given unasked. Gives `undefined` if the input ends.
 */
export async function askFaces(
  prompter: Prompter,
  name: string,
  need: DiceNeed,
  typed: number[] = [],
): Promise<number[] | undefined> {
  for (let shown = typed; ; ) {
    const { faces, lacking } = readThrow(shown, need);
    if (!lacking) return faces;
    const next = faces.length > 0 ? "next " : "";
    const line = await prompter.ask(
      `${name}, what ${lacking.count === 1 ? `does the ${next}die` : `do the ${next}${lacking.count} dice`} show?`,
    );
    if (line === undefined) return undefined;
    const answer = withAnswer(faces, line, need);
    if (typeof answer === "string") note(`${answer}.`, "yellow");
    else shown = answer;
  }
}

/** A move's faces so far with those of a typed line, or why they do not fit. A line may end where a `next` begins. */
export function withAnswer(earlier: number[], line: string, need: DiceNeed): number[] | string {
  const asked = readThrow(earlier, need).lacking ?? need;
  const numbers = typedNumbers(line, asked);
  if (typeof numbers === "string") return numbers;
  if (numbers.length < asked.count) return givenFaces(numbers, { ...asked, next: undefined });
  const all = [...earlier, ...numbers];
  const { faces, lacking } = readThrow(all, need);
  return lacking && faces.length === all.length ? faces : givenFaces(all, need);
}
