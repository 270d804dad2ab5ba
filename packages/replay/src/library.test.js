// What `play`, `fork`, `diff`, `replay`, `verify` and `simulate` promise a caller, in any game.
import { readLog, writeLog } from "@dicetrace/log";
import { describe, expect, test } from "vitest";
import { ADD, countingGame, ROLL } from "../../engine/test/counting-game.js";
import { diff, fork, play, replay, simulate, verify } from "./index.ts";

const game = countingGame();
const played = () => play(game, { commands: [ROLL, ADD, ROLL], faces: [1, 2, 3, 4] });

describe("nothing is shared", () => {
  test("between a fork and its original", () => {
    const log = played();
    const branch = fork(game, log, { after: 2, maxMoves: 0 });
    branch.moves[0].events[0].dice.fill(4);
    branch.moves[0].command.type = "Fly";
    branch.header.setup.players.pop();
    expect(log).toEqual(played());
  });

  test("between a log and the caller's commands, or one move and another", () => {
    const command = { type: "Roll" };
    const log = play(game, { commands: [command, ADD, command], faces: [1, 2, 3, 4] });
    command.type = "Fly";
    log.moves[0].command.note = "mine";
    expect(log.moves[2].command).toEqual(ROLL);
  });

  test("between a result and the log", () => {
    const log = played();
    diff(game, log, { ...log, moves: [] }).ours.faces.pop();
    const { players, scores, state } = replay(game, log);
    players.pop();
    scores.pop();
    expect(state.points).toEqual([3, 0]);
    expect(log).toEqual(played());
  });

  test("with a strategy, which may change the state that it gets", () => {
    const strategy = (state) => {
      state.points.fill(9);
      return state.showing ? ADD : ROLL;
    };
    expect(verify(game, play(game, { seed: 1, strategy })).ok).toBe(true);
    expect(simulate(game, { games: 5, seed: 1, strategy })).toEqual(simulate(game, { games: 5, seed: 1 }));
  });
});

test.each([
  [(log) => verify(game, log, { property: [] }), 'verify has no option "property". Did you mean properties?'],
  [(log) => verify(game, log, { properties: { name: "one", holds: () => false } }), "must be a list"],
  [(log) => verify(game, log, [{ name: "one", holds: () => false }]), "the options of verify are an object"],
  [(log) => replay(game, log, { at: 1 }), 'replay has no option "at"'],
  [(log) => replay("counting", log), "this is not a game"],
  [(log) => replay(game, log.moves), "a log has a header and a list of moves"],
  [(log) => writeLog(log.header), "a log has a header and a list of moves"],
  [(log) => readLog(log), "readLog takes a log's text or bytes"],
  [(log) => readLog(writeLog(log), { ignoreSum: true }), "Did you mean ignoreSums?"],
  [(log) => diff(game, log), "diff compares a log with a log or a change to its setup, not with nothing."],
  [(log) => diff(game, log, { rule: {} }), 'has no "rule"'],
  [(log) => fork(game, log), "the options of fork are an object"],
  [(log) => fork(game, log, { after: 4 }), "after takes a move from 0 to 3 in this log, not 4."],
  [() => play(game, { faces: "123" }), 'faces are a list of numbers such as [3, 6], not "123".'],
  [() => play(game, { setup: "small" }), "a setup is an object"],
  [() => play("counting"), "this is not a game"],
  [() => simulate(game), "the options of simulate are an object"],
  [() => simulate(game, { games: 1, onProgress: true }), "onProgress is a function"],
])("the mistake in %s is named", (call, message) => {
  expect(() => call(played())).toThrow(message);
});

test("fork and diff take a log's text", () => {
  const text = writeLog(played());
  expect(fork(game, text, { after: 1, maxMoves: 0 }).moves).toEqual(played().moves.slice(0, 1));
  expect(diff(game, text, Buffer.from(text)).same).toBe(true);
});

test("the order within a command's list parts two games only if their events show it", () => {
  const rolling = (places) => play(game, { commands: [{ type: "Roll", places }], faces: [1, 2] });
  expect(diff(game, rolling([0, 1]), rolling([1, 0])).same).toBe(true);
  expect(diff(game, rolling([0, 1]), rolling([0, 2])).same).toBe(false);
});

test("diff does not blame a change for a move that the rules no longer give anyway", () => {
  const houseRules = { goal: { values: [10, 3] }, colour: { values: ["red", "blue"] } };
  const winningAt = (goalOf) => {
    const reachesTen = ({ event }) => event.state.showing >= goalOf(event.setup);
    return { ...game, houseRules, machine: game.machine.provide({ guards: { reachesTen } }) };
  };
  const asRecorded = winningAt(({ rules }) => rules.goal);
  const blamed = diff(asRecorded, played(), { rules: { goal: 3 } });
  expect(blamed.seq).toBe(2);
  expect(blamed).not.toHaveProperty("regardless");
  expect(
    diff(
      winningAt(() => 3),
      played(),
      { rules: { colour: "blue" } },
    ),
  ).toMatchObject({ seq: 2, regardless: true });
});
