import { endlessGame, type Simulator, type Tally } from "@dicetrace/replay";
import { snakesAndLadders } from "../game.ts";
import { canCaptureOn, effectOnTurn, firstPositions, restTable, STAYS, sixOf } from "../landing.ts";
import { type EndingFacts, endingFactsOf, finishersToEnd } from "../outlook.ts";
import { TrapFinder } from "../traps.ts";
import type { SnakesSetup } from "../types.ts";
import { quickDice, type TotalSource } from "./quick-dice.ts";

const LONGEST_GAME = 500_000_000;

/** A table entry is the square where the token rests, plus these flags where more happens than a passed turn. */
const CAPTURES = 1 << 20;
const HOME = 1 << 21;
const AGAIN = 1 << 22;
const TRAPPED = 1 << 23;
const SQUARE = CAPTURES - 1;

/** The outcome of every roll from every square, at `square * totals + total - dice`. */
function rollTable(setup: SnakesSetup, finder: TrapFinder): { table: Int32Array; totals: number } {
  const { rules, board } = setup;
  const rest = restTable(setup);
  const totals = sixOf(rules) - rules.dice + 1;
  const table = new Int32Array(board.size * totals).map((_, index) => {
    const from = Math.floor(index / totals);
    const total = rules.dice + (index % totals);
    const moved = rest(from, total);
    const to = moved === STAYS ? from : moved;
    return (
      to |
      (moved !== STAYS && canCaptureOn(setup, to) ? CAPTURES : 0) |
      (to === board.size ? HOME : 0) |
      (effectOnTurn(rules, 0, total) === "again" ? AGAIN : 0) |
      (finder.canFinish(to) ? 0 : TRAPPED)
    );
  });
  return { table, totals };
}

/**
 * Plays games on the table. Its tests hold it to the machine, roll for roll. `playGame` alone could play any game: the
 * two loops after it only hurry through rolls that have no flag. It is one function, since split up it is slower.
 */
export class TablePlayer {
  readonly #setup: SnakesSetup;
  readonly #table: Int32Array;
  readonly #totals: number;
  readonly #stuck: EndingFacts["stuck"];
  readonly #first: number[];
  readonly #mayStickFromStart: boolean;
  readonly #positions: Int32Array;
  readonly #dice: TotalSource;
  readonly #rolled = new Uint16Array(4096);
  #used = this.#rolled.length;

  constructor(setup: SnakesSetup, dice: TotalSource) {
    const finder = new TrapFinder(setup);
    ({ table: this.#table, totals: this.#totals } = rollTable(setup, finder));
    this.#setup = setup;
    const { stuck, deadlocks } = endingFactsOf(snakesAndLadders, setup, finder);
    this.#stuck = stuck;
    this.#first = firstPositions(setup);
    this.#mayStickFromStart = deadlocks === true || this.#first.some((square) => !finder.canFinish(square));
    this.#positions = Int32Array.from(this.#first);
    this.#dice = dice;
  }

  playGame(tally: Tally, maxMoves: number): void {
    const { rules, board } = this.#setup;
    const positions = this.#positions;
    const seats = positions.length;
    const finishersNeeded = finishersToEnd(this.#setup);
    for (let seat = 0; seat < seats; seat++) positions[seat] = this.#first[seat]!;
    let player = 0;
    let moves = 0;
    let turns = 1;
    let rolls = 0;
    let turnStart = 0;
    let finishers = 0;
    let winner = 0;
    // Asking whether a game is stuck is slow, so it begins only when there is a reason.
    let mayStick = this.#mayStickFromStart;

    while (
      moves < maxMoves &&
      !(mayStick && this.#stuck({ positions: [...positions], player, rolls, turnStart }))
    ) {
      if (turns > LONGEST_GAME && maxMoves === Infinity) throw endlessGame(LONGEST_GAME);
      if (rolls === 0 && finishers === 0 && !mayStick) {
        // One move is left for the roll below.
        const end = Math.min(this.#rolled.length, this.#used + maxMoves - moves - 1) | 0;
        const passed = seats === 2 ? this.#playPlainDuel(player, end) : this.#playPlainTurns(player, end);
        moves += passed;
        turns += passed;
        player = (player + passed) % seats;
      }
      if (this.#used === this.#rolled.length) {
        this.#dice(this.#rolled);
        this.#used = 0;
      }
      const from = positions[player]!;
      const entry = this.#table[from * this.#totals + this.#rolled[this.#used++]!]!;
      moves++;
      positions[player] = entry & SQUARE;
      if (rolls === 0) turnStart = from;
      if (entry & TRAPPED) mayStick = true;
      if (entry & AGAIN && effectOnTurn(rules, rolls, sixOf(rules)) === "cancelled")
        positions[player] = turnStart;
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
      rolls = 0;
      turns++;
      do player = player + 1 === seats ? 0 : player + 1;
      while (positions[player] === board.size);
    }
    tally.addGame(moves, turns, positions, finishers === finishersNeeded);
    if (finishers === finishersNeeded) tally.addWin(winner, 1);
  }

  /** Plays on while rolls only move a token and pass the turn, and says how many. Nearly all time is spent here. */
  #playPlainTurns(first: number, end: number): number {
    const table = this.#table;
    const totals = this.#totals;
    const rolled = this.#rolled;
    const positions = this.#positions;
    const start = this.#used;
    let at = start;
    for (let player = first; at < end; at++) {
      const entry = table[Math.imul(positions[player]!, totals) + rolled[at]!]!;
      if (entry > SQUARE) break;
      positions[player] = entry;
      if (++player === positions.length) player = 0;
    }
    this.#used = at;
    return at - start;
  }

  /** The same for two players, whose squares can stay in registers. That makes it twice as fast. */
  #playPlainDuel(first: number, end: number): number {
    const table = this.#table;
    const totals = this.#totals;
    const rolled = this.#rolled;
    const start = this.#used;
    let mover = this.#positions[first]!;
    let waiting = this.#positions[1 - first]!;
    let at = start;
    for (; at < end; at++) {
      const entry = table[(Math.imul(mover, totals) + rolled[at]!) | 0]!;
      if (entry > SQUARE) break;
      mover = waiting;
      waiting = entry;
    }
    const next = (first + at - start) & 1;
    this.#positions[next] = mover;
    this.#positions[1 - next] = waiting;
    this.#used = at;
    return at - start;
  }
}

export const tableSimulator: Simulator<SnakesSetup> = {
  prepare(setup, seed, maxMoves) {
    const player = new TablePlayer(setup, quickDice(setup.rules, seed));
    return (tally) => player.playGame(tally, maxMoves);
  },
};
