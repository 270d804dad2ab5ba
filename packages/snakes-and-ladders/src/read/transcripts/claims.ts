import type { JumpKind } from "../../board.ts";

/** One thing that a transcript says. `name` is a number from `Names`. */
export interface Claim {
  /** A `rest` says where the token that moved last is now. */
  kind: "roll" | "jump" | "rest" | "win";
  line: number;
  name?: number;
  /** Absent where a line only says that a token stayed. */
  total?: number;
  /** The highest face, where a line gives several dice one by one. */
  topFace?: number;
  from?: number;
  to?: number;
  /** The line that gives `from` and `to`, if the roll had a line to itself. */
  squaresLine?: number;
  stays?: boolean;
  jumpKind?: JumpKind;
}

const KINDS = ["roll", "jump", "rest", "win"] as const;
const JUMP_KINDS = [undefined, "snake", "ladder"] as const;
const WIDTH = 8;
const PAGE = 8192;
const ABSENT = -(2 ** 31);

const present = (value: number | undefined) => (value === ABSENT ? undefined : value);

/** Claims packed as numbers: they are gone through many times, and a million as objects would not fit in memory. */
export class Claims {
  length = 0;
  readonly #pages: Int32Array[] = [];

  push({ kind, stays, jumpKind, line, name, total, from, to, squaresLine, topFace }: Claim): void {
    if (this.length % PAGE === 0) this.#pages.push(new Int32Array(PAGE * WIDTH));
    const flags = KINDS.indexOf(kind) | (JUMP_KINDS.indexOf(jumpKind) << 2) | (stays ? 16 : 0);
    const fields = [flags, line, name, total, from, to, squaresLine, topFace].map((field) => field ?? ABSENT);
    this.#pages.at(-1)!.set(fields, (this.length++ % PAGE) * WIDTH);
  }

  rename(index: number, name: number): void {
    this.#pages[Math.floor(index / PAGE)]![(index % PAGE) * WIDTH + 2] = name;
  }

  at(index: number): Claim | undefined {
    if (index >= this.length) return undefined;
    const page = this.#pages[Math.floor(index / PAGE)]!;
    const at = (index % PAGE) * WIDTH;
    const flags = page[at]!;
    return {
      kind: KINDS[flags & 3]!,
      jumpKind: JUMP_KINDS[(flags >> 2) & 3],
      stays: flags >= 16,
      line: page[at + 1]!,
      name: present(page[at + 2]),
      total: present(page[at + 3]),
      from: present(page[at + 4]),
      to: present(page[at + 5]),
      squaresLine: present(page[at + 6]),
      topFace: present(page[at + 7]),
    };
  }
}
