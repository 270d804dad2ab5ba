import { resolveSetup } from "@dicetrace/engine";
import { play, replay } from "@dicetrace/replay";
import fc from "fast-check";
import { expect, test } from "vitest";
import { modelStart, modelStates, setups } from "../test/model.js";
import { snakesAndLadders as game } from "./game.ts";
import { Reach } from "./reach.ts";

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
    expect(new Reach(resolveSetup(game, input)).traps).toEqual(traps);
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
