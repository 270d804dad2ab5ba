// Boards on which any dice meet one edge case soon. Each has a snake and a ladder, as some programs need both,
// and no chain but the one that it is made for: a game's first fault hides the rest.
import type { JumpKind } from "../board.ts";
import { sixOf } from "../landing.ts";
import type { Board, Jump, SnakesRules } from "../types.ts";

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Makes boards for one size and one set of rules. `attempt` varies a board, for dice that are the same in every run. */
export class Boards {
  readonly #size: number;
  readonly #rules: SnakesRules;
  /** Where a first roll can land. */
  readonly #first: number[];

  constructor(size: number, rules: SnakesRules) {
    this.#size = size;
    this.#rules = rules;
    this.#first = range(rules.start + rules.dice, rules.start + sixOf(rules));
  }

  /** Every first roll climbs. */
  ladders(attempt: number): Board {
    const top = (index: number) => this.#at(10 + ((index * 17 + attempt * 7) % 41));
    return this.#board([...this.#first.map((foot, index): Jump => [foot, top(index)]), this.#spareSnake]);
  }

  /** Every first roll lands on a snake's tail, and the heads come next. */
  snakes(attempt: number): Board {
    const head = (index: number) => this.#at(0) + (attempt % 2) + 2 * index;
    const snakes = this.#first.map((tail, index): Jump => [head(index), tail]);
    return this.#board([...snakes, [this.#at(60), this.#at(80)]]);
  }

  /** Nearly every first roll starts a chain of these jumps. */
  chain([opening, ...links]: readonly JumpKind[], attempt: number): Board {
    const joint = opening === "ladder" ? this.#at(50) : this.#first[0]!;
    const starts = this.#first.filter((square) => square !== joint).map((square): Jump => [square, joint]);
    const jumps: Jump[] = [];
    let from = joint;
    let highest = 50 + (attempt % 3);
    let lowest = 50;
    for (const link of links) {
      if (link === "ladder") highest += 9;
      else lowest -= 9;
      const to = this.#at(link === "ladder" ? highest : lowest);
      // Later links come first, which catches a program that goes through its list once.
      jumps.unshift([from, to]);
      from = to;
    }
    return this.#board([...jumps, ...starts, this.#spareSnake]);
  }

  /** Every first roll climbs to the last few squares. A jump leads from the last but one to `end`. */
  lastSquares(attempt: number, end: number): Board {
    const { dice, sides } = this.#rules;
    const last: Jump[] = dice === 1 ? [[this.#size - 1, end]] : [];
    const top = (index: number) =>
      this.#size - dice - last.length - ((index + attempt) % Math.max(1, sides - 2));
    const ladders = this.#first.map((foot, index): Jump => [foot, top(index)]);
    return this.#board([...ladders, this.#spareSnake, ...last]);
  }

  /** A row of snakes that few tokens pass leads back to the start. */
  snakesToStart(): Board {
    const heads = range(this.#at(0), this.#at(0) + Math.min(this.#rules.sides, 6) - 3);
    return this.#board([
      ...heads.map((head): Jump => [head, this.#rules.start]),
      [this.#at(20), this.#at(85)],
    ]);
  }

  /** One foot only: if every token climbed it without winning, the program would hang and might lose its output. */
  ladderToLast(attempt: number): Board {
    return this.#board([
      [this.#first.at(-1)! + 1 + (attempt % 12), this.#size],
      [this.#at(40), this.#at(35)],
    ]);
  }

  /** Most games meet no jump, so the end can be seen even where jumps go wrong. */
  plain(attempt: number): Board {
    const foot = this.#first[0]!;
    const head = foot + 2 + (attempt % 3);
    return this.#board([
      [foot, this.#at(20 + (attempt % 40))],
      [head, head - 1],
    ]);
  }

  /** A row of snakes that only a top face passes makes a game of several hundred rolls. */
  long(attempt: number): Board {
    const row = this.#at(70 + (attempt % 10));
    const heads = range(row, row + Math.min(this.#rules.sides, 6) - 2);
    const snakes = heads.map((head, index): Jump => [head, this.#at(0) + index]);
    return this.#board([...snakes, [this.#at(20), this.#at(25)]]);
  }

  /** For a size that has no room for the others. */
  empty(): Board {
    return this.#board([]);
  }

  /** A square this many per cent of the way from past the first rolls to the last square. */
  #at(percent: number): number {
    const from = this.#first.at(-1)! + 2;
    return Math.round(from + ((this.#size - from) * percent) / 100);
  }

  get #spareSnake(): Jump {
    return [this.#at(0), this.#at(0) - 1];
  }

  /** With several dice, no roll could finish from the squares just before the last. Snakes clear those. */
  #board(jumps: Jump[]): Board {
    const size = this.#size;
    const { dice, finish } = this.#rules;
    const traps = finish === "exact" ? range(size - dice + 1, size - 1) : [];
    return { size, jumps: [...jumps, ...traps.map((trap): Jump => [trap, size - dice])] };
  }
}
