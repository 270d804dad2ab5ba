// The ways in which a transcript can contradict the rules: as data, and in words.
import { facesFor, listed, sum } from "@dicetrace/engine";
import { Contradiction, type TranscriptFault } from "@dicetrace/transcripts";
import { describe } from "../../describe.ts";
import { isHop } from "../../events.ts";
import { sixOf } from "../../landing.ts";
import type { Hop, SnakesMove, SnakesSetup, SnakesState } from "../../types.ts";
import type { JumpClaim } from "./claims.ts";
import { originOf, restOf, squaresOf } from "./journey.ts";

/** What a line says, and what the rules give instead. A `move` is always the right one. */
export type WrongClaim =
  /** The token ends on another square. */
  | { about: "square"; move: SnakesMove; claimed: number; originTold?: boolean }
  /** A token is said to stand elsewhere. `previous` is its last move, if no line said where that ended. */
  | { about: "origin"; seat: number; claimed: number; previous?: SnakesMove }
  /** A jump that the move does not take. `by` is the line's player, where that is not the one who moved. */
  | { about: "jump"; claim: JumpClaim; move?: SnakesMove; right?: Hop; by?: string }
  /** After an overshoot, another roll is said to be the one that would finish. */
  | { about: "needs"; seat: number; claimed: number }
  /** The roll is not told, and none would give the move. Without `claimed`, the token is said to stay. */
  | { about: "no-roll"; claimed?: number }
  | { about: "roll"; topFace?: number }
  /** Another player rolls. `excusable`: the missing turn would have been assumed, but for `strict`. */
  | { about: "turn"; name: string; excusable: boolean }
  | { about: "move-after-win" }
  /** Someone is said to win who has not. */
  | { about: "win"; name?: string; seat?: number; excusable: boolean };

/** `state` is the game after the last good move, and `total` what the faulty move rolled. */
export type FaultCause = WrongClaim & { line: number; state: SnakesState; total?: number };

export interface SnakesFault extends TranscriptFault {
  squares?: { claimed: number; right: number };
}

type Words = Pick<SnakesFault, "rule" | "message" | "squares">;
type About<A extends FaultCause["about"]> = Extract<FaultCause, { about: A }>;

const stepsOf = ({ events }: SnakesMove) => events.filter((event) => isHop(event) || event.type === "Stayed");

function whatHappens(move: SnakesMove): string {
  const sentences = stepsOf(move).map((event) => describe(event, move.setup));
  return `By the rules, ${sentences.join("; ")}.`;
}

/** The rule of the step that a token on `claimed` has left out, or else of the move's last step. */
function ruleMissed(move: SnakesMove, claimed: number): string {
  const steps = stepsOf(move);
  const stoppedAt = steps.findIndex((event) => isHop(event) && event.to === claimed);
  return (stoppedAt < 0 ? steps.at(-1) : steps[stoppedAt + 1])?.rule ?? "move";
}

function wrongSquare({ move, claimed }: About<"square">): Words {
  const rule = ruleMissed(move, claimed);
  const right = restOf(move);
  const name = move.setup.players[move.before.player];
  const claim = `${name} rolls a ${sum(move.faces)} on ${originOf(move)} and should end on ${right}, but the line says ${claimed}.`;
  return {
    rule,
    message: rule === "move" ? claim : `${claim} ${whatHappens(move)}`,
    squares: { claimed, right },
  };
}

function wrongOrigin(
  { seat, claimed, previous, state, total }: About<"origin">,
  setup: SnakesSetup,
  moves: number,
): Words {
  const right = state.positions[seat]!;
  const verb = total === undefined ? "says" : "moves from";
  const claim = `${setup.players[seat]} stands on ${right}, but the line ${verb} ${claimed}.`;
  const squares = { claimed, right };
  if (previous) {
    const rule = squaresOf(previous).includes(claimed) ? ruleMissed(previous, claimed) : "move";
    return { rule, message: `${claim} ${whatHappens(previous)}`, squares };
  }
  const isFirstRound = right === setup.rules.start && moves < setup.players.length;
  return { rule: isFirstRound ? "start" : "move", message: claim, squares };
}

