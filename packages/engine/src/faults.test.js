import { describe, expect, test } from "vitest";
import {
  and,
  createMachine,
  emit,
  enqueueActions,
  fromPromise,
  setup as machineSetup,
  not,
  raise,
} from "xstate";
import { ADD, annAndBo, countingGame, ROLL } from "../test/counting-game.js";
import { Decider } from "./decider.ts";
import { misspeltFields } from "./define.ts";
import { seededDice, seededFace } from "./dice.ts";
import { GameError, inGame, thrownAt } from "./game-errors.ts";
import { Match } from "./match.ts";
import { evolve, initialState, stateAfter } from "./state.ts";
import { autoStrategy } from "./strategies.ts";

const game = countingGame();
const setup = annAndBo(game);
const start = initialState(game, setup);
const roll = emit(({ event }) => ({ type: "Rolled", player: 0, dice: event.faces }));
const rolled = { type: "Rolled", player: 0, dice: [1, 2] };

/** A game whose machine rolls, and then goes on to the state `next`. */
function withNext(next, { root = {}, guards = {}, states = {} } = {}) {
  const machine = machineSetup({ actions: { roll, pass: () => {} }, guards }).createMachine({
    initial: "waiting",
    states: { waiting: { on: { Roll: { actions: "roll", target: "next" } } }, next, ...states },
    ...root,
  });
  return { ...game, machine, phase: undefined };
}

const firstMove = (faulty) => new Match(faulty, setup).advance(ROLL, () => [1, 2]);

describe("a game is refused before its first move", () => {
  const inNext = 'the machine of Counting, in its state "next", ';
  const atOnce = "A move is decided at once, from its command and dice";
  test.each([
    [withNext({ after: { 0: "waiting" } }), `${inNext}has "after". ${atOnce}: use "always".`],
    [
      withNext({ invoke: { src: fromPromise(async () => 1), onDone: "waiting" } }),
      `${inNext}has "invoke". ${atOnce}: use "always" with actions.`,
    ],
    [
      withNext({ always: { actions: "pas", target: "waiting" } }),
      `${inNext}names the action "pas", which it does not have. Did you mean pass? Known: roll, pass.`,
    ],
    [withNext({ entry: { type: "pas" } }), `${inNext}names the action "pas"`],
    [withNext({ exit: "pas" }), `${inNext}names the action "pas"`],
    [
      withNext({ on: { Add: { guard: "wins" } } }),
      `${inNext}names the guard "wins", which it does not have. There are none.`,
    ],
    [
      withNext({ on: { Add: { guard: async () => false } } }),
      `${inNext}has an async guard, whose promise would count as true. ${atOnce}.`,
    ],
    [
      withNext({ on: { Add: { guard: "slow" } } }, { guards: { slow: async () => false } }),
      `${inNext}has an async guard`,
    ],
    [
      withNext({ on: { Add: { guard: and([() => true, async () => false]) } } }),
      `${inNext}has an async guard`,
    ],
    [
      withNext(
        { on: { Add: { guard: "fast" } } },
        { guards: { fast: not("slow"), slow: async () => false } },
      ),
      `${inNext}has an async guard`,
    ],
    [withNext({ entry: enqueueActions(async () => {}) }), `${inNext}has an async action`],
    [withNext({ entry: emit(async () => rolled) }), `${inNext}has an async action`],
    [withNext({}, { root: { on: { Add: { actions: "pas" } } } }), "in its top level, names the action"],
    [withNext({ initial: "deep", states: { deep: { entry: "pas" } } }), 'in its state "next.deep", names'],
  ])("with machine %#", (faulty, message) => {
    expect(() => new Decider(faulty, setup)).toThrow(message);
  });

  test.each(["initial", "evolve", "phase", "dice", "commands", "auto", "scores"])(
    "if its %s is async",
    (field) => {
      expect(() => new Decider({ ...game, [field]: async () => {} }, setup)).toThrow(
        `the ${field} function of Counting is async. It must do its work at once.`,
      );
    },
  );

  test("with all its faults, each once, and every time", () => {
    const faulty = withNext({ entry: ["one", "one", "two"] });
    for (const _time of [1, 2])
      expect(() => new Decider(faulty, setup)).toThrow(/^[^\n]*"one"[^\n]*\n[^\n]*"two"[^\n]*$/);
  });
});

