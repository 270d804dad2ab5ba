// Names the bug behind a game's first fault. The fault is certain; its name is the likeliest one.
import { listed, sum } from "@dicetrace/engine";
import { kindOf } from "../board.ts";
import { isJump } from "../events.ts";
import { bounceTo, passesEnd, sixOf } from "../landing.ts";
import { hasStayed, originOf, restOf } from "../read/transcripts/journey.ts";
import type { Hop, SnakesMove } from "../types.ts";
import type { RunFinding } from "./findings.ts";
import { type GameRun, isCutOff, isRead, type RunReader } from "./runs.ts";

/** A fault's own rule stands where `rule` is left out. */
type Name = Pick<RunFinding, "bug" | "headline" | "explainedBy"> &
  Partial<Pick<RunFinding, "kind" | "rule" | "detail">>;

const PLURALS = { snake: "Snakes", ladder: "Ladders" };
/** Where a loop or a test that is off by one loses a jump. */
const EDGES = [
  { words: "to square 0", isAt: ({ to }: Hop) => to === 0 },
  { words: "from the last square but one", isAt: ({ from }: Hop, size: number) => from === size - 1 },
];
const SAYS_WIN = /\b(wins?|won|winner)\b/i;

/** The move that a fault is about, and the square on which the program left its token. */
export function misplaced({ cause }: GameRun): { move: SnakesMove; claimed: number } | undefined {
  if (cause?.about === "square") return cause;
  if (cause?.about === "origin" && cause.previous) return { move: cause.previous, claimed: cause.claimed };
  if (cause?.about !== "jump" || !cause.move || cause.claim.to === undefined) return undefined;
  return { move: cause.move, claimed: cause.claim.to };
}

/** With the one that the program got wrong, as the rules make it. */
export function movesMet(game: GameRun): SnakesMove[] {
  const moves = game.moves.map(({ move }) => move);
  const wrong = misplaced(game)?.move;
  return wrong && wrong.seq > moves.length ? [...moves, wrong] : moves;
}

export function ignoresSnakeToStart(game: GameRun): boolean {
  const wrong = misplaced(game);
  return (
    wrong?.move.events.filter(isJump).some(({ from, to }) => to === 0 && from === wrong.claimed) ?? false
  );
}

/** The faulty line and those after it. */
const linesFromFault = ({ lines, fault }: GameRun) =>
  lines.filter(({ number, text }) => number >= fault!.line! && text.trim() !== "").map(({ text }) => text);

const overshoot = (headline: string): Name => ({ bug: "overshoot", rule: "exact-finish", headline });

const PASSING_WINS = overshoot("Passing the last square wins.");
const RUNS_PAST = overshoot("A token runs on past the last square.");

function wrongOvershoot(game: GameRun, move: SnakesMove, claimed: number): Name {
  const { size } = move.setup.board;
  const winFollows = linesFromFault(game)
    .slice(0, 2)
    .some((text) => SAYS_WIN.test(text));
  if (claimed === size || (claimed > size && winFollows)) return PASSING_WINS;
  if (claimed > size) return RUNS_PAST;
  if (claimed === originOf(move))
    return overshoot("A roll past the last square leaves the token where it is.");
  const countsBack = claimed === bounceTo(move.setup, originOf(move), sum(move.faces));
  return overshoot(
    `A roll past the last square ${countsBack ? "counts back from it" : "ends on the wrong square"}.`,
  );
}

/** Whether the token's next line starts from a square. */
function goesOnFrom(square: number, game: GameRun, move: SnakesMove): boolean {
  const name = move.setup.players[move.before.player]!;
  const next = linesFromFault(game).find((text, index) => index > 0 && text.includes(name));
  return new RegExp(`\\bfrom ${square}\\b`).test(next ?? "");
}

