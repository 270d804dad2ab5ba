import { counted, InputError } from "@dicetrace/engine";
import { type DraftJump, type JumpKind, kindOf } from "../board.ts";

/** A run of jumps in a plain board, under one count or label. */
export interface Section {
  line: number;
  kind?: JumpKind;
  count?: number;
  jumps: DraftJump[];
}

export const isFull = ({ count, jumps }: Section): boolean => count !== undefined && jumps.length >= count;

function mostCommonKind(jumps: readonly DraftJump[]): JumpKind | undefined {
  const kinds = jumps.map(({ from, to }) => kindOf(from, to));
  const snakes = kinds.filter((kind) => kind === "snake").length;
  if (2 * snakes === kinds.length) return undefined;
  return 2 * snakes > kinds.length ? "snake" : "ladder";
}

/** All the jumps, each with the kind of its section, so that one which goes against it is refused and never flipped. */
export function jumpsOf(sections: readonly Section[], file: string | undefined): DraftJump[] {
  for (const { count, jumps, kind, line } of sections) {
    if (count === undefined || count === jumps.length) continue;
    const follow = `${counted(jumps.length, "pair")} ${jumps.length === 1 ? "follows" : "follow"}`;
    throw new InputError(`the count of ${kind ?? "jump"}s is ${count}, but ${follow}.`, { file, line });
  }
  const kinds = sections.map(
    ({ kind, count, jumps }) => kind ?? (count === undefined ? undefined : mostCommonKind(jumps)),
  );
  const [first, second] = sections.filter(({ count }) => count !== undefined);
  const kindIn = (section?: Section) => section && kinds[sections.indexOf(section)];
  if (first && second && !(first.kind && second.kind) && kindIn(first) && kindIn(first) === kindIn(second)) {
    const direction = kindIn(first) === "snake" ? "down" : "up";
    throw new InputError(
      `the pairs here go ${direction}, as those under line ${first.line} do, so it is not clear which are snakes and which ladders. Write each pair as its start, then its end.`,
      { file, line: second.line },
    );
  }
  return sections.flatMap((section, index) => {
    // An evenly split section is whatever the other one is not; snakes usually come first.
    const otherIsSnakes = kindIn(section === first ? second : first) === "snake";
    const undecided = section.count === undefined ? undefined : otherIsSnakes ? "ladder" : "snake";
    return section.jumps.map((jump) => ({ ...jump, kind: jump.kind ?? kinds[index] ?? undecided }));
  });
}
