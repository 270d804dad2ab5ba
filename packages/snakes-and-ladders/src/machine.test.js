import { chartOf, initialState, resolveSetup, tracer } from "@dicetrace/engine";
import { given } from "@dicetrace/testkit";
import { describe, expect, test } from "vitest";
import { snakesAndLadders } from "./game.ts";

const on = (positions, jumps = [], rules = {}) =>
  given(snakesAndLadders, { players: positions.length, positions, board: { jumps }, rules });
const rolled = (dice, rule = "die", player = 0) => ({ type: "Rolled", player, dice, rule });
const hop = (type, from, to, rule, player = 0) => ({ type, player, from, to, rule });
const next = (player) => ({ type: "TurnPassed", player, rule: "turn-order" });
const won = (player) => ({ type: "Won", players: [player], rule: "win" });

describe("the standard rules", () => {
  test("tokens start on 0, and move by the number rolled, in turn", () => {
    given(snakesAndLadders, { board: {} })
      .when("roll", [4])
      .thenEvents([rolled([4]), hop("Moved", 0, 4, "move"), next(1)])
      .when("roll", [4])
      .thenEvents([rolled([4], "die", 1), hop("Moved", 0, 4, "move", 1), next(0)])
      .thenState({ positions: [4, 4], player: 0, over: false });
  });

  test("on 98 of 100, a 5 stays on 98", () => {
    on([98, 0])
      .when("roll", [5])
      .thenEvents([rolled([5]), { type: "Stayed", player: 0, at: 98, rule: "exact-finish" }, next(1)]);
  });

  test("a ladder to the last square wins, and nothing follows", () => {
    on([79, 0], [[81, 100]])
      .when("roll", [2])
      .thenEvents([rolled([2]), hop("Moved", 79, 81, "move"), hop("Climbed", 81, 100, "ladder"), won(0)])
      .when("roll", [1])
      .thenRefused("win");
  });

  test("each hop of a chain is an event", () => {
    on(
      [90, 0],
      [
        [95, 75],
        [75, 99],
        [99, 2],
      ],
    )
      .when("roll", [5])
      .thenEvents([
        rolled([5]),
        hop("Moved", 90, 95, "move"),
        hop("Bitten", 95, 75, "snake"),
        hop("Climbed", 75, 99, "chain"),
        hop("Bitten", 99, 2, "chain"),
        next(1),
      ]);
  });

  test("a token takes a jump only by landing on it", () => {
    on([98, 0], [[98, 3]])
      .when("roll", [3])
      .thenState({ positions: [98, 0] });
  });

  test("a die has no 7, and there is no command but a roll", () => {
    on([0, 0]).when("roll", [7]).thenRefused("die");
    on([0, 0])
      .when("jump")
      .thenRefused("die", /"jump" is not a command/);
  });
});

test.each([
  [[0, 0], {}, 1, "→ landed, → resting, → waiting"],
  [[0, 0], { six: "again" }, 6, "→ landed, → resting, [rollsAgain] → waiting"],
  [[0, 0], { entry: "6" }, 1, "[heldAtStart] → resting, → waiting"],
  [[98, 0], { six: "again" }, 6, "[overshoots] → resting, [rollsAgain] → waiting"],
  [[98, 0], { finish: "bounce" }, 6, "[bounces] → landed, → resting, → waiting"],
  [[1, 0], {}, 2, "→ landed, [onLadder] → landed, [onSnake] → landed, → resting, → waiting"],
  [[5, 6], { capture: true }, 1, "→ landed, [captures] → resting, → waiting"],
  [[99, 0], {}, 1, "→ landed, [wins] → won"],
  [[99, 0], { end: "last" }, 1, "→ landed, [endsRace] → won"],
  [[99, 0, 0], { end: "last" }, 1, "→ landed, [finishes] → waiting"],
  [[20, 0], { six: "third-cancels" }, 6, "[thirdSix] → waiting"],
])("from %j under %j, a %i goes through the chart by %s", (positions, rules, face, path) => {
  const setup = resolveSetup(snakesAndLadders, {
    players: positions.length,
    positions,
    rules,
    board: {
      jumps: [
        [3, 16],
        [16, 8],
      ],
    },
  });
  const { arrows, states } = chartOf(snakesAndLadders);
  const state = { ...initialState(snakesAndLadders, setup), rolls: 2 };
  const taken = tracer(snakesAndLadders, setup)(state, { command: { type: "Roll" }, faces: [face] }).path.map(
    (index) => arrows[index],
  );
  expect(taken.map(({ label, to }) => `${label} → ${to.replace("snakes.", "")}`.trim()).join(", ")).toBe(
    `Roll → moving, ${path}`,
  );
  expect(states.filter(({ initial, final }) => initial || final).map(({ name }) => name)).toEqual([
    "waiting",
    "won",
  ]);
});

describe("house rules", () => {
  test("finish=bounce counts up and back, and takes the jump there", () => {
    on([98, 0], [[97, 5]], { finish: "bounce" })
      .when("roll", [5])
      .thenEvents([
        rolled([5]),
        hop("Moved", 98, 100, "finish"),
        hop("Bounced", 100, 97, "finish"),
        hop("Bitten", 97, 5, "snake"),
        next(1),
      ]);
  });

  test("finish=any ends on the last square", () => {
    on([98, 0], [], { finish: "any" })
      .when("roll", [5])
      .thenEvents([rolled([5]), hop("Moved", 98, 100, "finish"), won(0)]);
  });

  test("dice and sides are cited for the roll", () => {
    on([0, 0], [], { dice: 2 })
      .when("roll", [3, 4])
      .thenEvents([rolled([3, 4], "dice"), hop("Moved", 0, 7, "move"), next(1)]);
    on([0, 0], [], { sides: 8 })
      .when("roll", [7])
      .thenEvents([rolled([7], "sides"), hop("Moved", 0, 7, "move"), next(1)]);
  });

  test("a third six goes back to where the turn began; captures stand, and the return captures nobody", () => {
    on([10, 16, 10], [], { six: "third-cancels", capture: true })
      .when("roll", [6])
      .thenEvents([
        rolled([6]),
        hop("Moved", 10, 16, "move"),
        { type: "Captured", player: 1, by: 0, from: 16, to: 0, rule: "capture" },
      ])
      .when("roll", [6])
      .when("roll", [6])
      .thenEvents([rolled([6]), hop("Cancelled", 22, 10, "six"), next(1)])
      .thenState({ positions: [10, 0, 10] });
  });

  test("entry holds a token on the start square", () => {
    on([1, 1], [], { start: 1, entry: "1,6" })
      .when("roll", [3])
      .thenEvents([rolled([3]), { type: "Stayed", player: 0, at: 1, rule: "entry" }, next(1)]);
  });

  test("end=last ranks the finishers, and names the first when one player is left", () => {
    const finished = (player, rank) => ({ type: "Finished", player, rank, rule: "end" });
    on([99, 99, 0], [], { end: "last" })
      .when("roll", [1])
      .thenEvents([rolled([1]), hop("Moved", 99, 100, "move"), finished(0, 1), next(1)])
      .when("roll", [1])
      .thenEvents([rolled([1], "die", 1), hop("Moved", 99, 100, "move", 1), finished(1, 2), won(0)]);
  });
});
