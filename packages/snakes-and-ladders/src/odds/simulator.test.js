import { facesFor, Match, Random, resolveSetup } from "@dicetrace/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setups, totalsOf } from "../../test/model.js";
import { ROLL } from "../game.ts";
import { snakesAndLadders as game } from "../index.ts";
import { TablePlayer } from "./simulator.ts";

test("a game on the table goes as it does through the machine, roll for roll, up to any bound on its moves", () => {
  const agrees = (input, seed, maxMoves) => {
    const setup = resolveSetup(game, input);
    const totals = totalsOf(setup.rules);
    const ours = new Random(seed);
    const theirs = new Random(seed);
    const match = new Match(game, setup);
    let turns = 1;
    while (!match.state.over && !match.stuck && match.moves < maxMoves) {
      turns += match
        .play(ROLL, facesFor(theirs.pick(totals), setup.rules.dice))
        .events.some(({ type }) => type === "TurnPassed");
    }
    const seen = { winners: [] };
    const tally = {
      addGame: (moves, turns, squares, over) =>
        Object.assign(seen, { moves, turns, positions: [...squares], over }),
      addWin: (seat) => seen.winners.push(seat),
    };
    new TablePlayer(setup, (buffer) =>
      buffer.set(buffer.map(() => ours.between(0, totals.length - 1))),
    ).playGame(tally, maxMoves);
    const { positions, over, winners } = match.state;
    expect(seen).toEqual({ moves: match.moves, turns, positions, over, winners });
  };
  fc.assert(
    fc.property(setups(), fc.nat(), fc.oneof(fc.nat(20), fc.constant(300), fc.constant(300)), agrees),
    { seed: 13, numRuns: 400, endOnFailure: true },
  );
});
