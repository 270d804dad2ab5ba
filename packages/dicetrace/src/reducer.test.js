import { Decider, frozen, initialState, resolveSetup } from "@dicetrace/engine";
import { fromReducer, play, readLog, replay, startMatch, verify, writeLog } from "dicetrace";
import { assertProperty, conformance, find, given } from "dicetrace/testing";
import * as fc from "fast-check";
import { applyPatches } from "immer";
import { describe, expect, test } from "vitest";
import machinePig from "../../../examples/pig/pig.mjs";

const GO = { type: "Go" };
const ALWAYS = { name: "always", holds: () => true };

/** A game for one that never ends, with these fields changed. */
const solo = (fields) =>
  fromReducer({
    id: "solo",
    title: "Solo",
    players: { min: 1, max: 1 },
    initial: () => ({ total: 0 }),
    commands: () => [GO],
    reduce() {},
    player: () => 0,
    winners: () => undefined,
    ...fields,
  });

const dataAfter = (game, faces) => replay(game, play(game, { faces, commands: [GO] })).state.game;

/** Made within each test, so that a fault in `fromReducer` fails a test and not the loading of this file. */
const pig = () =>
  fromReducer({
    id: "pig",
    title: "Pig",
    houseRules: { goal: { values: [20], sentence: "The game is played to this many points." } },
    initial: ({ players }) => ({ banked: players.map(() => 0), stake: 0, turn: 0 }),
    commands: ({ stake }) => (stake > 0 ? [{ type: "Roll" }, { type: "Hold" }] : [{ type: "Roll" }]),
    reduce(game, { type }, { roll, setup }) {
      const face = type === "Roll" && roll(6);
      if (face > 1) return { ...game, stake: game.stake + face };
      if (type === "Hold") game.banked[game.turn] += game.stake;
      game.stake = 0;
      game.turn = (game.turn + 1) % setup.players.length;
    },
    player: (game) => game.turn,
    winners({ banked }, { rules }) {
      const seat = banked.findIndex((points) => points >= rules.goal);
      return seat < 0 ? undefined : [seat];
    },
    auto: ({ stake }) => ({ type: stake < 10 ? "Roll" : "Hold" }),
    strategies: { timid: ({ stake }) => ({ type: stake > 0 ? "Hold" : "Roll" }) },
  });

describe("a move", () => {
  test("is told by its dice, what changed, and whose turn it is", () => {
    given(pig())
      .when("roll", [4])
      .thenEvents([
        { type: "Rolled", player: 0, dice: [4] },
        { type: "Changed", patches: [{ op: "replace", path: ["stake"], value: 4 }] },
      ])
      .when("hold")
      .thenEvents([
        {
          type: "Changed",
          patches: [
            { op: "replace", path: ["banked", 0], value: 4 },
            { op: "replace", path: ["stake"], value: 0 },
            { op: "replace", path: ["turn"], value: 1 },
          ],
        },
        { type: "TurnPassed", player: 1 },
      ]);
  });

  test("that is not on offer is refused", () => {
    given(pig())
      .when({ type: "Hold" })
      .thenRefused("turn-order", /Hold is not on offer/);
    given(pig()).when({ type: "Roll", twice: true }, [2]).thenRefused("turn-order");
  });

  test("that ends the game scores 1 for each winner", () => {
    const log = play(pig(), { faces: [6, 6, 1, 6, 6], strategy: "simple" });
    expect(replay(pig(), log)).toMatchObject({ over: true, winners: ["Player 1"], scores: [1, 0] });
    const lost = solo({ reduce: () => ({ total: 1 }), winners: ({ total }) => (total ? [] : undefined) });
    expect(replay(lost, play(lost))).toMatchObject({ over: true, winners: [], scores: [0] });
  });

  test("is chosen by a strategy that sees the data", () => {
    const { moves } = play(pig(), { faces: [3, 2], strategy: "timid" });
    expect(moves.map(({ command }) => command.type)).toEqual(["Roll", "Hold", "Roll", "Hold"]);
  });

  test("may be the second seat's at the start", () => {
    const game = solo({ players: { min: 2, max: 2 }, player: () => 1 });
    expect(startMatch(game).state.player).toBe(1);
  });
});

