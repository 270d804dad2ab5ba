import type { ImpossibleCases } from "@dicetrace/parts";
import { sixOf } from "./landing.ts";
import type { Jump, SnakesSetup } from "./types.ts";

const namesOfTrue = (facts: Record<string, boolean>) => Object.keys(facts).filter((name) => facts[name]);

/** The edge cases that no game of a setup can show. It looks at the jumps, not at which of them a token can reach. */
export function impossibleCases({ board, rules, players }: SnakesSetup): ImpossibleCases {
  const ladders = board.jumps.filter(([from, to]) => to > from);
  const snakes = board.jumps.filter(([from, to]) => to < from);
  const leadTo = (first: readonly Jump[], second: readonly Jump[]) => {
    const starts = new Set(second.map(([from]) => from));
    return first.some(([, to]) => starts.has(to));
  };
  const byRules = namesOfTrue({
    chain: !rules.chain,
    "ladder-then-snake": !rules.chain,
    "snake-then-ladder": !rules.chain,
    overshoot: rules.finish !== "exact",
    "shared-square": players.length < 2,
    bounce: rules.finish !== "bounce",
    "bounce-onto-snake": rules.finish !== "bounce",
    capture: !rules.capture || players.length < 2,
    "third-six": rules.six !== "third-cancels",
    "held-at-start": rules.entry === "any",
  });
  const byBoard = namesOfTrue({
    ladder: ladders.length === 0,
    snake: snakes.length === 0,
    chain: !leadTo(board.jumps, board.jumps),
    "ladder-then-snake": !leadTo(ladders, snakes),
    "snake-then-ladder": !leadTo(snakes, ladders),
    "win-by-ladder": !ladders.some(([, to]) => to === board.size),
    "bounce-onto-snake": !snakes.some(([from]) => from > board.size - sixOf(rules)),
  });
  return { byRules, byBoard };
}
