import { describe, expect, test } from "vitest";
import { assign, createMachine, emit, enqueueActions, setup as machineSetup, not } from "xstate";
import { ADD, annAndBo, countingGame, ROLL, SKIP } from "../test/counting-game.js";
import { chartOf, transitionsOfChart } from "./chart.ts";
import { Decider } from "./decider.ts";
import { initialState } from "./state.ts";
import { arrowPaths, describeGuards, tracer } from "./trace.ts";

const game = countingGame();
const setup = annAndBo(game);
const start = initialState(game, setup);
const showing = { ...start, showing: 7 };

const arrowsIn = (machine) =>
  chartOf({ machine }).arrows.map(
    ({ from, label, to, stays }) => `${from} ${label} ${stays ? "stays in" : "→"} ${to}`,
  );

const say = (type) => emit({ type });

const nested = machineSetup({
  guards: { high: ({ event }) => event.state.showing > 5, broken: ({ event }) => event.no.such },
}).createMachine({
  id: "m",
  initial: "idle",
  on: { Skip: { actions: say("Skipped"), target: ".idle" } },
  states: {
    idle: { on: { Roll: { actions: say("Begun"), target: "turn" } } },
    turn: {
      initial: "thinking",
      states: {
        thinking: { on: { Add: { actions: say("Thought"), target: "deciding" } } },
        deciding: {
          on: {
            Add: [
              { guard: not("high"), actions: say("Low") },
              { guard: { type: "high" }, actions: say("High") },
            ],
            Fly: [{ guard: () => false }, { guard: "broken" }],
          },
        },
      },
    },
  },
});
const inPhase = (phase) => ({ ...game, machine: nested, phase: () => phase });

describe("a chart", () => {
  test("has the machine's states and transitions", () => {
    expect(chartOf(game).states).toStrictEqual([
      { id: "counting.empty", name: "empty", initial: true, final: false },
      { id: "counting.showing", name: "showing", initial: false, final: false },
      { id: "counting.passing", name: "passing", initial: false, final: false },
      { id: "counting.won", name: "won", initial: false, final: true },
    ]);
    expect(arrowsIn(game.machine).map((arrow) => arrow.replaceAll("counting.", ""))).toEqual([
      "empty Roll → showing",
      "empty Add stays in empty",
      "showing Add [reachesTen] → won",
      "showing Add → passing",
      "showing Skip → passing",
      "passing  → empty",
    ]);
  });

  test("has nested states, transitions of the whole machine, and guards of every form", () => {
    expect(chartOf({ machine: nested }).states).toEqual([
      { id: "m", name: "any state", initial: false, final: false },
      { id: "m.idle", name: "idle", initial: true, final: false },
      { id: "m.turn", name: "turn", initial: false, final: false },
      { id: "m.turn.thinking", name: "turn.thinking", initial: true, final: false, parent: "m.turn" },
      { id: "m.turn.deciding", name: "turn.deciding", initial: false, final: false, parent: "m.turn" },
    ]);
    expect(arrowsIn(nested).slice(0, 5)).toEqual([
      "m Skip → m.idle",
      "m.idle Roll → m.turn",
      "m.turn.thinking Add → m.turn.deciding",
      "m.turn.deciding Add [if] stays in m.turn.deciding",
      "m.turn.deciding Add [high] stays in m.turn.deciding",
    ]);
  });

  test("begins in every region of a parallel state, and shows the machine where an arrow leads to it", () => {
    const machine = createMachine({ id: "m", type: "parallel", states: { a: { on: { Go: "#m" } }, b: {} } });
    const begins = chartOf({ machine }).states.map(({ name, initial }) => `${name} ${initial}`);
    expect(begins).toEqual(["any state false", "a true", "b true"]);
  });
});

describe("a phase", () => {
  test.each([
    ["turn.deciding", "High"],
    ["turn.thinking", "Thought"],
    ["turn", "Thought"],
  ])("%s is where a command begins, each time", (phase, type) => {
    const decider = new Decider(inPhase(phase), setup);
    expect(decider.decide(showing, ADD, [])).toEqual([{ type }]);
    expect(decider.decide(showing, ADD, [])).toEqual([{ type }]);
    expect(decider.decide(showing, SKIP, [])).toEqual([{ type: "Skipped" }]);
  });

  test("that is the initial state passes through that state's own transitions first", () => {
    const machine = createMachine({
      initial: "boot",
      states: {
        boot: { entry: say("Booted"), always: "ready" },
        ready: { on: { Skip: { actions: say("Skipped") } } },
      },
    });
    const booting = { ...game, machine, phase: () => "boot" };
    expect(tracer(booting, setup)(start, { command: SKIP, faces: [] })).toEqual({
      path: [1],
      legs: [{ arrows: [1], actions: [{ emitted: [{ type: "Skipped", index: 0 }] }] }],
      guards: [],
      outcome: [{ type: "Skipped" }],
    });
  });

  test("is held against where the machine comes to rest", () => {
    const problemAfter = (played, before, command, faces = []) => {
      const decider = new Decider(played, setup);
      return decider.restingProblem(decider.play(before, command, faces, 1).after);
    };
    expect(problemAfter(game, start, ROLL, [1, 1])).toBeUndefined();
    expect(problemAfter(game, { ...showing, points: [9, 0] }, ADD)).toBeUndefined();
    expect(problemAfter({ ...game, phase: undefined }, start, ROLL, [1, 1])).toBeUndefined();
    expect(problemAfter({ ...game, phase: () => "empty" }, start, ROLL, [1, 1])).toBe(
      "the machine of Counting comes to rest in showing, but its phase function says empty.",
    );
    expect(problemAfter(inPhase("turn"), showing, ADD)).toContain('rest in {"turn":"deciding"}');
  });
});

