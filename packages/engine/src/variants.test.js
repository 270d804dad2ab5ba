import { describe, expect, test } from "vitest";
import { ADD, annAndBo, countingGame } from "../test/counting-game.js";
import { Decider } from "./decider.ts";
import { defineGame } from "./define.ts";
import { outlookOf } from "./match.ts";
import { shapeErrors, wholeNumber } from "./shapes.ts";
import { initialState } from "./state.ts";
import {
  assumptionsOf,
  baseOf,
  hasBuiltInEvolve,
  hasBuiltInMachine,
  inherits,
  isAllBuiltIn,
  isBuiltInProperty,
  ownProperties,
  partsOf,
  REDUCER,
  withParts,
} from "./variants.ts";

const property = { name: "any", holds: () => true };
const plain = defineGame(
  countingGame({
    properties: [property],
    outlook: () => ({ hopeless: "no way.", warnings: [], stuck: () => true }),
    shapes: () => ({
      commands: { Add: { times: (times) => times === undefined } },
      events: { Added: { points: wholeNumber(2, 8) } },
    }),
  }),
);
const base = withParts(plain, { underAnyRules: { board: "drawn" }, underOwnRules: { odds: "exact" } });
const setup = annAndBo(base);
const renamed = { ...base, id: "renamed", title: "Renamed" };
const variant = { ...base, machine: base.machine.provide({}) };

describe("a copy that changes no rule", () => {
  test("loses nothing", () => {
    expect(partsOf(renamed)).toEqual({ board: "drawn", odds: "exact" });
    expect(baseOf(renamed).id).toBe("counting");
    expect(ownProperties(renamed)).toEqual([property]);
    expect(outlookOf(renamed, setup).hopeless).toBe("no way.");
    expect(shapeErrors(renamed, setup).event({ type: "Missed" })).toBe('this game has no event "Missed"');
  });
});

describe("a variant", () => {
  test.each(["machine", "evolve", "initial", "phase", "dice", "commands", "scores"])(
    "with another %s keeps only what holds under any rules",
    (field) => expect(partsOf({ ...base, [field]: () => {} })).toEqual({ board: "drawn" }),
  );

  test("is held to properties only if it gives its own", () => {
    expect(ownProperties(variant)).toEqual([]);
    expect(ownProperties({ ...variant, properties: [...base.properties] })).toEqual([property]);
    expect(ownProperties({ ...variant, properties: undefined })).toEqual([]);
    expect(inherits({ ...variant, outlook: undefined }, "outlook")).toBe(false);
    expect(ownProperties({ ...base, evolve() {} })).toEqual([]);
    expect(ownProperties({ ...base, scores() {} })).toEqual([property]);
  });

  test("of an outside game, or of another variant, inherits too", () => {
    const withOtherMachine = (game) => defineGame({ ...game, machine: game.machine.provide({}) });
    const restated = defineGame({ ...variant, properties: [property] });
    expect(ownProperties(restated)).toEqual([property]);
    expect(ownProperties(withOtherMachine(restated))).toEqual([]);
    expect(ownProperties(withOtherMachine(plain))).toEqual([]);
    expect(ownProperties(countingGame({ properties: [property] }))).toEqual([property]);
  });

  test("is not told which of its base's games can end, even of the same setup", () => {
    expect(outlookOf(base, setup).hopeless).toBe("no way.");
    expect(outlookOf(variant, setup).hopeless).toBeUndefined();
    expect(outlookOf({ ...base, dice() {} }, setup).hopeless).toBeUndefined();
  });

  test("may have commands and events that its base has not", () => {
    const { command, event } = shapeErrors(variant, setup);
    expect(event({ type: "Missed" })).toBeUndefined();
    expect(event({ type: "Added", points: 99 })).toBeUndefined();
    expect(event({ type: "TurnPassed", player: 9 })).toContain("cannot have 9");
    expect(command({ type: "Fly" })).toBeUndefined();
    expect(command({ type: "Add", times: 2 })).toContain("cannot have 2");
  });

  test("is not overruled in silence by its base's phase", () => {
    const neverPasses = { ...base, machine: base.machine.provide({ actions: { pass: () => {} } }) };
    const showing = { ...initialState(base, setup), showing: 3 };
    expect(() => new Decider(neverPasses, setup).play(showing, ADD, [], 1)).toThrow(
      "comes to rest in empty, but its phase function says showing. A variant that changes the course of a turn needs a phase of its own.",
    );
    const outside = { ...plain, machine: neverPasses.machine };
    expect(new Decider(outside, setup).play(showing, ADD, [], 1).after.points).toEqual([3, 0]);
    const ownPhase = { ...neverPasses, phase: () => "showing" };
    expect(new Decider(ownPhase, setup).play(showing, ADD, [], 1).after.points).toEqual([3, 0]);
  });
});

test("only a built-in game's own code is trusted", () => {
  expect(partsOf(plain)).toEqual({});
  expect(baseOf(plain)).toBe(plain);
  expect([variant, plain, { ...base, evolve() {} }].map(hasBuiltInEvolve)).toEqual([true, false, false]);
  expect(isBuiltInProperty(variant, property)).toBe(true);
  expect(isBuiltInProperty(variant, { ...property })).toBe(false);
  expect(isBuiltInProperty(plain, property)).toBe(false);
  expect(isBuiltInProperty(withParts(countingGame(), {}), property)).toBe(false);
});

test.each([
  ["a renamed copy", renamed, base.properties, true],
  ["a user's game", plain, [], false],
  ["other rules", variant, [], false],
  ["other edge cases", { ...base, cases: {} }, [], false],
  ["another automatic player", { ...base, auto: () => ADD }, [], false],
  ["one more property", base, [...base.properties, { ...property }], false],
])("code is trusted as built in only if all of it is: %s", (_, game, properties, isTrusted) => {
  expect(isAllBuiltIn(game, properties)).toBe(isTrusted);
});

test("only a built-in game and its plain copies have a built-in machine", () => {
  expect([base, renamed, variant, plain].map(hasBuiltInMachine)).toEqual([true, true, false, false]);
});

test("merged orders of keys, and Math.random as a die, are stated as assumptions", () => {
  expect(assumptionsOf(plain, false)).toEqual([]);
  expect(assumptionsOf({ machine: { [REDUCER]: { mathRandom: 8 } } }, true)).toEqual([
    expect.stringContaining("the order of a state's keys"),
    expect.stringContaining("a die with 8 sides"),
  ]);
});