test("Pig conforms, and plays as the Pig that has a statechart", { tags: "heavy" }, () => {
  conformance(pig(), { runs: 5 });
  const scored = { ...pig(), scores: ({ game }) => game.banked };
  const options = { setup: { rules: { goal: 20 } }, vary: false, runs: 20, maxStates: 300 };
  assertProperty(scored, [], { ...options, against: machinePig });
  expect(() => assertProperty(pig(), [], { ...options, against: machinePig })).toThrow("the score is 0, 0");
});

test("any data reads back from the log as reduce left it, with its keys in their order", () => {
  const key = fc.constantFrom("b", "a", "type", "rule", "1", "0", "length", "toString");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, "x", null, false),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const isKept = (before, after) => {
    const game = solo({ initial: () => ({ it: before }), reduce: () => ({ it: after }) });
    const log = readLog(writeLog(play(game, { commands: [GO] })));
    expect(JSON.stringify(replay(game, log).state.game.it)).toBe(JSON.stringify(after));
    expect(applyPatches({ it: before }, log.moves[0].events[0].patches)).toEqual({ it: after });
    expect(verify(game, log).ok).toBe(true);
  };
  fc.assert(fc.property(value, value, isKept), { seed: 1, numRuns: 300 });
});

test("the data may be one number, or a list", () => {
  expect(dataAfter(solo({ initial: () => 1, reduce: (n, _, { roll }) => n + roll(6) }), [4])).toBe(5);
  expect(
    dataAfter(solo({ initial: () => [1], reduce: (all, _, { roll }) => [...all, roll(6)] }), [4]),
  ).toEqual([1, 4]);
});

test("a step says what changed, and no more", () => {
  const game = solo({
    initial: () => ({ same: [1], rolls: [2], kept: [5, 6], dice: [1, 1, 1], held: true }),
    reduce({ held: _held, ...rest }) {
      const next = structuredClone(rest);
      next.rolls.push(3);
      return { ...next, kept: [], dice: [1, 2, 3], last: { to: 5, from: 2 } };
    },
  });
  const [changed] = play(game, { commands: [GO] }).moves[0].events;
  expect(game.describe(changed)).toBe(
    "held is gone; rolls[1] is now 3; kept is now []; dice is now [1,2,3]; last.to is now 5; last.from is now 2",
  );
});

describe("dice", () => {
  test("may depend on earlier ones, and be of any kind", () => {
    const game = solo({
      reduce(data, _, { roll }) {
        data.fudge = roll({ count: roll(4), sides: 3, values: [-1, 0, 1], sorted: true });
        data.sixes = roll({
          count: 1,
          sides: 6,
          next: ([first]) => (first === 6 ? { count: 1, sides: 8 } : undefined),
        });
      },
    });
    expect(dataAfter(game, [2, 1, -1, 6, 8])).toEqual({ total: 0, fudge: [-1, 1], sixes: [6, 8] });
    expect(() => dataAfter(game, [1, 2, 3])).toThrow("a die that shows -1, 0 or 1 cannot show 2");
  });

  test("are found though reduce catches everything", () => {
    const game = solo({
      reduce(data, _, { roll }) {
        try {
          data.total = roll(6) + roll(8);
        } catch {
          data.total = -roll(2);
        }
      },
    });
    expect(dataAfter(game, [5, 8])).toEqual({ total: 13 });
  });

  test("are each tried once by a search", () => {
    const game = solo({
      reduce: (_data, _, { roll }) => ({ total: roll(2) === 1 ? roll(3) : 10 * roll(4) }),
      winners: ({ total }) => (total ? [0] : undefined),
    });
    expect(assertProperty(game, ALWAYS, { exhaustive: true }).explored).toMatchObject({
      moves: 7,
      complete: true,
    });
    expect(find(game, { where: ({ after }) => after.game.total === 30 }).log.moves[0].faces).toEqual([2, 3]);
  });
});

