import fs from "node:fs";
import { auditImplementation } from "@dicetrace/testkit";
import { defineGame, readLog, snakesAndLadders, verify, yahtzee } from "dicetrace";
import { assertAgrees } from "dicetrace/testing";
import { describe, expect, test } from "vitest";
import { assign } from "xstate";
import ludo from "../../../examples/ludo/ludo.ts";
import { ludoWith, scoreWith, snakesWith, yahtzeeWith } from "../test/implementations.js";

/** With the settings of `assertAgrees`, which samples less than the command does. */
const audit = (game, implementation, options) =>
  auditImplementation(game, implementation, { quick: true, ...options });

function onlyDisagreement(...args) {
  const { disagreements } = audit(...args);
  expect(disagreements).toHaveLength(1);
  return disagreements[0];
}

/** The same implementation, with each of its answers passed through `change`. */
const changing = (implementation, change) => ({
  start(setup) {
    const session = implementation.start(setup);
    return { play: (move) => change(session.play(move), move) };
  },
});

describe("right code", () => {
  test.each([
    ["Snakes", snakesAndLadders, snakesWith(), ["chain", "overshoot", "win-by-ladder"]],
    ["Yahtzee", yahtzee, yahtzeeWith(), ["upper-bonus-at-63", "upper-ends-on-62", "tie"]],
    ["Ludo", ludo, ludoWith(), ["safe-square", "overshoot", "third-six", "blocked", "win"]],
  ])("%s passes, having met the edge cases", async (_name, game, implementation, names) => {
    const { cases } = await assertAgrees(game, implementation);
    for (const name of names) expect(cases[name], name).toBeGreaterThan(0);
  });

  test("it may change whatever it is given, and answer with typed arrays", () => {
    const vandal = {
      start(setup) {
        const session = snakesWith().start(structuredClone(setup));
        setup.board.jumps.length = 0;
        setup.players = [];
        return {
          play(move) {
            const { positions } = session.play(move);
            move.faces[0] = 99;
            move.command.type = "Gone";
            return { positions: Int16Array.from(positions) };
          },
        };
      },
    };
    const undisturbed = audit(snakesAndLadders, snakesWith(), { runs: 5 });
    expect(undisturbed.disagreements).toEqual([]);
    expect(audit(snakesAndLadders, vandal, { runs: 5 })).toEqual(undisturbed);
  });
});

describe("what varies", () => {
  function setupsSeen(implementation, options) {
    const seen = [];
    const { disagreements, notes } = audit(snakesAndLadders, implementation(seen), { runs: 20, ...options });
    expect(disagreements).toEqual([]);
    return { seen, notes };
  }
  const readingAll = (seen) => ({
    start(setup) {
      seen.push(structuredClone(setup));
      return snakesWith(setup.rules.finish === "any" && "passing the end wins").start(setup);
    },
  });
  const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

  test("boards and players do, but house rules are as they were given", () => {
    const { seen } = setupsSeen(readingAll, { setup: { rules: { finish: "any" } } });
    expect(distinct(seen.map(({ board }) => board))).toBeGreaterThan(10);
    expect(distinct(seen.map(({ players }) => players.length))).toBeGreaterThan(1);
    expect(distinct(seen.map(({ rules }) => rules))).toBe(1);
    expect(seen[0].rules).toMatchObject({ finish: "any", chain: true, dice: 1 });
  });

  test("what the code never reads does not, and a note says so", () => {
    const builtIn = () => ({
      start: ({ board: { jumps } }) =>
        snakesWith().start({ board: { size: 100, jumps }, players: ["a", "b"] }),
    });
    expect(setupsSeen(builtIn).notes).toEqual([
      "The players did not vary, since your code never reads setup.players.",
      "The board did not vary, since your code never reads setup.board.size.",
    ]);
  });
});

