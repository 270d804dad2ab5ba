import { type Strategy, signed } from "@dicetrace/engine";
import type { Host, Odds } from "@dicetrace/parts";
import { jokerRule } from "../card.ts";
import type { CardGame } from "../game.ts";
import type { Sheet } from "../scoring.ts";
import type { CardCommand, CardSetup, CardState } from "../types.ts";
import { Advisor } from "./advisor.ts";
import { cachedSolution } from "./cache.ts";
import { choiceLines, MEANING_OF_BEST, reviewLines } from "./describe.ts";
import { choicesIn, review } from "./review.ts";
import { type Job, soloOdds, solve, work } from "./solver.ts";
import { Layout, type Solution } from "./table.ts";

const SMALLEST_MISTAKE = 0.005;

/** By game and joker rule. */
const solutions = new Map<string, Solution>();

const withRule = ({ rules }: CardSetup) => (rules.joker ? `, with joker=${rules.joker}` : "");

function solutionFor(sheet: Sheet, { rulesVersion }: CardGame, setup: CardSetup, host: Host): Solution {
  const name = sheet.title + withRule(setup);
  const solution =
    solutions.get(name) ??
    host.withProgress(`Solving ${name}`, (onProgress) => {
      const layout = new Layout(sheet);
      const rule = jokerRule(setup);
      const options = { onProgress, startHelpers: host.startThreads };
      return host.cache
        ? cachedSolution(layout, rule, rulesVersion, host.cache, options)
        : solve(layout, rule, options);
    });
  solutions.set(name, solution);
  return solution;
}

export function oddsOf(sheet: Sheet, game: CardGame): Odds<CardState, CardCommand, CardSetup> {
  const advisorFor = (setup: CardSetup, host: Host) => new Advisor(solutionFor(sheet, game, setup, host));
  return {
    analyze(setup, host) {
      const solo = soloOdds(solutionFor(sheet, game, setup, host));
      const lines = () => [
        `One player's total under best play${withRule(setup)}`,
        `  mean                ${solo.mean.toFixed(6)}`,
        `  standard deviation  ${solo.sd.toFixed(4)}`,
        MEANING_OF_BEST,
      ];
      return { json: { solo }, lines };
    },

    review(setup, moves, host) {
      const result = review(game, advisorFor(setup, host), setup, moves);
      return { json: result, lines: () => reviewLines(result) };
    },

    graph(setup, moves, host) {
      const { mean, expectedTotals, decisions, players } = review(
        game,
        advisorFor(setup, host),
        setup,
        moves,
      );
      const mistakes = decisions
        .filter(({ loss }) => loss >= SMALLEST_MISTAKE)
        .sort((a, b) => b.loss - a.loss);
      const accounts = players.map(
        ({ name, luck, loss }) => `${name}: luck ${signed(luck, 1)}, lost by choices ${loss.toFixed(1)}.`,
      );
      return {
        series: [players.map(() => mean), ...expectedTotals],
        marks: mistakes.map(({ seq, player, played, best, loss }) => ({
          seq,
          player,
          text: `${played} cost ${loss.toFixed(2)}; better: ${best}`,
          mistake: true,
        })),
        marksTitle: "Mistakes, costliest first",
        notes: [...accounts, MEANING_OF_BEST],
      };
    },

    whyNoGraph: () => `${sheet.title} has billions of states, and only its own solver can take them`,

    best: (setup, host) => advisorFor(setup, host).choose as Strategy,

    hint: (state, setup, host) => [
      ...choiceLines(choicesIn(advisorFor(setup, host), state, setup)),
      MEANING_OF_BEST,
    ],

    share: (job) => work(new Layout(sheet), job as Job),
  };
}
