// What check and analyze say of a whole game, as a script or a person sees it.
import { expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { PIG } from "./sandbox.js";

const SMALL = "--rule goal=20";
const pigWith = (name, fields) =>
  box.write(name, `import pig from ${JSON.stringify(PIG)};\nexport default { ...pig, ${fields} };`);

test("check tells of a game that cannot end, a command that is not on offer and a transition that is never taken", () => {
  const guards = "rolledOne: () => true, nothingAtStake: () => false";
  const commands = `({ player }) => [{ type: player === 0 ? "Roll" : "Hold" }]`;
  pigWith(
    "stuck.mjs",
    `machine: pig.machine.provide({ guards: { ${guards} } }), commands: ${commands}, auto: undefined, properties: pig.properties.slice(0, 1)`,
  );
  const { status, ends, unoffered, coverage } = box.json("check stuck.mjs --exhaustive");
  expect([status, ends]).toEqual([
    0,
    {
      alwaysCan: false,
      moves: 0,
      view: expect.stringMatching(/^dicetrace view .* --at 0 --game stuck.mjs$/),
    },
  ]);
  expect(unoffered).toMatchObject({ command: { type: "Hold" }, moves: 1 });
  expect(coverage).toMatchObject({ transitions: 6, proven: true });
  expect(coverage.untaken[2]).toEqual({
    from: "deciding",
    to: "won",
    on: "Hold",
    guard: "reachesGoal",
    at: expect.stringMatching(/pig\.mjs:\d+$/),
  });

  const strict = box.run("check stuck.mjs --exhaustive --must-end");
  expect([strict.status, strict.stdout]).toEqual([
    1,
    expect.stringMatching(/FAILED {2}The game can never end[\s\S]*Hold is not on offer here/),
  ]);
});

test("a survivor is exit 1, with a game that shows the difference", { tags: "slow" }, () => {
  pigWith("weak.mjs", "properties: pig.properties.slice(0, 2)");
  const { status, ok, mutants } = box.json(`check weak.mjs --mutate ${SMALL} --runs 20 --seed 1`);
  expect([status, ok]).toEqual([1, false]);
  expect(mutants).toContainEqual({
    name: "rolledOne",
    change: "false",
    verdict: "survived",
    moves: 1,
    view: expect.stringContaining("--at 1"),
  });
  expect(mutants).toContainEqual({ name: "nothingAtStake", change: "true", verdict: "caught", by: null });
});

test("a game with a module has odds, a review and hints", () => {
  const { game, strategy, chance } = box.json([
    "analyze",
    PIG,
    ...SMALL.split(" "),
    "--where",
    "faces[0] === 1",
  ]);
  expect([game.winChances[0], strategy]).toEqual([expect.closeTo(0.6155585498, 9), ["best", "best"]]);
  expect(chance).toBeLessThan(1 - (5 / 6) ** 10);

  const { stderr } = box.run(
    ["play", PIG, ...`${SMALL} --faces 2 --out p.jsonl`.split(" ")],
    "roll\nhint\nhold\n",
  );
  expect(stderr).toMatch(/by chance to win\n {2}Roll +\d+\.\d+% +best\n {2}Hold/);
  const { start, decisions } = box.json(["review", "p.jsonl", "--game", PIG]);
  expect([start[0], decisions]).toEqual([
    expect.closeTo(0.6155585498, 9),
    [expect.objectContaining({ seq: 2, played: "Hold", best: "Roll" })],
  ]);
});

test("best play in a game that is too large is an error that says what to try", () => {
  const { status, stderr } = box.run(["play", PIG, ..."--auto --strategy best --max-states 100".split(" ")]);
  expect([status, stderr, box.files()]).toEqual([
    2,
    expect.stringMatching(/more than 100 states.*--rule goal=20/),
    [],
  ]);
});
