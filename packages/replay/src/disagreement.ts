import {
  citations,
  describeEvent,
  type Game,
  type GameEvent,
  isRefusal,
  type Move,
  quote,
  type Refusal,
  ruleSentence,
  type Setup,
  type State,
  shapeErrors,
  spelledOut,
} from "@dicetrace/engine";
import { firstOtherEvent } from "./comparing.ts";
import type { Failure } from "./failure.ts";

/** An event's sentence. One that the game cannot have is given as it stands. */
function sentenceOf(game: Game, setup: Setup, event: GameEvent): string {
  return shapeErrors(game, setup).event(event) ? spelledOut(event) : describeEvent(game, event, setup);
}

/** What became of a move, a line for each event, with its rule. */
export function describeOutcome(game: Game, setup: Setup, outcome: readonly GameEvent[] | Refusal): string[] {
  const cited = (rule: string | undefined) => (rule ? `  [${rule}]` : "");
  if (isRefusal(outcome)) return [`refused: ${outcome.message}${cited(outcome.rule)}`];
  return outcome.map((event) => sentenceOf(game, setup, event) + cited(event.rule));
}

function ruleAtStake(game: Game, claimed: GameEvent | undefined, right: GameEvent | undefined): string {
  const { turn } = citations(game);
  const seat = (event: GameEvent) => ("player" in event ? event.player : undefined);
  if (claimed?.type === "Rolled" && right?.type === "Rolled" && seat(claimed) !== seat(right)) return turn;
  // An event that should not be there at all is a misuse of its own rule.
  const surplus = !right || (right.type === "TurnPassed" && claimed?.type !== "TurnPassed");
  if (surplus && claimed?.rule && ruleSentence(game, claimed.rule)) return claimed.rule;
  return right?.rule ?? turn;
}

function firstDifference(game: Game, setup: Setup, recorded: GameEvent[], decided: GameEvent[]) {
  const index = firstOtherEvent(recorded, decided);
  const claimed = recorded[index];
  const right = decided[index];
  const told = (event: GameEvent | undefined) =>
    event ? `"${sentenceOf(game, setup, event)}"` : "nothing more";
  const shown = told(claimed) === told(right) ? quote : told;
  const agreed = index > 0 && !(claimed && right) ? `after ${told(decided[index - 1])}, ` : "";
  return {
    rule: ruleAtStake(game, claimed, right),
    message: `${agreed}the log has ${shown(claimed)}, but the rules give ${shown(right)}.`,
  };
}

/** How a recorded move differs from what the rules make of its command and dice. */
export function disagreement(
  game: Game,
  setup: Setup,
  before: State,
  move: Move,
  decided: GameEvent[] | Refusal,
): Failure {
  const { seq, command, faces, events } = move;
  const { rule, message } = isRefusal(decided) ? decided : firstDifference(game, setup, events, decided);
  return {
    kind: "rule",
    seq,
    rule,
    message,
    attempt: { command, faces },
    before,
    expected: isRefusal(decided) ? undefined : decided,
    sides: [
      { title: "The log has", lines: describeOutcome(game, setup, events) },
      { title: "The rules give", lines: describeOutcome(game, setup, decided) },
    ],
  };
}
