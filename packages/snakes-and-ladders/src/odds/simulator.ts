import { InputError, mix } from "@dicetrace/engine";
import type { Simulator, Tally } from "@dicetrace/replay";
import { snakesAndLadders } from "../game.ts";
import { canCaptureOn, firstPositions, restTable, SIXES_PLAYED, STAYS, sixOf } from "../landing.ts";
import { stuckTest } from "../outlook.ts";
import { Reach } from "../reach.ts";
import type { SnakesSetup } from "../types.ts";

const LONGEST_GAME = 500_000_000;

/** A table entry is the square where the token rests, plus these flags where more happens than a passed turn. */
const [CAPTURES, HOME, AGAIN, TRAPPED] = [1 << 20, 1 << 21, 1 << 22, 1 << 23];
const SQUARE = CAPTURES - 1;

/** The outcome of every roll from every square, at `square * totals + total - dice`. */
export function rollTable(setup: SnakesSetup, reach: Reach): { table: Int32Array; totals: number } {
  const { rules, board } = setup;
  const rest = restTable(setup);
  const totals = sixOf(rules) - rules.dice + 1;
  const table = new Int32Array(board.size * totals).map((_, index) => {
    const [from, total] = [Math.floor(index / totals), rules.dice + (index % totals)];
    const moved = rest(from, total);
    const to = moved === STAYS ? from : moved;
    const sixes = rules.six !== "plain" && total === sixOf(rules) ? 1 : 0;
    return (
      to |
      (moved !== STAYS && canCaptureOn(setup, to) ? CAPTURES : 0) |
      (to === board.size ? HOME : 0) |
      (sixes ? AGAIN : 0) |
      (reach.canFinish(to) ? 0 : TRAPPED)
    );
  });
  return { table, totals };
}

/** Fair totals, counted from the lowest, by a stream much cheaper than the one that logs use. */
export class QuickDice {
  #counter = 0;
  #key = 0;
  readonly #dice: number;
  readonly #sides: number;
  readonly #unfair: number;

  constructor(dice: number, sides: number) {
    this.#dice = dice;
    this.#sides = sides;
    this.#unfair = 2 ** 24 % sides;
  }

  restart(seed: number): void {
    this.#counter = seed | 0;
    this.#key = mix(seed) | 0;
  }

  roll(): number {
    let total = 0;
    for (let left = this.#dice; left > 0; ) {
      this.#counter = (this.#counter + 0x9e3779b9) | 0;
      const half = Math.imul(this.#counter ^ (this.#counter >>> 16), 0x21f0aaad) ^ this.#key;
      // Lemire's method: scale 24 bits by the sides, and throw away the few values that would favour a face.
      const scaled = Math.imul(Math.imul(half ^ (half >>> 15), 0x735a2d97) >>> 8, this.#sides);
      if ((scaled & 0xffffff) < this.#unfair) continue;
      total += scaled >>> 24;
      left--;
    }
    return total;
  }
}

/** Makes a function that plays one game on the table. Its tests hold it to the machine, roll for roll. */
export function tablePlayer(setup: SnakesSetup, dice: Pick<QuickDice, "roll">): (tally: Tally) => void {
  const {
    rules,
    board: { size },
  } = setup;
  const reach = new Reach(setup);
  const { table, totals } = rollTable(setup, reach);
  const stuck = stuckTest(setup, reach);
  const first = firstPositions(setup);
  const seats = first.length;
  const finishersNeeded = rules.end === "last" ? Math.max(1, seats - 1) : 1;
  const cancels = rules.six === "third-cancels";
  const startsTrapped = first.some((square) => !reach.canFinish(square));
  const positions = [...first];

  return (tally) => {
    for (let seat = 0; seat < seats; seat++) positions[seat] = first[seat]!;
    let player = 0;
    let turns = 1;
    let rolls = 0;
    let turnStart = 0;
    let finishers = 0;
    let winner = 0;
    let wary = startsTrapped;
    for (let moves = 0; !(wary && stuck({ positions, player, rolls, turnStart })); moves++) {
      if (moves > LONGEST_GAME)
        throw new InputError("a game went past the limit of 500,000,000 moves. Try analyze.");
      const from = positions[player]!;
      const entry = table[from * totals + dice.roll()]!;
      positions[player] = entry & SQUARE;
      if (entry > SQUARE) {
        if (rolls === 0) turnStart = from;
        if (entry & TRAPPED) wary = true;
        if (entry & AGAIN && cancels && rolls === SIXES_PLAYED) positions[player] = turnStart;
        else if (entry & HOME) {
          if (finishers++ === 0) winner = player;
          if (finishers === finishersNeeded) break;
        } else {
          for (let seat = 0; entry & CAPTURES && seat < seats; seat++) {
            if (seat !== player && positions[seat] === (entry & SQUARE)) positions[seat] = rules.start;
          }
          if (entry & AGAIN) {
            rolls++;
            continue;
          }
        }
      }
      rolls = 0;
      turns++;
      do player = player + 1 === seats ? 0 : player + 1;
      while (finishers > 0 && positions[player] === size);
    }
    tally.addGame(turns, positions, finishers === finishersNeeded);
    if (finishers === finishersNeeded) tally.addWin(winner, 1);
  };
}

export const tableSimulator: Simulator<SnakesSetup> = {
  game: snakesAndLadders,
  prepare(setup) {
    const dice = new QuickDice(setup.rules.dice, setup.rules.sides);
    const playGame = tablePlayer(setup, dice);
    return (seed, tally) => {
      dice.restart(seed);
      playGame(tally);
    };
  },
};
