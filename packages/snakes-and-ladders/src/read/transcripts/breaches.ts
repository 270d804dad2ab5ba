// The ways in which a transcript can contradict a move, in words.
import { sum } from "@dicetrace/engine";
import type { MarkedFault } from "@dicetrace/replay";
import { describe } from "../../describe.ts";
import { isHop, journeyOf } from "../../events.ts";
import type { Hop, SnakesMove } from "../../types.ts";
import type { Claim } from "./claims.ts";

export class Breach extends Error {
  readonly fault: Omit<MarkedFault, "seq">;

  constructor(line: number, rule: string, message: string, squares?: MarkedFault["squares"]) {
    super(message);
    this.fault = { line, rule, message, squares };
  }
}

const stepsOf = ({ events }: SnakesMove) => events.filter((event) => isHop(event) || event.type === "Stayed");

function whatHappens(move: SnakesMove): string {
  const sentences = stepsOf(move).map((event) => describe(event, move.setup));
  return `By the rules, ${sentences.join("; ")}.`;
}

function jumpInWords({ jumpKind, from, to }: Claim): string {
  return `a ${jumpKind ?? "jump"}${from === undefined ? "" : ` from ${from}`}${to === undefined ? "" : ` to ${to}`}`;
}

export function wrongSquare(move: SnakesMove, claimed: number, line: number): Breach {
  const { from, to: right } = journeyOf(move.events)!;
  const steps = stepsOf(move);
  const stoppedAt = steps.findIndex((event) => isHop(event) && event.to === claimed);
  const { rule } = steps[stoppedAt + 1 || steps.length - 1]!;
  const claim = `${move.setup.players[move.before.player]} rolls a ${sum(move.faces)} on ${from} and should end on ${right}, but the line says ${claimed}.`;
  return new Breach(line, rule!, rule === "move" ? claim : `${claim} ${whatHappens(move)}`, {
    claimed,
    right,
  });
}

/** `hop` is the one that should have been told. `by` is the line's player, where that is not the one who moved. */
export function wrongJump(move: SnakesMove, jump: Claim, hop: Hop | undefined, by?: string): Breach {
  const right = hop?.to ?? journeyOf(move.events)!.to;
  const message = `the line tells of ${jumpInWords(jump)}${by ? `, taken by ${by}` : ""}. ${whatHappens(move)}`;
  return new Breach(jump.line, hop?.rule ?? jump.jumpKind ?? "move", message, {
    claimed: jump.to ?? jump.from!,
    right,
  });
}

export function noSuchJump(jump: Claim): Breach {
  const message = `the line tells of ${jumpInWords(jump)}, but no move beside it takes one.`;
  return new Breach(jump.line, jump.jumpKind ?? "move", message);
}