function wrongJump({ claim: { jumpKind, from, to }, move, right, by }: About<"jump">): Words {
  const jump = [
    `a ${jumpKind ?? "jump"}`,
    from !== undefined && `from ${from}`,
    to !== undefined && `to ${to}`,
  ];
  const claim = `the line tells of ${jump.filter(Boolean).join(" ")}`;
  const claimed = to ?? from;
  if (!move) return { rule: jumpKind ?? "move", message: `${claim}, but no move beside it takes one.` };
  return {
    rule: right?.rule ?? jumpKind ?? "move",
    message: `${claim}${by ? `, taken by ${by}` : ""}. ${whatHappens(move)}`,
    squares: claimed === undefined ? undefined : { claimed, right: right?.to ?? restOf(move) },
  };
}

function noRoll({ claimed, state }: About<"no-roll">, name: string): Words {
  const origin = state.positions[state.player];
  const message =
    claimed === undefined || claimed === origin
      ? `${name} stays on ${origin}, but no roll from there passes the last square.`
      : `no roll takes ${name} from ${origin} to ${claimed}.`;
  return { rule: "move", message };
}

function wrongRoll({ total = 0, topFace = 0 }: About<"roll">, name: string, { rules }: SnakesSetup): Words {
  const isPossible = total >= rules.dice && total <= sixOf(rules);
  const message = isPossible
    ? `${name} rolls a ${topFace} on a die with ${rules.sides} sides.`
    : `${name} rolls a ${total}, but a roll is from ${rules.dice} to ${sixOf(rules)}.`;
  return { rule: "die", message };
}

function wrongTurn({ name, excusable }: About<"turn">, due: string, { players }: SnakesSetup): Words {
  const order = players.length > 2 ? ` The players are ${listed(players)}.` : "";
  const excuse = excusable ? ` ${due} may have overshot, but a strict check wants every turn told.` : "";
  return { rule: "turn-order", message: `${name} rolls, but it is ${due}'s turn.${order}${excuse}` };
}

function wrongWin(
  { name = "someone", seat, excusable, state }: About<"win">,
  { board, players }: SnakesSetup,
): Words {
  const winner = state.over ? `${players[state.winners[0]!]} has won: ` : "";
  const square = seat === undefined ? undefined : state.positions[seat];
  const lack = square === board.size ? "which does not win under these rules" : `not on ${board.size}`;
  const truth = square === undefined ? "no such player has finished" : `${name} stands on ${square}, ${lack}`;
  const excuse = excusable ? " One roll would win, but a strict check wants every turn told." : "";
  return { rule: "win", message: `the line says that ${name} wins, but ${winner}${truth}.${excuse}` };
}

function inWords(cause: FaultCause, setup: SnakesSetup, moves: number): Words {
  const { player, winners } = cause.state;
  const due = setup.players[player]!;
  switch (cause.about) {
    case "square":
      return wrongSquare(cause);
    case "origin":
      return wrongOrigin(cause, setup, moves);
    case "jump":
      return wrongJump(cause);
    case "needs": {
      const square = cause.state.positions[cause.seat]!;
      const message = `${setup.players[cause.seat]} stands on ${square} and needs ${setup.board.size - square}, but the line says ${cause.claimed}.`;
      return { rule: "exact-finish", message };
    }
    case "no-roll":
      return noRoll(cause, due);
    case "roll":
      return wrongRoll(cause, due, setup);
    case "turn":
      return wrongTurn(cause, due, setup);
    case "move-after-win":
      return {
        rule: "win",
        message: `${setup.players[winners[0]!]} has won already, so no move may follow.`,
      };
    case "win":
      return wrongWin(cause, setup);
  }
}

/** `moves` is how many good ones came before it. */
export function contradictionOf(
  cause: FaultCause,
  setup: SnakesSetup,
  moves: number,
): Contradiction<FaultCause> {
  const faces = cause.total === undefined ? undefined : facesFor(cause.total, setup.rules.dice);
  return new Contradiction({ line: cause.line, ...inWords(cause, setup, moves), faces }, cause);
}