describe("a move is refused", () => {
  test("if the machine goes round for ever", () => {
    const states = { before: { always: "other" }, other: { always: "again" }, again: { always: "other" } };
    const endless = withNext({ always: "before" }, { states, root: { options: { maxIterations: 1000 } } });
    expect(() => firstMove(endless)).toThrow(
      'the machine of Counting never comes to rest on Roll: after 1,000 transitions it still goes round "again" and "other". A cycle of "always" transitions needs a guard that ends it.',
    );
  });

  test("also where the machine sets no limit of its own", { tags: "heavy" }, () => {
    expect(() => firstMove(withNext({ always: "other" }, { states: { other: { always: "next" } } }))).toThrow(
      "after 100,000 transitions",
    );
  });

  test("if the machine cannot start", () => {
    const machine = createMachine({ context: () => expect.unreachable("no context") });
    expect(() => firstMove({ ...game, machine })).toThrow(
      /^the machine of Counting failed as it started: .*no context/,
    );
  });

  test("if an action that is enqueued does not exist", () => {
    const faulty = withNext({ entry: enqueueActions(({ enqueue }) => enqueue("pas")) });
    expect(() => firstMove(faulty)).toThrow(
      /^the machine of Counting names the action "pas", which it does not have/,
    );
  });

  test("if an event is delayed", () => {
    expect(() => firstMove(withNext({ entry: raise({ type: "Later" }, { delay: 10 }) }))).toThrow(
      "failed on Roll: it sends a delayed event. A move is decided at once",
    );
  });

  test.each([
    [
      { type: "Added", points: Number.NaN },
      '{"type":"Added","points":null} is not plain JSON with a type (is a number in it NaN?).',
    ],
    [{ type: "Added", seen: new Set() }, "is not plain JSON"],
    [{ type: "Added", list: [1, undefined] }, "is not plain JSON"],
    [{ kind: "Added" }, "is not plain JSON with a type"],
    [
      { type: "TurnPassed", player: 2 },
      'the machine of Counting emitted what no log can hold: the event TurnPassed cannot have 2 as its "player".',
    ],
  ])("if no log could hold the event %o", (event, message) => {
    expect(() => firstMove(withNext({ entry: emit(() => event) }))).toThrow(message);
  });

  test.each([
    { count: 1, sides: 0 },
    { count: 1, sides: 1.5 },
    { count: -1, sides: 6 },
    { count: 1 },
    undefined,
  ])("if its dice are %j", (need) => {
    const match = new Match({ ...game, dice: () => need }, setup);
    expect(() => match.advance(ROLL, seededDice(1))).toThrow(
      /^the dice function of Counting gives .* for Roll. It must give \{ count, sides \}/,
    );
  });

  test("but not for the sides of no dice", () => {
    const match = new Match({ ...game, dice: () => ({ count: 0, sides: 0 }) }, setup, {
      state: { ...start, showing: 2 },
      moves: 1,
    });
    expect(match.advance(ADD, seededDice(1)).after.points).toEqual([2, 0]);
    expect(() => seededFace(1, 1, 0, 0)).toThrow("a die cannot have 0 sides.");
  });

  test("if the phase is no state", () => {
    expect(() => firstMove({ ...game, phase: () => "showng" })).toThrow(
      'the phase function of Counting gives "showng", which is no state of its machine. Did you mean showing? Known: empty, showing, passing, won.',
    );
  });

  test.each([
    [() => Promise.reject(new Error("later")), "a promise"],
    [(state) => ({ ...state, showing: 3 }), "a new state"],
  ])("if evolve does not change the state at once: %#", (evolve, what) => {
    expect(() => firstMove({ ...game, evolve })).toThrow(
      new GameError(
        `the evolve function of Counting returned ${what}. It must change the state that it is given, at once.`,
      ),
    );
  });

  test("but not for what an arrow function returns by the way", () => {
    for (const evolve of [
      (state) => Object.assign(state, { showing: 3 }),
      (state) => Object.assign(state, { showing: 3 }).points,
      (state) => ({ showing: Object.assign(state, { showing: 3 }).showing }),
    ]) {
      expect(firstMove({ ...game, evolve }).after.showing).toBe(3);
    }
  });

  test.each(["roll", { kind: "Roll" }])("if the game chooses %j", (choice) => {
    expect(() => autoStrategy({ ...game, auto: () => choice })(start, setup)).toThrow(
      `Counting chooses ${JSON.stringify(choice)}, but a command is an object with a type.`,
    );
  });
});