describe("the bugs of public programs", () => {
  // A board can be made on which each of these shows at once, but for a second roll, which needs a second move.
  test.each([
    ["no chains", "chain", 1],
    ["chains stop after two", "chain", 1],
    ["snakes are ignored", "snake", 1],
    ["snakes run backwards", "move", 1],
    ["no jumps", "ladder", 1],
    ["a ladder does not win", "win", 1],
    ["passing the end wins", "exact-finish", 1],
    ["it runs on past the end", "exact-finish", 1],
    ["an overshoot is rolled again", "move", 2],
    ["the round goes on", "win", 1],
    ["it never ends", "win", 1],
    ["turns follow the alphabet", "move", 1],
  ])("Snakes: %s", (bug, rule, moves) => {
    const { kind, failure, log } = onlyDisagreement(snakesAndLadders, snakesWith(bug));
    expect({ kind, rule: failure.rule, moves: log.moves.length }).toEqual({ kind: "rule", rule, moves });
    expect(verify(snakesAndLadders, log).ok).toBe(true);
  });

  test("Snakes: a throw after the win is a finding, with its line", () => {
    const { kind, failure, log } = onlyDisagreement(snakesAndLadders, snakesWith("it throws after the win"));
    expect(kind).toBe("crash");
    expect(failure.message).toMatch(/play threw: no next player\n.*implementations\.js:\d+/);
    expect(log.moves.at(-1).events.at(-1).type).toBe("Won");
  });

  test.each([
    ["1 3 4 5 6 is large", "straight"],
    ["the bonus needs 64", "upper-bonus"],
    ["a tie names one winner", "win"],
  ])("Yahtzee: %s", (bug, rule) => {
    expect(onlyDisagreement(yahtzee, yahtzeeWith(bug), { shorten: false }).failure.rule).toBe(rule);
  });

  test.each([
    ["unsafe", "safe-square"],
    ["six home", "exact-home"],
    ["inexact", "exact-home"],
  ])("Ludo: %s", (bug, rule) => {
    expect(onlyDisagreement(ludo, ludoWith(bug), { shorten: false }).failure.rule).toBe(rule);
  });

  test("Ludo: a third six is shown by three rolls and two moves", () => {
    const { failure, log } = onlyDisagreement(ludo, ludoWith("third six"));
    expect(failure.rule).toBe("three-sixes");
    expect(log.moves.map(({ faces }) => faces)).toEqual([[6], [], [6], [], [6]]);
  });

  test("Ludo: a deep game is shortened", { tags: "slow" }, () => {
    // The token must enter and reach 51 or more, which takes ten rolls and their moves. The other player's turns are between.
    const setup = { players: 2, rules: { tokens: 1 } };
    expect(onlyDisagreement(ludo, ludoWith("inexact"), { setup }).log.moves.length).toBeLessThanOrEqual(26);
  });
});

describe("score", () => {
  test.each([
    // Three faces in a row, a fourth next to them, and one of the middle two doubled: 3 runs × 2 × 60 orders.
    ["a pair breaks the run", "small-straight", 360, 30, 0],
    // Four or more faces: 3,600 + 720 rolls, of which 1,200 hold a run.
    ["a gap counts as a run", "small-straight", 3120, 0, 30],
    ["only the three are summed", "three-of-a-kind", 1656, 5, 3],
    // Exactly four alike: the 156 of four of a kind, less the 6 of five.
    ["any two faces are a full house", "full-house", 150, 0, 25],
    ["1 3 4 5 6 is large", "large-straight", 120, 0, 40],
  ])("%s is told once, with its count", (bug, box, hands, expected, got) => {
    const { wrongScore } = onlyDisagreement(yahtzee, { score: scoreWith(bug) });
    expect(wrongScore).toMatchObject({ box, hands, expected, got });
  });

  test("one order of one hand is enough, and so is a throw or a missing return", () => {
    function score(dice, box) {
      if (box === "chance" && dice.join("") === "61524") return 0;
      if (box === "yahtzee" && dice[0] === 6) throw new Error("out of range");
      return box === "full-house" ? scoreWith()(dice, box) || undefined : scoreWith()(dice, box);
    }
    const { disagreements } = audit(yahtzee, { score });
    expect(disagreements.map(({ kind, wrongScore: { box, hands } }) => [kind, box, hands])).toEqual([
      ["rule", "full-house", 7776 - 300],
      ["crash", "yahtzee", 6 ** 4],
      ["rule", "chance", 1],
    ]);
  });

  test("a box that it lacks is named, and a variant is held to its own points", () => {
    const adjust = assign(({ context }) => ({ points: context.points * 2 }));
    const doubled = defineGame({ ...yahtzee, machine: yahtzee.machine.provide({ actions: { adjust } }) });
    const score = (dice, box) => (box === "chance" ? undefined : 2 * scoreWith()(dice, box));
    const { disagreements, notes } = audit(doubled, { score });
    expect(disagreements).toEqual([]);
    expect(notes.join(" ")).toMatch(/in 12 boxes.* undefined for chance/);
  });
});

