import { firstPositions, sixOf } from "./landing.ts";
import { FINISHED, STATES_PER_SQUARE, tokenState, tokenStep } from "./one-token.ts";
import type { SnakesSetup } from "./types.ts";

const UNSEEN = 0;
const SETTLED = 0x7fffffff;

/**
 * Tells from where one token can still finish. It is Tarjan's search on the step itself and not on a stored graph,
 * which for a large board with many dice would have a hundred million edges.
 */
export class TrapFinder {
  /** The squares on which a token can end a turn and from which it never finishes, ascending. */
  readonly traps: number[] = [];
  readonly #setup: SnakesSetup;
  readonly #step: ReturnType<typeof tokenStep>;
  /** For each state: `UNSEEN`, then the earliest visit that it leads back to, and at last `SETTLED`. */
  readonly #leadsBackTo: Int32Array;
  readonly #finishes: Uint8Array;
  readonly #isRolledTo: Uint8Array;

  constructor(setup: SnakesSetup) {
    const { board, rules, players } = setup;
    this.#setup = setup;
    this.#step = tokenStep(setup);
    this.#leadsBackTo = new Int32Array(board.size * STATES_PER_SQUARE);
    this.#finishes = new Uint8Array(board.size * STATES_PER_SQUARE);
    this.#isRolledTo = new Uint8Array(board.size * STATES_PER_SQUARE);
    for (const square of firstPositions(setup)) this.canFinish(square);
    if (rules.capture && players.length > 1) this.canFinish(rules.start);
    // Later questions explore squares that no token reaches, so the traps are noted now.
    for (let square = 0; square < board.size; square++) {
      if (this.#isRolledTo[tokenState(rules, square)] && !this.canFinish(square)) this.traps.push(square);
    }
  }

  /** Whether a token on `square`, with `sixes` rolled in its turn, can finish without a cancelled turn. */
  canFinish(square: number, sixes = 0): boolean {
    if (square === this.#setup.board.size) return true;
    const state = tokenState(this.#setup.rules, square, sixes);
    if (this.#leadsBackTo[state] === UNSEEN) this.#searchFrom(state);
    return this.#finishes[state] === 1;
  }

  /** Every square from which a token never finishes, whether or not one can get there. */
  get deadEnds(): number[] {
    return [...Array(this.#setup.board.size).keys()].filter((square) => !this.canFinish(square));
  }

  #searchFrom(root: number): void {
    const leadsBackTo = this.#leadsBackTo;
    const finishes = this.#finishes;
    const { rules } = this.#setup;
    const unsettled: number[] = [];
    const enter = (state: number) => {
      leadsBackTo[state] = unsettled.push(state);
      return { state, visit: unsettled.length, total: rules.dice };
    };
    for (const path = [enter(root)]; path.length > 0; ) {
      const frame = path.at(-1)!;
      const { state, visit } = frame;
      if (frame.total > sixOf(rules)) {
        path.pop();
        if (leadsBackTo[state] !== visit) continue;
        for (const member of unsettled.splice(visit - 1))
          [leadsBackTo[member], finishes[member]] = [SETTLED, finishes[state]!];
        continue;
      }
      const next = this.#step(state, frame.total);
      if (next === FINISHED) finishes[state] = 1;
      else if (leadsBackTo[next] === UNSEEN) {
        path.push(enter(next));
        continue;
      } else {
        this.#isRolledTo[next] = 1;
        finishes[state]! |= finishes[next]!;
        leadsBackTo[state] = Math.min(leadsBackTo[state]!, leadsBackTo[next]!);
      }
      frame.total++;
    }
  }
}
