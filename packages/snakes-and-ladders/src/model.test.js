import { CaseCounter, Match, resolveSetup, seededDice, shapeErrors, sum } from "@dicetrace/engine";
import { writeLog } from "@dicetrace/log";
import { fork, play } from "@dicetrace/replay";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULTS, modelRoll, modelStart, setups } from "../test/model.js";
import { snakesAndLadders as game, ROLL } from "./game.ts";

const asText = ({ rule: _rule, ...event }) => Object.values(event).join(" ");

/** Plays whole games beside the model, and gives how often each edge case came up. */
function playBesideModel(rules, numRuns) {
  const counter = new CaseCounter(game);
  const agree = (input, seed) => {
    const setup = resolveSetup(game, input);
    const match = new Match(game, setup);
    const dice = seededDice(seed);
    const shapeError = shapeErrors(game, setup).event;
    for (let model = modelStart(input); !model.over && match.moves < 40; ) {
      const move = match.advance(ROLL, dice);
      const roll = `Rolled ${model.turn} ${move.faces}`;
      model = modelRoll(input, model, sum(move.faces));
      const { positions, player, over } = move.after;
      const ours = [
        move.events.map(asText),
        positions,
        player,
        over,
        counter.add(move).sort(),
        move.events.filter(shapeError),
      ];
      const theirs = [
        [roll, ...model.events],
        model.squares,
        model.turn,
        model.over,
        [...model.cases].sort(),
        [],
      ];
      if (JSON.stringify(ours) !== JSON.stringify(theirs)) expect(ours).toEqual(theirs);
    }
  };
  fc.assert(fc.property(setups({ rules }), fc.nat(), agree), { seed: 1, numRuns, endOnFailure: true });
  return counter.counts;
}

test("under the standard rules every move is the model's, with chains, overshoots and wins by ladder among them", () => {
  const { solo: _solo, ...standard } = DEFAULTS;
  const counts = playBesideModel(standard, 100);
  for (const name of ["chain", "overshoot", "win-by-ladder"]) expect(counts[name], name).toBeGreaterThan(5);
});

test("under any mix of house rules every move is the model's, and every edge case comes up", () => {
  for (const [name, count] of Object.entries(playBesideModel({}, 400)))
    expect(count, name).toBeGreaterThan(5);
});

test("any prefix of a log resumes to the same game", () => {
  const resumes = (setup, seed) => {
    fc.pre(!game.outlook(resolveSetup(game, setup)).hopeless);
    const log = play(game, { setup, seed, maxMoves: 12 });
    for (let after = 0; after <= log.moves.length; after++)
      expect(writeLog(fork(game, log, { after, maxMoves: 12 - after }))).toBe(writeLog(log));
  };
  fc.assert(fc.property(setups(), fc.nat(), resumes), { seed: 2, numRuns: 20, endOnFailure: true });
});
