import { type Strategy, signed } from "@dicetrace/engine";
import type { Host, Odds } from "@dicetrace/parts";
import type { JokerRule, YahtzeeCommand, YahtzeeSetup, YahtzeeState } from "../types.ts";
import { Advisor } from "./advisor.ts";
import { cachedSolution } from "./cache.ts";
import { choiceLines, MEANING_OF_BEST, reviewLines } from "./describe.ts";
import { choicesIn, review } from "./review.ts";
import { type Job, soloOdds, solve, work } from "./solver.ts";
import type { Solution } from "./table.ts";

const SMALLEST_MISTAKE = 0.005;

const solutions = new Map<JokerRule, Solution>();

function solutionFor({ rules: { joker } }: YahtzeeSetup, host: Host): Solution {
  const solution =
    solutions.get(joker) ??
    host.withProgress(`Solving Yahtzee with joker=${joker}`, (onProgress) => {
      const options = { onProgress, startHelpers: host.startThreads };
      return host.cache ? cachedSolution(joker, host.cache, options) : solve(joker, options);
    });
  solutions.set(joker, solution);
  return solution;
}

const advisorFor = (setup: YahtzeeSetup, host: Host) => new Advisor(solutionFor(setup, host));

export const odds: Odds<YahtzeeState, YahtzeeCommand, YahtzeeSetup> = {
  analyze(setup, host) {
    const solo = soloOdds(solutionFor(setup, host));
    const lines = () => [
      `One player's total under best play, with joker=${setup.rules.joker}`,
      `  mean                ${solo.mean.toFixed(6)}`,
      `  standard deviation  ${solo.sd.toFixed(4)}`,
      MEANING_OF_BEST,
    ];
    return { json: { solo }, lines };
  },

  review(setup, moves, host) {
    const result = review(advisorFor(setup, host), setup, moves);
    return { json: result, lines: () => reviewLines(result) };
  },

  graph(setup, moves, host) {
    const { mean, expectedTotals, decisions, players } = review(advisorFor(setup, host), setup, moves);
    const mistakes = decisions.filter(({ loss }) => loss >= SMALLEST_MISTAKE).sort((a, b) => b.loss - a.loss);
    const accounts = players.map(
      ({ name, luck, loss }) => `${name}: luck ${signed(luck, 1)}, lost by choices ${loss.toFixed(1)}.`,
    );
    return {
      series: [players.map(() => mean), ...expectedTotals],
      marks: mistakes.map(({ seq, player, played, best, loss }) => ({
        seq,
        player,
        text: `${played} cost ${loss.toFixed(2)}; better: ${best}`,
      })),
      marksTitle: "Mistakes, costliest first",
      notes: [...accounts, MEANING_OF_BEST],
    };
  },

  best: (setup, host) => advisorFor(setup, host).choose as Strategy,

  hint: (state, setup, host) => [
    ...choiceLines(choicesIn(advisorFor(setup, host), state, setup)),
    MEANING_OF_BEST,
  ],

  share: (job) => work(job as Job),
};
