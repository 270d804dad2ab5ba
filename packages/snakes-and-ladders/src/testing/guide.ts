// What lets the explorer prove an answer about a named edge case on a large board, or with many players or dice.
import { counted, sum } from "@dicetrace/engine";
import type { CaseGuide, OnProgress } from "@dicetrace/testkit";
import { keyOfTokens } from "../all-tokens.ts";
import { CASES } from "../cases.ts";
import { turnCanBeCancelled } from "../landing.ts";
import type { SnakesCommand, SnakesSetup, SnakesState } from "../types.ts";
import { loneToken } from "./lone-token.ts";
import { rollsByTotal } from "./rolls.ts";

/** How many moves a search over all tokens may need: they take turns all the way up the board. */
const MOVES = { least: 20_000, perSquareAndPlayer: 20, most: 1_000_000 };

const TWO_TOKEN_CASES = ["shared-square", "capture"];
/** Further than any square is from anything. */
const FAR = 1e9;

type MovesFrom = (square: number, sixes?: number) => number;
type Measure = (state: SnakesState) => number;

/** The best that any one token could do if the others never got in its way. */
function boundFrom({ rules, board }: SnakesSetup, from: MovesFrom): Measure {
  const ifCaptured = rules.capture ? from(rules.start) : Infinity;
  return ({ positions, player, rolls, turnStart }) => {
    let best = Infinity;
    let ahead = 0;
    for (let offset = 0; offset < positions.length; offset++) {
      const square = positions[(player + offset) % positions.length]!;
      if (square === board.size) continue;
      const ifCancelled =
        offset === 0 && rolls > 0 && turnCanBeCancelled(rules) ? 1 + from(turnStart) : Infinity;
      best = Math.min(
        best,
        ahead++ + Math.min(from(square, offset === 0 ? rolls : 0), ifCancelled, ifCaptured),
      );
    }
    return best;
  };
}

/** How far all the tokens are from the case together. Under `end=last`, all but one must get there. */
function distanceFrom({ board }: SnakesSetup, movesFrom: MovesFrom): Measure {
  const from = (square: number, rolls: number) =>
    square === board.size ? 0 : Math.min(FAR, movesFrom(square, rolls));
  return ({ positions, player, rolls }) =>
    sum(positions.map((square, seat) => from(square, seat === player ? rolls : 0)));
}

function smallestGap({ positions }: SnakesState): number {
  const squares = positions.toSorted((a, b) => a - b);
  return Math.min(FAR, ...squares.slice(1).map((square, index) => square - squares[index]!));
}

export function guide(
  setup: SnakesSetup,
  name: string,
  onProgress: OnProgress,
): CaseGuide<SnakesState, SnakesCommand> {
  const { players, rules, board } = setup;
  if (name === "capture" && !rules.capture)
    return { impossible: { reason: "Under capture=false no token is captured.", states: 0 } };

  const search = { key: (state: SnakesState) => keyOfTokens(setup, state), attempts: rollsByTotal(setup) };
  const moves = Math.min(
    MOVES.most,
    MOVES.least + MOVES.perSquareAndPlayer * board.size * (players.length - 1),
  );
  if (TWO_TOKEN_CASES.includes(name)) return { search, moves, distance: smallestGap };

  const token = loneToken(setup, (move) => CASES[name]!.shows(move, undefined), onProgress);
  if (!token) return { search, moves };
  if (!token.canShow) {
    const reason = `No roll shows it, from any of the ${counted(token.states, "state")} that one token can reach.`;
    return { impossible: { reason, states: token.states } };
  }
  return {
    search: { ...search, bound: boundFrom(setup, token.movesFrom) },
    moves,
    distance: distanceFrom(setup, token.movesFrom),
  };
}
