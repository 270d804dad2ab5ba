import { counted, InputError, type Place } from "@dicetrace/engine";
import { type DraftJump, type JumpKind, kindOf } from "../../board.ts";

/** A run of jumps under one count or label. */
interface Section {
  place: Place;
  kind?: JumpKind;
  count?: number;
  jumps: DraftJump[];
}

const isCounted = (section: Section) => section.count !== undefined;
const isFull = ({ count = Infinity, jumps }: Section) => jumps.length >= count;

/** A section's kind: its label's, or else, if it is counted, that of most of its pairs. */
function kindOfSection(section: Section | undefined): JumpKind | undefined {
  if (!section || section.kind || !isCounted(section)) return section?.kind;
  const snakes = section.jumps.filter(({ from, to }) => kindOf(from, to) === "snake").length;
  if (2 * snakes === section.jumps.length) return undefined;
  return 2 * snakes > section.jumps.length ? "snake" : "ladder";
}

/** Some programs read both counts from one line. Among bare pairs, that line looks like one more jump. */
function refuseTwoCounts([first, ...others]: readonly DraftJump[]): void {
  if (!first || first.from + first.to !== others.length) return;
  const kinds = others.map(({ from, to }) => kindOf(from, to));
  if (kinds.some((kind, index) => (kind === kinds[0]) !== index < first.from)) return;
  throw new InputError(
    `${first.from} and ${first.to} could be a jump, or the two counts. Put each count above its pairs, or a header from,to above the jumps.`,
    first.place,
  );
}

/** The lists of jumps in a plain board. */
export class Sections {
  readonly #all: Section[] = [];

  get last(): Section | undefined {
    return this.#all.at(-1);
  }

  /** Whether there is a count or a pair, and not just a label. */
  get found(): boolean {
    return this.#all.some((section) => isCounted(section) || section.jumps.length > 0);
  }

  /** Whether the snakes and the ladders have both had their count or label. */
  get bothOpened(): boolean {
    return this.#all.filter((section) => isCounted(section) || section.kind).length >= 2;
  }

  get bothFull(): boolean {
    return this.#all.length >= 2 && this.#all.every(isFull);
  }

  get haveNoCounts(): boolean {
    return this.last !== undefined && !this.#all.some(isCounted);
  }

  /** Whether there are jumps, and no count still waits for more. */
  get mayEnd(): boolean {
    return this.last !== undefined && (isFull(this.last) || !isCounted(this.last));
  }

  openCounted(place: Place, count: number, kind: JumpKind | undefined): void {
    this.#all.push({ place, kind, count, jumps: [] });
  }

  /** Goes on with the section that a label continues, or starts a new one. */
  turnTo(place: Place, kind: JumpKind | undefined): Section {
    const { last } = this;
    if (last && (!kind || last.kind === kind)) return last;
    if (last && !last.kind && last.count && last.jumps.length === 0) return Object.assign(last, { kind });
    // Both counts may come before any pair.
    const waiting = this.#all
      .slice(0, 2)
      .find((section) => section.kind === kind && isCounted(section) && !isFull(section));
    if (waiting) this.#all.splice(this.#all.indexOf(waiting), 1);
    this.#all.push(waiting ?? { place, kind, jumps: [] });
    return this.last!;
  }

  /** All the jumps, each with the kind of its section, so that one which goes against it is refused and never flipped. */
  settle(): DraftJump[] {
    for (const { count, jumps, kind, place } of this.#all) {
      if (count === undefined || count === jumps.length) continue;
      throw new InputError(
        `the count of ${kind ?? "jump"}s is ${count}, but ${counted(jumps.length, "pair follows", "pairs follow")}.`,
        place,
      );
    }
    if (this.#all.length === 1 && !this.last!.kind && this.haveNoCounts) refuseTwoCounts(this.last!.jumps);
    const [first, second] = this.#all.filter(isCounted);
    const firstKind = kindOfSection(first);
    const secondKind = kindOfSection(second);
    if (first && second && !(first.kind && second.kind) && firstKind && firstKind === secondKind) {
      const same = `the pairs here go ${firstKind === "snake" ? "down" : "up"}, as those under line ${first.place.line} do`;
      throw new InputError(
        `${same}, so it is not clear which are snakes and which ladders. Write each pair as its start, then its end.`,
        second.place,
      );
    }
    return this.#all.flatMap((section) => {
      // An evenly split section is whatever the other one is not; snakes usually come first.
      const otherIsSnakes = (section === first ? secondKind : firstKind) === "snake";
      const kind =
        kindOfSection(section) ?? (isCounted(section) ? (otherIsSnakes ? "ladder" : "snake") : undefined);
      return section.jumps.map((jump) => ({ ...jump, kind }));
    });
  }
}
