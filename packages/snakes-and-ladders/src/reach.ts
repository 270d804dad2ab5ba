import {
  firstPositions,
  type RestTable,
  restTable,
  SIXES_PLAYED,
  sequelOf,
  sixOf,
  squareAfter,
  turnCanBeCancelled,
} from "./landing.ts";
import type { SnakesSetup } from "./types.ts";

const FINISH = -1;
const NOWHERE = -2;
const SETTLED = 0x7fffffff;

/**
 * Which squares one token can reach, and from which it can still finish.
 * A node is a square with the sixes rolled so far this turn, which only `six=third-cancels` tells apart.
 * Tarjan's search needs no stored edges, of which a large board with many dice has a hundred million.
 */
export class Reach {
  /** The squares on which a token can end a turn and from which it never finishes, ascending. */
  readonly traps: number[] = [];
  readonly #setup: SnakesSetup;
  readonly #rest: RestTable;
  readonly #layers: number;
  /** 0 until a node is seen, then the lowest search number that it leads back to, and at last `SETTLED`. */
  readonly #low: Int32Array;
  readonly #finishes: Uint8Array;
  readonly #restedOn: Uint8Array;

  constructor(setup: SnakesSetup) {
    this.#setup = setup;
    this.#rest = restTable(setup);
    this.#layers = turnCanBeCancelled(setup.rules) ? SIXES_PLAYED + 1 : 1;
    const nodes = setup.board.size * this.#layers;
    this.#low = new Int32Array(nodes);
    this.#finishes = new Uint8Array(nodes);
    this.#restedOn = new Uint8Array(nodes);
    for (const square of firstPositions(setup)) this.canFinish(square);
    if (setup.rules.capture && setup.players.length > 1) this.canFinish(setup.rules.start);
    // Later questions explore squares that no token reaches, so the traps are noted now.
    for (let square = 0; square < setup.board.size; square++) {
      if (this.#restedOn[square * this.#layers] && !this.canFinish(square)) this.traps.push(square);
    }
  }

  /** Whether a token on `square`, with `sixes` rolled in its turn, can finish without a cancelled turn. */
  canFinish(square: number, sixes = 0): boolean {
    if (square === this.#setup.board.size) return true;
    const node = square * this.#layers + (this.#layers > 1 ? Math.min(sixes, SIXES_PLAYED) : 0);
    if (this.#low[node] === 0) this.#explore(node);
    return this.#finishes[node] === 1;
  }

  /** Every square from which a token never finishes, whether or not one can get there. */
  get deadEnds(): number[] {
    return [...Array(this.#setup.board.size).keys()].filter((square) => !this.canFinish(square));
  }

  #next(node: number, total: number): number {
    const { board, rules } = this.#setup;
    const from = Math.floor(node / this.#layers);
    const sequel = sequelOf(rules, node % this.#layers, total);
    // A cancelled turn only leads back to a node that is already on the way here.
    if (sequel === "cancelled") return NOWHERE;
    const sixes = sequel === "again" && this.#layers > 1 ? (node % this.#layers) + 1 : 0;
    const to = squareAfter(this.#rest, from, total);
    return to === board.size ? FINISH : to * this.#layers + sixes;
  }

  #explore(root: number): void {
    const low = this.#low;
    const finishes = this.#finishes;
    const { rules } = this.#setup;
    const unsettled: number[] = [];
    const visit = (node: number) => {
      low[node] = unsettled.push(node);
      return { node, number: unsettled.length, total: rules.dice };
    };
    for (const path = [visit(root)]; path.length > 0; ) {
      const frame = path.at(-1)!;
      const { node, number } = frame;
      if (frame.total > sixOf(rules)) {
        path.pop();
        if (low[node] !== number) continue;
        for (const member of unsettled.splice(number - 1))
          [low[member], finishes[member]] = [SETTLED, finishes[node]!];
        continue;
      }
      const next = this.#next(node, frame.total);
      if (next >= 0 && low[next] === 0) {
        path.push(visit(next));
        continue;
      }
      frame.total++;
      if (next === FINISH) finishes[node] = 1;
      if (next < 0) continue;
      this.#restedOn[next] = 1;
      finishes[node]! |= finishes[next]!;
      low[node] = Math.min(low[node]!, low[next]!);
    }
  }
}
