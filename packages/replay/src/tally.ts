import { type Lengths, lengthRanges, sum } from "@dicetrace/engine";

/** A 95% confidence interval. */
export type Interval = [low: number, high: number];

export interface Simulation {
  games: number;
  seed: number;
  /** Games that were stopped because they could no longer end, or at `maxMoves`. Nobody wins them. */
  unfinished: number;
  /** Over all games. */
  turns: number;
  meanTurns: number;
  meanMoves: number;
  /** In moves, as shares of all games. `null` if no game ended. */
  lengths: Lengths | null;
  /** By seat. A tie is shared. */
  winShares: number[];
  meanScores: number[];
  /** 95% confidence. That of a mean is `null` after a single game. */
  intervals: {
    meanTurns: Interval | null;
    meanMoves: Interval | null;
    winShares: Interval[];
    meanScores: (Interval | null)[];
  };
}

const Z_95 = 1.959964;

function meanInterval(total: number, sumOfSquares: number, count: number): Interval | null {
  if (count < 2) return null;
  const mean = total / count;
  const half = Z_95 * Math.sqrt(Math.max(0, sumOfSquares - total * mean) / (count - 1) / count);
  return [mean - half, mean + half];
}

/** Wilson's interval, which stays sensible for shares near 0 and 1. */
function shareInterval(share: number, count: number): Interval {
  const spread = Z_95 ** 2 / count;
  const centre = (share + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4) / (1 + spread);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

function lengthsOf(endedAfter: readonly number[], games: number): Lengths | null {
  const lengths = Object.keys(endedAfter).map(Number);
  const longerThan = (moves: number) =>
    sum(lengths.map((length) => (length > moves ? endedAfter[length]! : 0))) / games;
  return lengths.length > 0 ? lengthRanges(lengths[0]!, longerThan) : null;
}

/** Running sums over simulated games. */
export class Tally {
  #games = 0;
  #unfinished = 0;
  #moves = 0;
  #moveSquares = 0;
  #turns = 0;
  #turnSquares = 0;
  /** How many games ended after each number of moves. It has holes. */
  readonly #endedAfter: number[] = [];
  readonly #wins: Float64Array;
  readonly #scores: Float64Array;
  readonly #scoreSquares: Float64Array;

  constructor(players: number) {
    this.#wins = new Float64Array(players);
    this.#scores = new Float64Array(players);
    this.#scoreSquares = new Float64Array(players);
  }

  addGame(moves: number, turns: number, scores: ArrayLike<number>, over: boolean): void {
    this.#games++;
    if (over) this.#endedAfter[moves] = (this.#endedAfter[moves] ?? 0) + 1;
    else this.#unfinished++;
    this.#moves += moves;
    this.#moveSquares += moves * moves;
    this.#turns += turns;
    this.#turnSquares += turns * turns;
    for (let seat = 0; seat < scores.length; seat++) {
      this.#scores[seat]! += scores[seat]!;
      this.#scoreSquares[seat]! += scores[seat]! ** 2;
    }
  }

  addWin(seat: number, share: number): void {
    this.#wins[seat]! += share;
  }

  result(seed: number): Simulation {
    const games = this.#games;
    const winShares = Array.from(this.#wins, (wins) => wins / games);
    return {
      games,
      seed,
      unfinished: this.#unfinished,
      turns: this.#turns,
      meanTurns: this.#turns / games,
      meanMoves: this.#moves / games,
      lengths: lengthsOf(this.#endedAfter, games),
      winShares,
      meanScores: Array.from(this.#scores, (total) => total / games),
      intervals: {
        meanTurns: meanInterval(this.#turns, this.#turnSquares, games),
        meanMoves: meanInterval(this.#moves, this.#moveSquares, games),
        winShares: winShares.map((share) => shareInterval(share, games)),
        meanScores: Array.from(this.#scores, (total, seat) =>
          meanInterval(total, this.#scoreSquares[seat]!, games),
        ),
      },
    };
  }
}
