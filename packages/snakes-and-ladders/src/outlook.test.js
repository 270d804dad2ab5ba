import { resolveSetup } from "@dicetrace/engine";
import { play, replay, simulate } from "@dicetrace/replay";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { modelStart, modelStates, setups } from "../test/model.js";
import { snakesAndLadders as game } from "./game.ts";
import { snakesAndLadders as withTables } from "./index.ts";
import { analyze } from "./odds/analyze.ts";
import { TrapFinder } from "./traps.ts";

function canEnd(setup, start) {
  for (const { game: state } of modelStates(setup, start)) if (state.over) return true;
  return false;
}

test("the traps are the squares where the model can end a turn and never finish", () => {
  let boardsWithTraps = 0;
  const agrees = (input) => {
    const rests = new Set(
      [...modelStates(input)]
        .filter(({ game }) => !game.over && game.sixes * (input.rules.six !== "again") === 0)
        .map(({ game }) => game.squares[0]),
    );
    const traps = [...rests]
      .filter((square) => !canEnd(input, modelStart({ ...input, positions: [square] })))
      .sort((a, b) => a - b);
    boardsWithTraps += traps.length > 0;
    expect(new TrapFinder(resolveSetup(game, input)).traps).toEqual(traps);
  };
  fc.assert(fc.property(setups({ mostSquares: 14, mostPlayers: 1 }), agrees), { seed: 4, numRuns: 300 });
  expect(boardsWithTraps).toBeGreaterThan(20);
});

test("a game is stopped only if the model cannot end it, and without captures always then", () => {
  let stopped = 0;
  const agrees = (input) => {
    const setup = resolveSetup(game, input);
    const stuck = game.outlook(setup).stuck({ player: 0, ...game.initial(setup) });
    stopped += stuck;
    if (stuck || !input.rules.capture) expect(stuck).toBe(!canEnd(input));
  };
  fc.assert(fc.property(setups({ mostSquares: 8, mostPlayers: 3 }), agrees), { seed: 5, numRuns: 400 });
  const prone = setups({ mostSquares: 8, mostPlayers: 3, rules: { dice: 2, finish: "exact" } });
  fc.assert(fc.property(prone, agrees), { seed: 5, numRuns: 200 });
  expect(stopped).toBeGreaterThan(20);
});

test("a game is said to be winnable exactly if the model can take a token to the end", () => {
  const verdicts = new Set();
  const agrees = (input) => {
    const { hopeless } = game.outlook(resolveSetup(game, input));
    const winnable = [...modelStates(input)].some(({ game }) => game.squares.includes(input.board.size));
    expect(hopeless === undefined).toBe(winnable);
    verdicts.add(winnable ? "winnable" : hopeless.split(":")[1].slice(1, 7));
  };
  const rules = { capture: true, dice: 1, sides: 2, six: "again" };
  fc.assert(fc.property(setups({ mostSquares: 8, mostPlayers: 3, rules }), agrees), {
    seed: 6,
    numRuns: 300,
  });
  expect([...verdicts].sort()).toEqual(["tokens", "under ", "winnable"]);
});

describe("where every turn ends by capturing the other token", () => {
  const setup = { board: { size: 6, snakes: [[2, 0]] }, rules: { sides: 2, six: "again", capture: true } };

  test("nobody can win, though one token alone could", () => {
    expect(analyze(resolveSetup(game, setup)).winnable).toBe(false);
    expect(
      analyze(resolveSetup(game, { ...setup, players: 1, rules: { ...setup.rules, solo: true } })).winnable,
    ).toBe(true);
    expect(() => simulate(withTables, { games: 1, setup })).toThrow(
      "nobody can win: tokens cannot always avoid",
    );
  });

  test("a game that comes to that stops, in a simulation too", () => {
    const ahead = {
      ...setup,
      board: {
        size: 8,
        snakes: [
          [2, 0],
          [7, 0],
        ],
      },
      positions: [4, 0],
    };
    expect(game.outlook(resolveSetup(game, ahead)).warnings).toEqual([
      "tokens cannot always avoid capturing each other, so some games can never end.",
    ]);
    // 4 → 5, then a 2 leads down the snake on 7.
    const { moves, over } = replay(game, play(game, { setup: ahead, faces: [1, 1, 2, 1, 1, 1, 1, 1] }));
    expect(over).toBe(false);
    expect(moves).toBeLessThan(8);
    expect(simulate(withTables, { games: 200, seed: 1, setup: ahead }).unfinished).toBeGreaterThan(0);
  });

  test("on a board too large to search, only what was found is claimed", () => {
    const { hopeless, warnings } = game.outlook(resolveSetup(game, { rules: setup.rules }));
    expect(hopeless).toBeUndefined();
    expect(warnings).toEqual([
      "tokens cannot always avoid capturing each other. It is not known whether every game can end.",
    ]);
  });
});

test("a hopeless board is refused with the reason", () => {
  const snakes = [11, 12, 13, 14, 15, 16].map((head) => [head, 1]);
  expect(() => play(game, { setup: { board: { size: 20, snakes } } })).toThrow(
    /no sequence of rolls reaches square 20.*beyond square 10/,
  );
});

test("with two dice 99 is a trap, and the game stops once both tokens are in it", () => {
  const setup = { positions: [97, 96], board: {}, rules: { dice: 2 } };
  expect(game.outlook(resolveSetup(game, setup)).warnings).toEqual([
    "this board has a trap: a token on square 99 can never finish.",
  ]);
  expect(replay(game, play(game, { setup, faces: [1, 1, 1, 2, 3, 3] }))).toMatchObject({
    moves: 2,
    over: false,
    scores: [99, 99],
  });
});

test("a random board is legal, winnable, free of traps, and the same for a seed", () => {
  for (const rules of [{}, { dice: 3 }, { start: 1, sides: 2 }]) {
    const boards = Array.from({ length: 30 }, (_, seed) =>
      resolveSetup(game, { board: "random", rules }, seed),
    );
    for (const setup of boards)
      expect(game.outlook(setup)).toMatchObject({ hopeless: undefined, warnings: [] });
    expect(new Set(boards.map(({ board }) => board.jumps.join())).size).toBe(30);
    expect(resolveSetup(game, { board: "random", rules }, 3)).toEqual(boards[3]);
  }
});
