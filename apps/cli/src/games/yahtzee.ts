import type { Move, Strategy } from "@dicetrace/engine";
import {
  finalCards,
  type YahtzeeCommand,
  type YahtzeeSetup,
  type YahtzeeState,
  yahtzee,
} from "@dicetrace/yahtzee";
import type { GameEntry } from "./entry.ts";

const odds = () => import("@dicetrace/yahtzee/odds");
const solutionFor = async ({ rules }: YahtzeeSetup) =>
  (await import("./yahtzee-solution.ts")).solutionFor(rules.joker);
const advisorFor = async (setup: YahtzeeSetup) => new (await odds()).Advisor(await solutionFor(setup));

export const yahtzeeEntry: GameEntry<YahtzeeState, YahtzeeSetup> = {
  game: yahtzee,
  kit: async () => (await import("@dicetrace/yahtzee/testing")).yahtzeeKit,
  bestStrategy: async (setup) => (await advisorFor(setup)).choose as Strategy,
  async hint(state, setup) {
    const { choiceLines, choicesIn, MEANING_OF_BEST } = await odds();
    return [...choiceLines(choicesIn(await advisorFor(setup), state, setup)), MEANING_OF_BEST];
  },
  epilogue: finalCards,
  async analyze(setup) {
    const { soloOdds, MEANING_OF_BEST } = await odds();
    const solo = soloOdds(await solutionFor(setup));
    const lines = () => [
      `One player's total under best play, with joker=${setup.rules.joker}`,
      `  mean                ${solo.mean.toFixed(6)}`,
      `  standard deviation  ${solo.sd.toFixed(4)}`,
      MEANING_OF_BEST,
    ];
    return { json: { solo }, lines };
  },
  async review(setup, moves) {
    const { review, reviewLines } = await odds();
    const result = review(await advisorFor(setup), setup, moves as Move<YahtzeeCommand>[]);
    return { json: result, lines: () => reviewLines(result) };
  },
};
