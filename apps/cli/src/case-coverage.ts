import { addCounts, type Game, type Setup } from "@dicetrace/engine";
import { type ImpossibleCases, partsOf } from "@dicetrace/parts";

/** Where a game does not say, a case is impossible if every house rule that it needs has its default. */
function impossibleCases(game: Game, setup: Setup): ImpossibleCases {
  const known = partsOf(game).impossibleCases?.(setup);
  if (known) return known;
  const hasDefault = (rule: string) =>
    String(setup.rules[rule]) === String(game.houseRules?.[rule]?.values[0]);
  const cases = Object.entries(game.cases ?? {});
  const isRuledOut = (needed: string[]) => needed.length > 0 && needed.every(hasDefault);
  const byRules = cases.filter(([, { needs = {} }]) => isRuledOut(Object.keys(needs))).map(([name]) => name);
  return { byRules, byBoard: [] };
}

/** The edge cases that some games met. A pass says nothing about the others, so those are named too. */
export class CaseCoverage {
  counts: Record<string, number> = {};
  readonly #allowedByRules = new Set<string>();
  readonly #possible = new Set<string>();

  add(game: Game, setup: Setup, counts: Record<string, number>): void {
    this.counts = addCounts([this.counts, counts]);
    const { byRules, byBoard } = impossibleCases(game, setup);
    for (const name of Object.keys(counts).filter((each) => !byRules.includes(each))) {
      this.#allowedByRules.add(name);
      if (!byBoard.includes(name)) this.#possible.add(name);
    }
  }

  lines(): string[] {
    const counts = Object.entries(this.counts);
    if (counts.length === 0) return [];
    const met = counts.filter(([, count]) => count > 0).map(([name, count]) => `${name} ×${count}`);
    const unmet = Object.keys(this.counts).filter(
      (name) => this.counts[name] === 0 && this.#allowedByRules.has(name),
    );
    const notOnBoard = unmet.filter((name) => !this.#possible.has(name));
    return [
      `Edge cases exercised: ${met.join(", ") || "none"}`,
      `Not exercised: ${unmet.join(", ") || "none"}`,
      ...(notOnBoard.length > 0 ? [`Of those, this board cannot show: ${notOnBoard.join(", ")}`] : []),
    ];
  }
}
