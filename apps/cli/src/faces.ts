import { type DiceNeed, facesProblem, InputError, type Place, quote, typedFaces } from "@dicetrace/engine";
import { Input } from "./input.ts";
import { note } from "./output.ts";
import type { Prompter } from "./prompter.ts";

const wordsIn = (text: string) => text.split(/[\s,;"[\]]+/).filter(Boolean);

function facesIn(text: string, sides: number, place: Place): number[] {
  return wordsIn(text).map((word) => {
    if (!/^\d+$/.test(word)) throw new InputError(`${quote(word)} is not a face of a die.`, place);
    const problem = facesProblem([Number(word)], { count: 1, sides });
    if (problem) throw new InputError(`${problem}.`, place);
    return Number(word);
  });
}

/** The faces of `--faces 3,5,6` or `--faces @FILE`, all checked before the first is played. */
export function listedFaces(flag: string, sides: number): number[] {
  if (!flag.startsWith("@")) return facesIn(flag, sides, { file: "--faces" });
  const file = flag.slice(1);
  const faces: number[] = [];
  for (const { text, number: line } of new Input(file).lines()) {
    for (const face of facesIn(text.split("#")[0]!, sides, { file, line })) faces.push(face);
  }
  return faces;
}

/** Asks what real dice show, until the answer fits. Gives `undefined` if the input ends. */
export async function askFaces(
  prompter: Prompter,
  name: string,
  need: DiceNeed,
): Promise<number[] | undefined> {
  for (;;) {
    const line = await prompter.ask(
      `${name}, what ${need.count === 1 ? "does the die" : `do the ${need.count} dice`} show?`,
    );
    const faces = line === undefined ? line : typedFaces(line, need);
    if (typeof faces !== "string") return faces;
    note(`${faces}.`, "yellow");
  }
}