describe("Math.random", () => {
  const reduce = () => ({ total: Math.floor(Math.random() * 6) + 1, raw: Math.random() });

  test("is a die that gives the middle of its share, and a proof says so", { tags: "heavy" }, () => {
    const { random } = Math;
    const game = solo({ reduce, mathRandom: 6 });
    expect(dataAfter(game, [6, 2])).toEqual({ total: 6, raw: 0.25 });
    const { properties, assumes } = assertProperty(game, ALWAYS, { exhaustive: true });
    expect(properties[0].proven).toBe(true);
    expect(assumes.join()).toContain("Math.random in reduce is a die with 6 sides");
    expect(Math.random).toBe(random);
  });

  test("is an error without mathRandom, which names the line, even if reduce catches it", () => {
    const catching = () => {
      try {
        return reduce();
      } catch {}
    };
    expect(() => dataAfter(solo({ reduce: catching }), [])).toThrow(/mathRandom.*\n.*reducer\.test\.js:\d+/);
  });
});

test.each([
  ["the clock", () => ({ total: Math.sign(Date.now()) })],
  ["earlier calls", ((calls) => () => ({ total: calls++ % 3 }))(0)],
])("nothing is proven of a reducer that reads %s", { tags: "heavy" }, (reason, reduce) => {
  const [property] = assertProperty(solo({ reduce }), ALWAYS, { exhaustive: true }).properties;
  expect(property).toMatchObject({ proven: false, reason: expect.stringContaining(reason) });
});

test("a throw in reduce is a failure, with a short game", () => {
  const reduce = (data, _, { roll }) => {
    data.total += roll(6);
    if (data.total === 12) data.missing.push(roll(6));
  };
  expect(() => assertProperty(solo({ reduce }), ALWAYS)).toThrow(
    /move 2[\s\S]*reading 'push'[\s\S]*reducer\.test\.js/i,
  );
});

class Token {}
const loop = {};
loop.back = [loop];

test.each([
  [{ reduce: () => ({ seen: [new Set()] }) }, "game.seen[0] is a Set. Keep a list"],
  [{ reduce: () => ({ token: new Token() }) }, "game.token is an instance of Token. Keep only its fields"],
  [{ reduce: (data) => ({ total: data.totl + 1 }) }, "game.total is NaN"],
  [{ reduce: () => ({ dice: new Array(2) }) }, "game.dice[0] is undefined"],
  [{ reduce: () => loop }, "game.back[0] is one of the objects that hold it"],
  [{ initial: () => ({ owners: new Map() }) }, "game.owners is a Map"],
  [{ initial: () => ({ roll() {} }) }, "game.roll is a function"],
  [{ reduce: (data) => data.total++ }, "it returned 0. It must change game"],
  [{ reduce: async (_data, _, { roll }) => void roll(6) }, "it returned a promise"],
  [{ reduce: (_data, _, { roll }) => void roll(0) }, "with 1 side or more"],
  [{ player: () => "Ann" }, 'player gives "Ann", but the seats are 0 to 0'],
  [{ winners: () => 0 }, "winners gives 0. It must give undefined, or a list"],
  [{ winners: () => [] }, "Until the end it must give undefined"],
  [
    { reduce: undefined, mathRandom: true },
    "reduce must be a function; mathRandom must be a number of sides",
  ],
  [
    { reduce: (_game, _command, { roll }) => void roll({ count: 2, sides: 6, sorted: "yes" }) },
    "sorted must be true or false",
  ],
])("a mistake is told: %# %s", (fields, message) => {
  expect(() => play(solo(fields), { maxMoves: 1 })).toThrow(message);
});