test.each([
  [{}, /an object with a function start/],
  [{ start: 5 }, /an object with a function start/],
  [{ start: () => ({}) }, /start must return an object with a function play/],
  [changing(snakesWith(), () => {}), /nothing to compare at move 1/],
  [changing(snakesWith(), () => ({})), /nothing to compare/],
  [changing(snakesWith(), () => ({ positions: undefined })), /nothing to compare/],
  [changing(snakesWith(), ({ positions }) => positions), /nothing to compare/],
  [
    changing(snakesWith(), ({ positions }) => ({ position: positions })),
    /"position".*Did you mean.*positions/,
  ],
  [
    changing(snakesWith(), ({ over }) => ({ over, positions: undefined })),
    /positions should be .*, not nothing/,
  ],
  [{ score: () => 0 }, /Snakes and Ladders has no boxes/],
])("what cannot be compared is never a pass (%#)", (implementation, message) => {
  expect(() => assertAgrees(snakesAndLadders, implementation)).toThrow(message);
});

test("a score that knows no box is an error", () => {
  expect(() => assertAgrees(yahtzee, { score() {} })).toThrow(/undefined for every box/);
});

describe("assertAgrees", () => {
  const later = (implementation) => ({
    start: async (setup) => changing(implementation, async (answer) => answer).start(setup),
  });

  function messageOf(call) {
    try {
      call();
    } catch (error) {
      return error.message;
    }
  }

  test("throws at once, and leaves a log whose failure has both sides", () => {
    const message = messageOf(() => assertAgrees(snakesAndLadders, snakesWith("passing the end wins")));
    expect(message).toContain("rule exact-finish:");
    const [, path] = /view "(.*)" --at 1/.exec(message);
    const { size } = readLog(fs.readFileSync(path, "utf8")).header.setup.board;
    const [rules, yours] = JSON.parse(fs.readFileSync(`${path}.failure`, "utf8")).failure.sides;
    expect(rules.lines).toEqual(["positions: [0,0]", "over: false"]);
    expect(yours.lines).toEqual([`positions: [${size},0]`, "over: true"]);
  });

  test("waits for async code, and finds the same", async () => {
    const firstLines = (message) => message.split("View it")[0];
    const sync = messageOf(() => assertAgrees(snakesAndLadders, snakesWith("no chains")));
    await expect(assertAgrees(snakesAndLadders, later(snakesWith("no chains")))).rejects.toThrow(
      firstLines(sync),
    );
    await expect(assertAgrees(snakesAndLadders, later(snakesWith()), { runs: 5 })).resolves.toMatchObject({
      games: 6,
    });
    const score = async (_dice, box) => (box === "chance" ? Promise.reject(new Error("no")) : undefined);
    await expect(assertAgrees(yahtzee, { score })).rejects.toThrow(/chance is wrong for 7,776 .* threw: no/);
  });
});
