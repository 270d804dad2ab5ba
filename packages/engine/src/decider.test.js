import { describe, expect, test } from "vitest";
import { createMachine, emit } from "xstate";
import { ADD, annAndBo, countingGame, ROLL, SKIP } from "../test/counting-game.js";
import { addCounts, CaseCounter, edgeCase } from "./cases.ts";
import { Decider } from "./decider.ts";
import { listedDice } from "./dice.ts";
import { InputError } from "./errors.ts";
import { isRefusal, refusal } from "./game.ts";
import { checkWinnable, Match, recorded } from "./match.ts";
import { listOf, shapeErrors, wholeNumber } from "./shapes.ts";
import { initialState } from "./state.ts";
import { autoStrategy } from "./strategies.ts";

const game = countingGame();
const setup = annAndBo(game);
const start = initialState(game, setup);
const showing = { ...start, player: 1, points: [0, 3], showing: 7 };

describe("a decider", () => {
  test("gives the machine's events and the state after them, and leaves the state before alone", () => {
    const move = new Decider(game, setup).play(start, ROLL, [1, 4], 9);
    const events = [{ type: "Rolled", player: 0, dice: [1, 4], rule: "roll" }];
    expect(move).toEqual({
      seq: 9,
      command: ROLL,
      faces: [1, 4],
      events,
      before: start,
      after: { ...start, showing: 5 },
      setup,
    });
    expect(start).toEqual({ player: 0, over: false, winners: [], points: [0, 0], showing: 0 });
    expect(recorded(move)).toEqual({ seq: 9, command: ROLL, faces: [1, 4], events });
  });

  test("answers about any state in any order, also after a game has ended", () => {
    const decider = new Decider(game, setup);
    for (let round = 0; round < 2; round++) {
      expect(decider.play(showing, ADD, [], 1).after).toMatchObject({
        over: true,
        winners: [1],
        player: 1,
        points: [0, 10],
      });
      expect(decider.play(showing, SKIP, [], 1).after).toMatchObject({ over: false, winners: [], player: 0 });
      expect(decider.play(start, ROLL, [1, 1], 1).after.showing).toBe(2);
      expect(decider.play(start, ROLL, [1, 2], 1).after.showing).toBe(3);
    }
  });

  test("refuses with a value that carries the rule", () => {
    const decider = new Decider(game, setup);
    expect(decider.play(start, ADD, [], 1)).toEqual(refusal("roll", "roll first."));
    expect(decider.decide(start, SKIP, [])).toEqual(refusal("turn-order", "Skip is not allowed now."));
    expect(decider.decide(start, ROLL, [1, 5])).toEqual(refusal("die", "a die with 4 sides cannot show 5."));
    expect(decider.decide({ ...start, over: true }, ROLL, [1, 1])).toEqual(
      refusal("win", "the game is over: no move may follow."),
    );
    expect(isRefusal(ROLL)).toBe(false);
    expect(isRefusal([])).toBe(false);
  });

  test("finds why a command is refused without dice, and never asks for the dice of an impossible command", () => {
    const dice = (command) => (command.type === "Fly" ? expect.unreachable() : game.dice(command));
    const cites = { turn: "mine", dice: "roll", end: "add" };
    const decider = new Decider(
      { ...game, dice, cites, shapes: () => ({ commands: { Roll: {}, Add: {} }, events: {} }) },
      setup,
    );
    expect(decider.whyRefused(start, ROLL)).toBeUndefined();
    expect(decider.whyRefused(start, ADD).message).toBe("roll first.");
    expect(decider.whyRefused(start, { type: "Fly" })).toEqual(
      refusal("mine", 'this game has no command "Fly".'),
    );
  });

  test("reports a machine that throws, and goes on working", () => {
    const roll = emit(({ event }) => ({
      type: "Rolled",
      player: 0,
      dice: event.faces,
      half: event.faces[0] === 1 ? event.no.such : 0,
    }));
    const machine = createMachine({ initial: "on", states: { on: { on: { Roll: { actions: roll } } } } });
    const decider = new Decider({ ...game, machine, phase: undefined }, setup);
    expect(() => decider.decide(start, ROLL, [1, 1])).toThrow(
      /^the machine of Counting failed on Roll: Cannot read/,
    );
    expect(decider.decide(start, ROLL, [2, 2])).toHaveLength(1);
  });

  test("runs a machine that has no states, and resumes one with its first context", () => {
    const tell = { actions: emit(({ context }) => ({ type: "Told", ...context })) };
    const flat = createMachine({ context: { word: "hi" }, on: { Skip: tell } });
    const deep = createMachine({
      context: { word: "ho" },
      initial: "empty",
      states: { empty: {}, showing: { on: { Skip: tell } } },
    });
    expect(new Decider({ ...game, machine: flat, phase: undefined }, setup).decide(start, SKIP, [])).toEqual([
      { type: "Told", word: "hi" },
    ]);
    expect(new Decider({ ...game, machine: deep }, setup).decide(showing, SKIP, [])).toEqual([
      { type: "Told", word: "ho" },
    ]);
  });
});

