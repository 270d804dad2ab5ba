import { describe, expect, test } from "vitest";
import { ADD, countingGame, ROLL } from "../../engine/test/counting-game.js";
import { failureDetails, History, play, Verifier, verify } from "./index.ts";

const game = countingGame();
const log = play(game, {
  setup: { players: ["Ann", "Bo"] },
  commands: [ROLL, ADD, ROLL, ADD],
  faces: [1, 2, 4, 4],
});
const withGuard = (reachesTen) => ({ ...game, machine: game.machine.provide({ guards: { reachesTen } }) });

function verifierAfter(rules, properties) {
  const verifier = new Verifier(rules, log, properties);
  for (const move of log.moves) verifier.add(move);
  return verifier;
}

test("a log that no longer agrees is shown with its move, its state, the guards and both lists of events", () => {
  const [failure] = verifierAfter(withGuard(({ event }) => event.state.showing >= 8)).failures;
  expect(failure).toMatchObject({ kind: "rule", seq: 4, rule: "win" });
  const labelled = { ...game, label: (_command, { showing }) => `Add ${showing}` };
  expect(failureDetails(labelled, log.header.setup, failure)).toEqual([
    "move: Add 8",
    'state before: {"player":1,"over":false,"winners":[],"points":[3,0],"showing":8}',
    "guards asked: reachesTen? yes",
    "The log has:",
    "  Added player=1 points=8  [add]",
    "  Ann is next  [add]",
    "The rules give:",
    "  Added player=1 points=8  [add]",
    "  Bo wins the game  [win]",
  ]);
});

describe("properties", () => {
  const below = (limit) => ({
    name: `below ${limit}`,
    holds: ({ after }) => after.showing < limit,
    explain: ({ after }) => `It shows ${after.showing}.`,
  });

  test("each fail once, and the verdict stops at the first", () => {
    const { failures, verdict } = verifierAfter(game, [below(8), below(3), below(9)]);
    expect(failures).toMatchObject([
      { kind: "property", seq: 1, rule: "below 3", explanation: "It shows 3.", attempt: { faces: [1, 2] } },
      { kind: "property", seq: 3, rule: "below 8", explanation: "It shows 8." },
    ]);
    expect(verdict).toMatchObject({ ok: false, moves: 0, fault: { line: 2, seq: 1, rule: "below 3" } });
  });

  test("that throw, or whose explain does, are given their line", () => {
    const broken = ({ after }) => after.no.such;
    const [{ message, explanation }] = verifierAfter(game, [
      { name: "any", holds: broken, explain: broken },
    ]).failures;
    expect(message).toMatch(/^the property "any" threw "Cannot read .*" \(.*verify.test.js:\d+\)\.$/);
    expect(explanation).toMatch(/^Its explain function threw /);
  });

  test("cannot alter the move for one another", () => {
    const meddling = {
      name: "meddling",
      holds(move) {
        Reflect.set(move, "seq", 0);
        return true;
      },
    };
    const numbered = { name: "numbered", holds: ({ seq }) => seq > 0 };
    expect(verify(game, log, { properties: [meddling, numbered] }).ok).toBe(true);
  });

  test("cannot alter the history for one another", () => {
    const meddling = { name: "meddling", holds: ({ history }) => history.fill(history[0], 1, -1) };
    const inOrder = {
      name: "in order",
      holds: ({ history }) => history.every(({ seq }, index) => seq === index + 1),
    };
    expect(verify(game, log, { properties: [meddling, inOrder] }).ok).toBe(true);
  });
});

test.each([
  ["writing in the middle", (list) => list.fill(0, 600, 601)],
  ["deleting", (list) => delete list[600]],
  ["cutting", (list) => list.splice(600, 1, 0)],
])("a long history survives %s", (_, meddle) => {
  const history = new History();
  const moves = Array.from({ length: 1200 }, (_, index) => index + 1);
  for (const move of moves) history.add(move);
  const lent = history.view();
  meddle(lent);
  expect(lent[600]).not.toBe(601);
  expect([...history.view()]).toEqual(moves);
});

test("a guard that throws is a failure at its move for a viewer, and an error for verify", () => {
  const throwing = withGuard(({ event }) => event.no.such);
  expect(verifierAfter(throwing).failures).toMatchObject([
    { kind: "throw", seq: 2, attempt: { command: ADD }, before: { showing: 3 } },
  ]);
  expect(() => verify(throwing, log)).toThrow(
    /the machine of Counting failed on Add[\s\S]*verify.test.js:\d+/,
  );
});

test("a faulty game is refused even where its log has no move", () => {
  expect(() => verify({ ...game, evolve: async () => {} }, { ...log, moves: [] })).toThrow("is async");
});

test("a property that returns a list with a false in it has not held", () => {
  const properties = [{ name: "any", holds: ({ faces }) => faces.map((face) => face > 1) }];
  expect(verify(game, log, { properties }).fault.message).toBe(
    'the property "any" returned [false,true], not true.',
  );
});