/** The token stopped at the start of a jump, after `taken` others. */
function jumpLeftOut(game: GameRun, move: SnakesMove, jumps: Hop[], taken: number): Name {
  const [previous, kind] = [taken - 1, taken].map((at) => jumps[at] && kindOf(jumps[at].from, jumps[at].to));
  // Unless the token is seen to go on from there, the jump may have been taken and not shown.
  const notShown = goesOnFrom(jumps[taken]!.from, game, move) ? [] : ["jump-not-shown"];
  const otherCauses = [`${kind}s-backwards`, ...notShown];
  const notTaken = [`${kind}s-ignored`, ...otherCauses];
  if (goesOnFrom(restOf(move), game, move)) {
    return {
      bug: "jump-not-shown",
      headline: "A move's line gives the square before the jump, not after it.",
    };
  }
  const edge = EDGES.find(({ isAt }) => isAt(jumps[taken]!, move.setup.board.size));
  if (taken === 0 && edge) {
    const headline = `A ${kind} ${edge.words} is ignored.`;
    return { bug: edge.words, rule: kind, headline, explainedBy: notTaken };
  }
  if (taken === 0) {
    const headline = `${PLURALS[kind!]} are ignored.`;
    return { bug: `${kind}s-ignored`, rule: kind, headline, explainedBy: otherCauses };
  }
  if (taken === 1) {
    const headline = `Jumps don't chain: after a ${previous}, the ${kind} that starts there is not taken.`;
    return { bug: "no-chain", rule: "chain", headline, explainedBy: notTaken };
  }
  const headline = `A chain stops after ${taken === 2 ? "two" : taken} jumps.`;
  return { bug: "short-chain", rule: "chain", headline, explainedBy: [...notTaken, "no-chain"] };
}

function wrongSquare(game: GameRun, move: SnakesMove, claimed: number): Name | undefined {
  const { board, rules } = move.setup;
  const origin = originOf(move);
  if (passesEnd(move.setup, origin, sum(move.faces)) && !move.events.some(isJump)) {
    return wrongOvershoot(game, move, claimed);
  }
  const jumps = move.events.filter(isJump);
  const taken = jumps.findIndex((jump) => jump.from === claimed);
  if (taken >= 0) return jumpLeftOut(game, move, jumps, taken);

  // Either from its end to its start, or from its start the wrong way by its length.
  const landings = [origin + sum(move.faces), ...jumps.map((jump) => jump.to)];
  const reversed = board.jumps.find(
    ([from, to]) =>
      (landings.includes(to) && claimed === from) || (landings.includes(from) && claimed === 2 * from - to),
  );
  if (reversed) {
    const kind = kindOf(...reversed);
    return {
      bug: `${kind}s-backwards`,
      rule: kind,
      headline: `${PLURALS[kind]} run backwards.`,
      explainedBy: ["move"],
    };
  }
  if (claimed === origin && origin === rules.start) {
    return { bug: "held", rule: "move", headline: "Not every roll lets a token leave the start." };
  }
  if (claimed === origin && restOf(move) === board.size) {
    return { bug: "last-square", rule: "win", headline: "A token cannot reach the last square." };
  }
  if (!rules.chain && jumps.length > 0 && board.jumps.some(([from]) => from === restOf(move))) {
    return {
      bug: "chain",
      rule: "chain",
      headline: "Jumps chain, though the house rule says that they don't.",
    };
  }
  return undefined;
}

function wrongOrigin({ state, setup, moves }: GameRun, seat: number, claimed: number): Name {
  const { start } = setup.rules;
  const square = state.positions[seat];
  if (claimed > setup.board.size) return RUNS_PAST;
  if (!moves.some(({ move }) => move.before.player === seat)) {
    return { bug: "start", rule: "start", headline: `Tokens begin on ${claimed}, not on ${start}.` };
  }
  const wasLandedOn = moves
    .slice(-setup.players.length)
    .some(({ move }) => move.before.player !== seat && restOf(move) === square);
  if (claimed === start && wasLandedOn) {
    return { bug: "capture", headline: "A token that another lands on is sent back to the start." };
  }
  return { bug: "origin", headline: "A token does not go on from where it stood.", explainedBy: ["move"] };
}

function wrongTurn({ moves, setup }: GameRun, name: string): Name | undefined {
  const last = moves.findLast(({ assumption }) => !assumption)?.move;
  if (!last || !name.endsWith(setup.players[last.before.player]!)) return undefined;
  if (sum(last.faces) === sixOf(setup.rules)) {
    return {
      bug: "six",
      headline: "A six earns another roll.",
      explainedBy: ["turn-order", "overshoot-again"],
    };
  }
  if (!hasStayed(last)) return undefined;
  return { ...overshoot("A roll past the last square is rolled again."), bug: "overshoot-again" };
}