describe("a trace", () => {
  test("has the arrows that a move takes, and the guards with their answers", () => {
    const trace = tracer(game, setup);
    expect(trace(start, { command: ROLL, faces: [1, 1] })).toMatchObject({ path: [0], guards: [] });
    expect(trace(showing, { command: ADD, faces: [] })).toMatchObject({
      path: [3, 5],
      guards: [{ name: "reachesTen", answer: false, arrow: 2 }],
      outcome: [{ type: "Added" }, { type: "TurnPassed" }],
    });
    expect(trace(start, { command: ADD, faces: [] })).toMatchObject({
      path: [1],
      outcome: { type: "Refused" },
    });
  });

  test("has guards in the order asked, up to one that throws", () => {
    const trace = tracer(inPhase("turn.deciding"), setup);
    expect(describeGuards(trace(showing, { command: ADD, faces: [] }).guards)).toBe("if? no · high? yes");
    const { guards, error } = trace(showing, { command: { type: "Fly" }, faces: [] });
    expect(describeGuards(guards)).toBe("if? no · broken? threw");
    expect(error).toContain("Cannot read properties of undefined");
    expect(describeGuards([])).toBe("none");
  });

  /** Each leg as its arrows, and then `action: its events`. */
  function legsOf(machine) {
    const { legs } = tracer({ ...game, machine, phase: undefined }, setup)(start, {
      command: SKIP,
      faces: [],
    });
    const told = ({ name = "-", emitted }) =>
      [`${name}:`, ...emitted.map(({ type, index }) => type + index)].join(" ");
    return legs.map(({ arrows, actions }) => [arrows, ...actions.map(told)]);
  }

  test("gives each event to the action that emitted it, wherever that is written", () => {
    const actions = {
      say: emit((_, { type }) => ({ type })),
      count: assign({ count: 1 }),
      idle: () => {},
      several: enqueueActions(({ enqueue }) => {
        enqueue.emit({ type: "B" });
        enqueue({ type: "say", params: { type: "C" } });
        enqueue.emit({ type: "D" });
      }),
    };
    const machine = machineSetup({ actions }).createMachine({
      context: {},
      initial: "a",
      states: {
        a: { exit: emit({ type: "A" }), on: { Skip: { actions: ["count", "several"], target: "b" } } },
        b: { entry: "idle", always: { actions: emit({ type: "E" }), target: "c" } },
        c: {},
      },
    });
    expect(legsOf(machine)).toEqual([
      [[0], "-: A0", "count:", "several: B1 D3", "say: C2", "idle:"],
      [[1], "-: E4"],
    ]);
  });

  test("has one leg for what parallel states do at once, and ends with an action that throws", () => {
    const actions = { a: emit({ type: "A" }), broken: emit(({ no }) => no.such) };
    const machine = machineSetup({ actions }).createMachine({
      type: "parallel",
      states: {
        left: { on: { Skip: { actions: "a" } } },
        right: {
          initial: "one",
          states: { one: { on: { Skip: "two" } }, two: { always: { actions: "broken", target: "one" } } },
        },
      },
    });
    expect(legsOf(machine)).toEqual([
      [[0, 1], "a: A0"],
      [[], "broken:"],
    ]);
  });

  test("of a machine that never rests is cut short", () => {
    const loop = (target) => ({ always: { guard: () => true, target } });
    const machine = createMachine({
      options: { maxIterations: 200 },
      initial: "a",
      states: { a: { on: { Skip: "b" } }, b: loop("c"), c: loop("b") },
    });
    const { path, guards } = tracer({ ...game, machine, phase: undefined }, setup)(start, {
      command: SKIP,
      faces: [],
    });
    expect(path).toHaveLength(50);
    expect(guards).toHaveLength(50);
  });

  test("does not hide a wrong call", () => {
    expect(() => tracer(game, setup)(start, { command: ROLL })).toThrow(TypeError);
  });
});

describe("each arrow", () => {
  const machine = machineSetup({ guards: { isLate: () => false } }).createMachine({
    initial: "turn",
    on: { Quit: ".over" },
    states: {
      turn: {
        initial: "waiting",
        onDone: "over",
        states: {
          waiting: { on: { Roll: [{ guard: "isLate" }, { target: "moving" }] } },
          moving: { always: [{ guard: "isLate", target: "waiting" }, { target: "moved" }] },
          moved: { type: "final" },
        },
      },
      over: {},
    },
  });

  test("has its states by their dotted paths, its guard and its command", () => {
    expect(transitionsOfChart({ machine }).map(({ from, to, guard, on }) => [from, to, guard, on])).toEqual([
      [null, "over", null, "Quit"],
      ["turn", "over", null, expect.stringContaining("done")],
      ["turn.waiting", null, "isLate", "Roll"],
      ["turn.waiting", "turn.moving", null, "Roll"],
      ["turn.moving", "turn.waiting", "isLate", null],
      ["turn.moving", "turn.moved", null, null],
    ]);
  });

  test("has the keys that lead to where it is written", () => {
    expect(arrowPaths({ machine }).map((keys) => keys.join(" "))).toEqual([
      "on Quit",
      "states turn onDone",
      "states turn states waiting on Roll 0",
      "states turn states waiting on Roll 1",
      "states turn states moving always 0",
      "states turn states moving always 1",
    ]);
  });
});
