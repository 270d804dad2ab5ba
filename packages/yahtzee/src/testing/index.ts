import { CaseCounter, Match, type Random } from "@dicetrace/engine";
import type { Search, SearchHints, Steering } from "@dicetrace/testkit";
import { allowedCommands } from "../commands.ts";
import { yahtzee } from "../game.ts";
import { SIDES } from "../scoring.ts";
import { simpleChoice } from "../strategy.ts";
import type { YahtzeeCommand, YahtzeeSetup, YahtzeeState } from "../types.ts";
import { impossibility, PLANNED_CASES, scriptFor } from "./plans.ts";

function find(setup: YahtzeeSetup, name: string): Search<YahtzeeCommand> {
  const reason = impossibility(setup, name);
  if (reason) return { proven: true, reason };
  const [match, cases, script] = [
    new Match(yahtzee, setup),
    new CaseCounter(yahtzee),
    scriptFor(setup, name),
  ];
  const last = script.findIndex(({ command, faces }) =>
    cases.add(match.advance(command, () => faces)!).includes(name),
  );
  if (last < 0) return { proven: false, reason: "Steering the dice did not reach it." };
  return {
    script: script.slice(0, last + 1),
    proven: false,
    reason: "The dice were steered to it, and other games were not searched.",
  };
}

/** Some games open on the way to an edge case. Then choices are sensible or wild, and dice are fair or much alike. */
function steering(random: Random, setup: YahtzeeSetup): Steering<YahtzeeState, YahtzeeCommand> {
  const aim = random.pick(PLANNED_CASES);
  const opening = random.oneIn(3) && !impossibility(setup, aim) ? scriptFor(setup, aim).reverse() : [];
  const [whim, fiveAlike] = [random.pick([1, 2, 10]), random.pick([2, 4, 1000])];
  const next = (state: YahtzeeState) => {
    if (opening.length > 0) return opening.pop()!;
    const type = random.pick(["Score", "Reroll"]);
    const wild = allowedCommands(state, setup).filter((command) => command.type === type);
    const command = wild.length > 0 && random.oneIn(whim) ? random.pick(wild) : simpleChoice(state, setup);
    const alike = random.oneIn(fiveAlike) ? (state.dice[0] ?? random.between(1, SIDES)) : undefined;
    const length = yahtzee.dice(command, setup, state).count;
    return { command, faces: Array.from({ length }, () => alike ?? random.between(1, SIDES)) };
  };
  return { next };
}

export const search: SearchHints<YahtzeeState, YahtzeeCommand, YahtzeeSetup> = { steering, find };
