// What each game computes in the worker.
import { type Move, percent, type Setup, signed } from "@dicetrace/engine";
import type { SnakesSetup } from "@dicetrace/snakes-and-ladders";
import { review as reviewSnakes } from "@dicetrace/snakes-and-ladders/odds";
import { snakesKit } from "@dicetrace/snakes-and-ladders/testing";
import type { Kit } from "@dicetrace/testkit";
import type { JokerRule, YahtzeeCommand, YahtzeeSetup } from "@dicetrace/yahtzee";
import { Advisor, MEANING_OF_BEST, review as reviewYahtzee, solve } from "@dicetrace/yahtzee/odds";
import { yahtzeeKit } from "@dicetrace/yahtzee/testing";

export interface Odds {
  /** Each seat's figure at the start, and after each move. Empty if there are none; `notes` then says why. */
  series: number[][];
  /** The range that the graph must cover at least. */
  range?: [low: number, high: number];
  /** Moves worth a look. */
  marks: { seq: number; player: number; text: string }[];
  marksTitle: string;
  notes: string[];
}

export interface GameWork<U = Setup> {
  kit: Kit;
  odds(setup: U, moves: Move[], onProgress: (share: number) => void): Odds;
}

const snakesWork: GameWork<SnakesSetup> = {
  kit: snakesKit,
  odds(setup, moves) {
    const { start, winChances, swings, reason } = reviewSnakes(setup, moves);
    const series = start && winChances ? [start, ...winChances] : [];
    const marks = swings.map(({ seq, player }) => {
      const [before, after] = [series[seq - 1]![player]!, series[seq]![player]!];
      return { seq, player, text: `${setup.players[player]}: ${percent(before, 0)} → ${percent(after, 0)}` };
    });
    return {
      series,
      range: [0, 1],
      marks,
      marksTitle: "Biggest swings",
      notes: reason ? [`There are no exact odds: ${reason}.`] : [],
    };
  },
};

const SMALLEST_MISTAKE = 0.005;
const advisors = new Map<JokerRule, Advisor>();

const yahtzeeWork: GameWork<YahtzeeSetup> = {
  kit: yahtzeeKit,
  odds(setup, moves, onProgress) {
    const rule = setup.rules.joker;
    if (!advisors.has(rule)) advisors.set(rule, new Advisor(solve(rule, { onProgress })));
    const { mean, expectedTotals, decisions, players } = reviewYahtzee(
      advisors.get(rule)!,
      setup,
      moves as Move<YahtzeeCommand>[],
    );
    return {
      series: [players.map(() => mean), ...expectedTotals],
      marks: decisions
        .filter(({ loss }) => loss >= SMALLEST_MISTAKE)
        .sort((a, b) => b.loss - a.loss)
        .map(({ seq, player, played, best, loss }) => ({
          seq,
          player,
          text: `${played} cost ${loss.toFixed(2)}; better: ${best}`,
        })),
      marksTitle: "Mistakes, costliest first",
      notes: [
        ...players.map(
          ({ name, luck, loss }) => `${name}: luck ${signed(luck, 1)}, lost by choices ${loss.toFixed(1)}.`,
        ),
        MEANING_OF_BEST,
      ],
    };
  },
};

export const WORK: readonly GameWork[] = [snakesWork, yahtzeeWork];