describe("a match", () => {
  test("counts accepted moves only", () => {
    const match = new Match(game, setup);
    expect(match.play(ADD, []).type).toBe("Refused");
    expect(match.play(ROLL, [1, 2]).seq).toBe(1);
    expect(match.play(ADD, []).seq).toBe(2);
    expect(match.moves).toBe(2);
    expect(match.state).toMatchObject({ points: [3, 0], player: 1 });
  });

  test("draws dice for the next move's number, stops when they run out, and throws on a refusal", () => {
    const match = new Match(game, setup, { state: start, moves: 2 });
    expect(match.advance(ROLL, listedDice([1]))).toBeUndefined();
    expect(() => match.advance(ADD, listedDice([]))).toThrow(
      "move 3 is refused by the rule roll: roll first.",
    );
    expect(() => match.advance(ADD, listedDice([]))).toThrow(InputError);
    expect(match.advance(ROLL, ({ sides }, seq) => [sides, seq]).faces).toEqual([4, 3]);
  });

  test("is stuck only if the game says so and it is not over", () => {
    let asked = 0;
    const doomed = { ...game, outlook: () => ({ warnings: [`asked ${++asked}`], stuck: () => true }) };
    const own = annAndBo(doomed);
    expect(new Match(game, setup).stuck).toBe(false);
    expect(new Match(doomed, own).stuck).toBe(true);
    expect(new Match(doomed, own, { state: { ...start, over: true }, moves: 1 }).stuck).toBe(false);
    expect(checkWinnable(game, setup)).toEqual([]);
    expect(checkWinnable(doomed, own)).toEqual(["asked 1"]);
    expect(() =>
      checkWinnable({ ...game, outlook: () => ({ hopeless: "no way." }) }, annAndBo(game)),
    ).toThrow("no way.");
  });

  test("is played automatically by the game's choice, or else by its first command", () => {
    expect(autoStrategy(game)(showing, setup)).toEqual(ADD);
    expect(autoStrategy({ ...game, auto: () => SKIP })(showing, setup)).toEqual(SKIP);
    expect(() => autoStrategy({ ...game, commands: () => [] })(start, setup)).toThrow(
      "Counting offers no command",
    );
  });
});

test.each([
  [{ type: "Rolled", player: 1, dice: [1, 99] }, undefined],
  [{ type: "Rolled", player: 2, dice: [1] }, 'the event Rolled cannot have 2 as its "player"'],
  [{ type: "Rolled", player: 0, dice: [1, 0.5] }, 'the event Rolled cannot have [1,0.5] as its "dice"'],
  [{ type: "TurnPassed", player: -1 }, 'the event TurnPassed cannot have -1 as its "player"'],
  [{ type: "Won" }, 'the event Won cannot have nothing as its "players"'],
  [{ type: "Anything" }, undefined],
])("in any game, %j: %s", (event, problem) => {
  expect(shapeErrors(game, setup).event(event)).toBe(problem);
});

test("a game with shapes has only its own events and the common ones", () => {
  const shapes = () => ({ commands: {}, events: { Added: { points: listOf(wholeNumber(1, 2), 1, 2) } } });
  const { event } = shapeErrors({ ...game, shapes }, setup);
  expect(
    [[], [1], [1, 2], [1, 2, 1], "11"].map((points) => event({ type: "Added", points }) === undefined),
  ).toEqual([false, true, true, false, false]);
  expect(event({ type: "constructor" })).toEqual('this game has no event "constructor"');
  expect(event({ type: "TurnPassed", player: 0 })).toBeUndefined();
});

test("edge cases see the move before, within one game", () => {
  const cases = {
    first: { shows: (_, previous) => !previous },
    again: { shows: (move, previous) => previous?.faces[0] === move.faces[0] },
  };
  const counter = new CaseCounter({ ...game, cases });
  const moves = [
    [1, 3],
    [2, 3],
    [3, 4],
    [1, 4],
  ].map(([seq, face]) => ({ seq, faces: [face] }));
  expect(moves.map((move) => counter.add(move))).toEqual([["first"], ["again"], [], ["first"]]);
  expect(addCounts([counter.counts, { again: 2, other: 0 }, new CaseCounter(game).counts])).toEqual({
    first: 2,
    again: 3,
    other: 0,
  });
  expect(counter.add(moves[0], { counted: false })).toEqual(["first"]);
  expect(counter.counts.first).toBe(2);
  expect(() => counter.add({ seq: 2 })).toThrow('the edge case "again" of Counting failed: Cannot read');
  expect(edgeCase({ ...game, cases }, "first")).toBe(cases.first);
  expect(() => edgeCase(game, "valueOf")).toThrow('Counting has no edge case "valueOf". There are none.');
});