test.each([
  ...["initial", "commands", "reduce", "player", "winners"].map((key) => [key, undefined]),
  ...["scores", "auto", "label", "draw", "mathRandom"].map((key) => [key, "six"]),
])("a reducer whose %s is %j is refused by that name", (key, value) => {
  expect(() => solo({ [key]: value })).toThrow(`this is not a reducer: ${key} must be a `);
});

test("what is no object is refused", () => {
  expect(() => fromReducer("pig")).toThrow('fromReducer takes an object, not "pig".');
});

test("label, draw and strategies are given the reducer's own data", () => {
  const game = solo({
    rulesVersion: 3,
    label: ({ type }, { total }) => `${type} from ${total}`,
    draw: ({ total }) => `at ${total}`,
    strategies: { timid: ({ total }) => ({ type: "Go", total }) },
  });
  const state = { game: { total: 4 } };
  expect([game.label(GO, state), game.draw(state), game.strategies.timid(state), game.rulesVersion]).toEqual([
    "Go from 4",
    "at 4",
    { type: "Go", total: 4 },
    3,
  ]);
});

test("a failure names its move by the label", () => {
  const label = (_command, { total }) => `Add to ${total}`;
  const failing = (reduce, holds) => () =>
    assertProperty(
      solo({ label, reduce }),
      { name: "it", holds },
      { setup: { players: 1 }, exhaustive: true },
    );
  expect(
    failing(
      () => ({ total: 1 }),
      () => false,
    ),
  ).toThrow("Move 1: Add to 0");
  expect(failing((game) => game.no.such, ALWAYS.holds)).toThrow("throws at move 1, Add to 0,");
});

test("a property that remembers is held to 2,000 moves before a proof, however short the games", () => {
  const game = solo({ reduce: () => ({ total: 1 }), winners: ({ total }) => (total ? [0] : undefined) });
  let calls = 0;
  const property = { name: "few", holds: () => ++calls < 1900 };
  expect(() => assertProperty(game, property, { setup: { players: 1 }, exhaustive: true })).toThrow("few");
});

test("a reducer that rolls more when it is run again is refused", () => {
  let runs = 0;
  const game = solo({ reduce: (_game, _command, { roll }) => void (++runs > 1 && roll(6)) });
  expect(() => play(game, { seed: 1, commands: [GO] })).toThrow("takes 1 die");
});

test.each([1, 2, 6])("Math.random as a die gives the face %i, rounded down or up", (face) => {
  const game = solo({
    mathRandom: 6,
    reduce() {
      const sixths = Math.random() * 6;
      return { down: Math.floor(sixths) + 1, up: Math.ceil(sixths) };
    },
  });
  expect(dataAfter(game, [face])).toEqual({ down: face, up: face });
});

// The run that finds a throw to be whole is kept, to serve as that move.
test.each([
  ["the same move", {}, 1],
  ["another state", { total: 5 }, 2],
  ["another setup", { name: "Bo" }, 2],
  ["another command", { command: { type: "Stop" } }, 2],
  ["another face", { face: 4 }, 2],
])("a run of reduce is never taken for another: %s", (_, { total, name, command = GO, face = 3 }, runs) => {
  let wholeRuns = 0;
  const game = solo({
    commands: () => [GO, { type: "Stop" }],
    reduce: (data, { type }, { roll, setup }) => ({
      did: [data.total, setup.players[0], type, roll(6)],
      run: ++wholeRuns,
    }),
  });
  const setup = resolveSetup(game, { players: ["Ann"] });
  const start = frozen(initialState(game, setup));
  const decider = new Decider(game, name ? resolveSetup(game, { players: [name] }) : setup);
  game.dice(GO, setup, start).next([3]);
  const { after } = decider.step(total ? frozen({ ...start, game: { total } }) : start, command, [face], 1);
  expect(after.game).toEqual({ did: [total ?? 0, name ?? "Ann", command.type, face], run: runs });
});
