// Each way in which a search could be led to a false proof.
import { play, replay } from "@dicetrace/replay";
import { describe, expect, test } from "vitest";
import { assign, createMachine, emit } from "xstate";
import { counter, gameOf } from "../test/small-games.js";
import { check } from "./check.ts";
import { find } from "./find.ts";

const small = counter({ goal: 4 });
const TRUE = { name: "true", holds: () => true };
const prove = (game, holds, more) =>
  check(game, { properties: [{ name: "it", holds }], exhaustive: true, ...more });
const failureOf = (report) => report.properties.at(-1).counterexample.failure;

describe("context", () => {
  const set = (fields) => emit((now) => ({ type: "Set", fields: fields(now), rule: "play" }));
  const withMachine = (context, Roll) =>
    counter({ machine: createMachine({ context, initial: "on", states: { on: { on: { Roll } } } }) });
  const secondOne = ({ context, event }) => event.faces[0] === 1 && context.faces.at(-1) === 1;
  const penalised = (note) =>
    withMachine({ faces: [] }, [
      { guard: secondOne, actions: set(() => ({ at: -5 })) },
      { actions: [note, set(() => ({ at: 1 }))] },
    ]);

  test.each([
    ["assigned", assign({ faces: ({ event }) => event.faces })],
    ["changed in place", ({ context, event }) => context.faces.push(...event.faces)],
  ])("that is %s lasts one move, and a machine that reads it later fails", (_, note) => {
    const game = penalised(note);
    expect(replay(game, play(game, { faces: [1, 1] })).state.at).toBe(1);
    const report = prove(game, ({ after }) => after.at >= 0);
    expect([report.ok, report.properties[0].proven, report.ends.alwaysCan]).toEqual([false, false, null]);
    expect(failureOf(report)).toMatchObject({ seq: 2, message: expect.stringContaining("context") });
  });

  test("is blamed where its loss makes an event that no log can hold", () => {
    const game = withMachine({}, [
      { guard: ({ event }) => event.state.at === 0, actions: [assign({ kept: 1 }), set(() => ({ at: 1 }))] },
      { actions: set(({ context }) => ({ at: context.kept + 1 })) },
    ]);
    expect(failureOf(prove(game, TRUE.holds)).message).toContain("context");
  });

  test("that holds an instance of a class leaves nothing proven", () => {
    const game = withMachine({ recent: new (class Recent {})() }, { actions: set(() => ({ at: 1 })) });
    expect(prove(game, TRUE.holds).properties).toMatchObject([
      { proven: false, doubt: expect.stringContaining("instance of a class") },
    ]);
  });

  test("that is left but never matters is no fault", () => {
    const game = withMachine(
      { moves: 0 },
      { actions: [assign({ moves: ({ context }) => context.moves + 1 }), set(() => ({ at: 1 }))] },
    );
    expect(prove(game, TRUE.holds).properties).toMatchObject([{ proven: true }]);
  });

  test("is not blamed for a machine that answers at random", () => {
    const game = withMachine({}, { actions: set(() => ({ at: Math.floor(Math.random() * 3) })) });
    expect(prove(game, TRUE.holds).properties).toMatchObject([
      { proven: false, doubt: "the game uses Math.random" },
    ]);
  });
});

describe("a command that is not on offer", () => {
  const shop = (decideBuy) =>
    gameOf({
      initial: () => ({ coins: 0 }),
      dice: { Earn: [0, 1], Buy: [0, 1] },
      commands: ({ coins }) => [{ type: coins < 3 ? "Earn" : "Buy" }],
      decide: ({ coins }, { type }) =>
        type === "Earn" ? coins < 3 && { coins: coins + 1 } : decideBuy(coins),
    });
  const careless = shop((coins) => ({ coins: coins - 3, won: true }));

  test("is held to the properties if the machine accepts it", () => {
    const report = prove(careless, ({ after }) => after.coins >= 0);
    expect(failureOf(report)).toMatchObject({ seq: 1, attempt: { command: { type: "Buy" } } });
  });

  test("is told of, and is no failure where the properties hold of it", () => {
    const { ok, unoffered, explored } = prove(careless, TRUE.holds);
    expect([ok, unoffered.failure.attempt.command, explored.moves]).toEqual([true, { type: "Buy" }, 4]);
  });

  test.each([
    ["refuses", () => false],
    ["throws on", () => [].no.such],
  ])("is nothing to tell of if the machine %s it", (_, otherwise) => {
    const game = shop((coins) => (coins < 3 ? otherwise() : { coins: 0, won: true }));
    expect(prove(game, TRUE.holds)).toMatchObject({
      ok: true,
      unoffered: undefined,
      properties: [{ proven: true }],
    });
  });
});