const playsOn = ({ setup, state, moves }: GameRun) =>
  `${setup.players[state.winners[0]!]} reaches the last square in move ${moves.length}, and another move follows.`;

function moveAfterWin(game: GameRun, reader: RunReader): Name {
  const untilFault = reader.read({
    ...game,
    lines: game.lines.filter(({ number }) => number < game.fault!.line!),
  });
  const isWinTold = isRead(untilFault) && !untilFault.checked.verdict().winLineMissing;
  if (!isWinTold && game.moves.at(-1)!.move.events.some(isJump)) {
    const headline = "A ladder to the last square doesn't win.";
    return { bug: "ladder-does-not-win", headline, explainedBy: ["never-ends", "late-win"] };
  }
  if (isCutOff(game)) {
    return {
      bug: "never-ends",
      kind: "hang",
      headline: "The game never ends: reaching the last square doesn't stop it.",
    };
  }
  const headline = "The round goes on after the win.";
  if (isWinTold) return { bug: "plays-on", headline, explainedBy: ["never-ends"] };
  return { bug: "late-win", headline, explainedBy: ["never-ends", "plays-on"] };
}

function wrongWin({ moves, state }: GameRun, seat: number | undefined): Name {
  const last = moves.at(-1)?.move;
  if (last && hasStayed(last) && (seat ?? last.before.player) === last.before.player) return PASSING_WINS;
  const headline = state.over
    ? "The wrong player is said to win."
    : "A player wins without reaching the last square.";
  return { bug: "wrong-winner", headline, explainedBy: ["overshoot"] };
}

function nameOf(game: GameRun, reader: RunReader): Name | undefined {
  const { cause } = game;
  const wrong = misplaced(game);
  if (wrong) return wrongSquare(game, wrong.move, wrong.claimed);
  switch (cause?.about) {
    case "origin":
      return wrongOrigin(game, cause.seat, cause.claimed);
    case "turn":
      return wrongTurn(game, cause.name);
    case "move-after-win":
      return { ...moveAfterWin(game, reader), detail: playsOn(game) };
    case "win":
      return wrongWin(game, cause.seat);
    default:
      return undefined;
  }
}

/** For a fault that has no better name than its rule. */
function plainName(rule: string): Name {
  if (rule === "die") return { bug: rule, headline: "The die shows a number that it doesn't have." };
  if (rule === "turn-order") return { bug: rule, headline: "Turns are not taken in rotation." };
  if (rule === "move")
    return { bug: rule, headline: "A token moves to the wrong square.", explainedBy: ["start"] };
  if (!["snake", "ladder", "chain"].includes(rule))
    return { bug: rule, headline: `The rule ${rule} is not kept.` };
  const explainedBy = ["move", "start", "snakes-backwards", "ladders-backwards"];
  return { bug: "wrong-end", headline: "A jump ends on the wrong square.", explainedBy };
}

export function faultFinding(game: GameRun, reader: RunReader): RunFinding | undefined {
  if (!game.fault) return undefined;
  const { rule, message } = game.fault;
  return { kind: "rule", rule, detail: message, game, ...(nameOf(game, reader) ?? plainName(rule)) };
}

export function orderFinding({ asGiven, setup: { players } }: GameRun): RunFinding | undefined {
  if (!asGiven) return undefined;
  const isSorted = players.length > 2 && players.join() === players.toSorted().join();
  return {
    bug: "order",
    kind: "rule",
    rule: "turn-order",
    headline: "Players don't take turns in the order given.",
    detail: `Given ${listed(asGiven.setup.players)}, it plays ${listed(players)}${isSorted ? ": the alphabet's order" : ""}.`,
    game: asGiven,
  };
}

/** A wrong end on a board of another size is about the size, unless the end is wrong on every board. */
export function aboutSize(finding: RunFinding): RunFinding {
  if (finding.rule !== "exact-finish" && finding.rule !== "win") return finding;
  const explainedBy = ["overshoot", "overshoot-again", "never-ends", "plays-on", "late-win", finding.bug];
  return { ...finding, bug: "size", kind: "rule", headline: "The board's size is ignored.", explainedBy };
}
