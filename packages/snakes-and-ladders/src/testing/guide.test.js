import { resolveSetup } from "@dicetrace/engine";
import { find, sweepOf, Walker } from "@dicetrace/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULTS, modelRoll, modelStart, modelStates, setups, totalsOf } from "../../test/model.js";
import { snakesAndLadders as game } from "../index.ts";

const findCase = (name, setup) => find(game, { case: name }, { setup });

test("the shortest bounce onto a snake on classic has 13 moves", () => {
  const { log, proven } = findCase("bounce-onto-snake", { rules: { finish: "bounce" } });
  expect(log.moves.length).toBe(13);
  expect(proven).toBe(true);
});

test.each(["chain", "bounce", "capture", "third-six"])("%s is proven impossible on classic", (name) => {
  expect(findCase(name, {})).toMatchObject({ found: false, proven: true });
});

test("every answer is the one that trying all the model's games gives", { tags: "slow" }, () => {
  const found = new Set();
  const agrees = (input) => {
    const fewest = new Map();
    for (const { game: state, moves } of modelStates(input))
      for (const name of state.cases) if (!fewest.has(name)) fewest.set(name, moves);
    for (const name of Object.keys(game.cases)) {
      const { log, proven } = findCase(name, input);
      expect(name).toEqual(name);
      expect(log?.moves.length).toEqual(fewest.get(name));
      expect(proven).toBe(true);
      if (!log) continue;
      const end = log.moves.reduce(
        (state, { faces }) =>
          modelRoll(
            input,
            state,
            faces.reduce((a, b) => a + b),
          ),
        modelStart(input),
      );
      expect(end.cases).toContain(name);
      found.add(name);
    }
  };
  fc.assert(fc.property(setups({ mostSquares: 11, mostPlayers: 3 }), agrees), {
    examples: [
      [
        {
          players: ["Ann", "Bo"],
          board: {
            size: 11,
            jumps: [
              [9, 2],
              [2, 10],
            ],
          },
          rules: DEFAULTS,
        },
      ],
    ],
    seed: 14,
    numRuns: 70,
    endOnFailure: true,
  });
  expect([...found].sort()).toEqual(Object.keys(game.cases).sort());
});

test("past its budget, a search still finds a game, and says that it is not proven", () => {
  const finding = find(
    game,
    { case: "win" },
    { setup: { players: 5, rules: { end: "last" } }, maxStates: 500 },
  );
  expect(finding).toMatchObject({ found: true, proven: false, reason: expect.stringContaining("budget") });
  expect(finding.log.moves.at(-1).events.at(-1).type).toBe("Won");
});

test("a sweep tries every roll from every square that a token can reach", () => {
  const setup = resolveSetup(game, {});
  const alone = { ...setup, players: ["Ann"] };
  const squares = new Set([
    0,
    ...[...modelStates(alone)].filter(({ game }) => !game.over).map(({ game }) => game.squares[0]),
  ]);
  const tried = new Set();
  const sweep = sweepOf(new Walker(game, setup), { pins: setup });
  for (const { move } of sweep.trials(() => {}))
    tried.add(`${move.before.positions[move.before.player]}+${move.faces}`);
  expect([...tried].sort()).toEqual(
    [...squares].flatMap((square) => totalsOf(setup.rules).map((total) => `${square}+${total}`)).sort(),
  );
  expect(sweep.coverage()).toEqual({
    complete: true,
    description: expect.stringContaining(`all ${squares.size} reachable squares`),
  });
});