describe("a property", () => {
  test.each([
    ["text", () => "too far", 'returned "too far", not true'],
    ["a function", () => () => true, "returned a function, not true"],
    ["a generator", function* () {}, "returned a generator, not true or false"],
    ["a promise", async () => true, "returned a promise, not true or false"],
  ])("that returns %s fails", (_, holds, how) => {
    expect(prove(small, holds).properties[0].counterexample.how).toBe(how);
  });

  test.each([
    [() => [], "it returned [], which is not true or false"],
    [() => ({ ok: false }), 'it returned {"ok":false}, which is not true or false'],
    [() => 1n, "it returned a value that is not JSON, which is not true or false"],
    [() => Math.random() < 1, "it uses Math.random"],
    [() => Date.now() > 0, "it uses the clock"],
    [() => new Date() > 0, "it uses the clock"],
  ])("%s is ok, but not proven", (holds, doubt) => {
    const report = check(small, { properties: [{ name: "it", holds }, TRUE], exhaustive: true });
    expect(report).toMatchObject({ ok: true, properties: [{ proven: false, doubt }, { proven: true }] });
  });

  test("that fails only because a search jumps from game to game comes with a warning", () => {
    let last = 0;
    const holds = ({ before, after }) => {
      const goesOn = before.at === 0 || before.at === last;
      last = after.at;
      return goesOn;
    };
    expect(prove(small, holds).properties[0].doubt).toContain("the game may not be at fault");
  });

  test("that counts in a variable outside itself is caught by a game that is played straight through", () => {
    let ones = 0;
    const holds = ({ faces }) => {
      ones = faces[0] === 1 ? ones + 1 : 0;
      return ones < 2;
    };
    const [{ proven, doubt, counterexample }] = prove(small, holds).properties;
    expect([proven, counterexample.log.moves.at(-1).faces]).toEqual([false, [1]]);
    expect(doubt).toContain("remembers earlier calls");
    ones = 0;
    expect(find(small, { where: (move) => !holds(move) })).toMatchObject({ found: true, proven: false });
  });
});

test("a game that counts in a variable outside itself has no proof", () => {
  let ones = 0;
  const decide = ({ at }, _command, [face]) => {
    ones = face === 1 ? ones + 1 : 0;
    return { at: at + (ones === 2 ? 2 : face), won: at >= 4 };
  };
  const { properties, ends } = prove(counter({ decide }), TRUE.holds);
  expect([properties[0].proven, ends.alwaysCan]).toEqual([false, null]);
  expect(properties[0].doubt).toContain("remembers earlier calls");
});

test("states that differ in the order of their keys are one, and the proof says what that assumes", () => {
  const decide = ({ seen }, _command, [face]) => ({ seen: { ...seen, [`face ${face}`]: true } });
  const game = counter({ sides: 5, initial: () => ({ seen: {} }), decide });
  const { explored, assumes } = prove(game, TRUE.holds);
  expect([explored.states, assumes]).toEqual([2 ** 5, [expect.stringContaining("order of a state's keys")]]);
  expect(find(game, { where: () => false }).reason).toContain("assumes that nothing depends on the order");
  expect(prove(small, TRUE.holds).assumes).toEqual([]);
});

test("dice that can roll on for ever leave nothing proven", () => {
  const rollsOn = { count: 1, sides: 2, next: (faces) => (faces.at(-1) === 2 ? rollsOn : undefined) };
  const game = counter({ goal: 1, dice: { Roll: [] } });
  const endless = { ...game, dice: () => rollsOn };
  expect(prove(endless, TRUE.holds)).toMatchObject({
    ok: true,
    properties: [{ proven: false }],
    ends: { alwaysCan: null },
    explored: { depth: 0 },
  });
  expect(find(endless, { where: ({ faces }) => faces.length > 99 }, { exhaustive: true })).toMatchObject({
    found: false,
    proven: false,
  });
});

describe("whether a game can end", () => {
  const decide = ({ at }, _command, [face]) => ({ at: at === 1 ? 1 : at + face, won: at === 20 });

  test("is false as soon as a dead end is known, even if the search is not complete", () => {
    const { ok, ends, explored } = prove(counter({ decide }), TRUE.holds, { maxStates: 6 });
    expect([ok, explored.complete, ends.alwaysCan, ends.stuck.failure.seq]).toEqual([true, false, false, 1]);
  });

  test.each([
    [small, true],
    [counter({ decide }), false],
    [counter(), false],
  ])("must be proven under mustEnd", (game, ok) => {
    expect(prove(game, TRUE.holds, { maxStates: 20, mustEnd: true }).ok).toBe(ok);
  });
});

test("find helps to tell a slip from a move that cannot happen", () => {
  const { proven, reason } = find(small, { where() {} });
  expect(proven).toBe(true);
  expect(reason).toMatch(/event that it saw are: Set, Won\. The where function never returned a value/);
  expect(find(small, { where: () => false }).reason).not.toContain("never returned");
});