describe("a throw names the part of the game, and the line", () => {
  const fail = () => {
    throw new Error("oops");
  };
  test.each(["initial", "evolve", "phase", "dice", "commands", "auto"])("in %s", (field) => {
    const playing = () => {
      const faulty = { ...game, [field]: fail };
      const match = new Match(faulty, setup);
      match.advance(autoStrategy(faulty)(match.state, setup), seededDice(1));
    };
    expect(playing).toThrow(`the ${field} function of Counting failed: oops`);
  });

  test("a game's code cannot change the state or the setup", () => {
    const match = new Match(game, setup);
    for (const auto of [
      (state) => state.points.push(1),
      (state) => state.showing++,
      (_, { rules }) => Object.assign(rules, { new: 1 }),
      (state) => delete state.over,
    ]) {
      expect(() => autoStrategy({ ...game, auto })(match.state, setup)).toThrow(
        "\nIt changed the state or the setup that it was given. Only evolve, or a reducer, may change the state.",
      );
    }
    for (const error of [new Error("read only"), new TypeError("other")]) {
      expect(() =>
        inGame(game, "auto", () => {
          throw error;
        }),
      ).not.toThrow("It changed");
    }
  });

  const errorAt = (...frames) =>
    Object.assign(new Error("oops"), {
      stack: `Error: oops\n${frames.map((frame) => `    at ${frame}`).join("\n")}`,
    });
  test.each([
    ["wins (/home/ann/ludo.ts:12:34)", "/home/ann/ludo.ts:12"],
    ["file:///home/ann/my%20game.mjs:7:1", "/home/ann/my game.mjs:7"],
    ["async Object.wins (C:\\games (old)\\ludo.ts:120:3)", "C:\\games (old)\\ludo.ts:120"],
    [`wins (${process.cwd()}/rules/ludo.ts:3:3)`, "rules/ludo.ts:3"],
  ])("the first of the user's frames, %s, is the place", (frame, place) => {
    const own = new URL("./decider.ts", import.meta.url);
    const others = [
      "Array.map (<anonymous>)",
      "node:internal/main:1:1",
      "/app/node_modules/xstate/x.js:1:1",
      `${own}:1:1`,
      `${own.pathname}:1:1`,
    ];
    const error = errorAt(...others, frame, "/later.ts:1:1");
    expect(thrownAt(error)).toBe(place);
    expect(() =>
      inGame(game, "auto", () => {
        throw error;
      }),
    ).toThrow(
      new GameError(`the auto function of Counting failed: oops\nIt was thrown at ${place}.`, {}, error),
    );
  });

  test("what has no stack has no place", () => {
    expect(thrownAt("oops")).toBeUndefined();
    expect(thrownAt(Object.assign(new Error(), { stack: undefined }))).toBeUndefined();
    expect(() =>
      inGame(game, "auto", () => {
        throw "oops";
      }),
    ).toThrow(/failed: oops$/);
  });
});

describe("an object that stands twice in a state counts as two", () => {
  const cards = () => Array(2).fill({ n: 0 });
  const evolveCards = (state, { type, player }) => {
    if (type === "Dealt") state.cards = cards();
    else state.cards[player].n++;
  };

  test.each([
    ["initial", { initial: () => ({ cards: cards() }) }, [rolled]],
    ["evolve", { initial: () => ({}) }, [{ type: "Dealt" }, rolled]],
  ])("from %s, in playing as in replaying", (_, change, events) => {
    const sharing = { ...game, ...change, evolve: evolveCards };
    const replayed = initialState(sharing, setup);
    for (const event of events) evolve(sharing, replayed, event);
    expect(replayed.cards).toEqual([{ n: 1 }, { n: 0 }]);
    expect(stateAfter(sharing, initialState(sharing, setup), events)).toEqual(replayed);
  });
});

test("a move shares nothing with the caller, the machine or another move", () => {
  const told = { type: "Told", words: ["hi"] };
  const sorting = ({ event }) => {
    event.faces.sort();
    event.command.places.sort();
  };
  const decider = new Decider(withNext({ entry: [emit(told), sorting] }), setup);
  const command = { type: "Roll", places: [1, 0] };
  const faces = [2, 1];
  const move = decider.play({ ...start }, command, faces, 1);
  command.places.pop();
  faces.pop();
  move.events[1].words.pop();
  expect(move).toMatchObject({ command: { places: [1, 0] }, faces: [2, 1] });
  expect(told.words).toEqual(["hi"]);
  expect(Object.isFrozen(move.before)).toBe(true);
});

test("a command on offer that the machine does not answer points to the missing phase", () => {
  const refusedBy = (played, state) =>
    new Decider(played, setup).decide({ ...start, ...state }, { type: "Skip" }, []).message;
  expect(refusedBy({ ...game, phase: undefined }, { showing: 2 })).toMatch(
    /^Skip is not allowed now\. .* give the game a phase function\.$/,
  );
  expect(refusedBy({ ...game, phase: undefined }, {})).toBe("Skip is not allowed now.");
  expect(refusedBy({ ...game, phase: () => "empty" }, { showing: 2 })).toBe("Skip is not allowed now.");
});

test("a field that is nearly an optional one is noticed", () => {
  expect(misspeltFields({ ...game, drow() {}, propertys: [], myOwn: 1, auto() {} })).toEqual([
    'Counting has a field "drow", which means nothing to dicetrace. Did you mean draw?',
    'Counting has a field "propertys", which means nothing to dicetrace. Did you mean properties?',
  ]);
  expect(misspeltFields({ ...game, draw() {}, drawn: true })).toEqual([]);
});
