import { defineGame, play, verify } from "dicetrace";
import { conformance, given } from "dicetrace/testing";
import { describe, expect, test } from "vitest";
import ludo from "./ludo.ts";
import { LudoModel } from "./test/model.js";

const ROLL = { type: "Roll" };
const move = (token) => ({ type: "Move", token });

/** Two players, whose first tokens stand on these places. The second player's place p is the first's p + 26. */
function withTokens(first, second = [], rules = {}) {
  const filled = (places) => [...places, -1, -1, -1, -1].slice(0, 4);
  return given(ludo, { rules }, { tokens: [filled(first), filled(second)] });
}

describe("the rules", () => {
  test("only a six takes a token out, and it earns another roll", () => {
    withTokens([]).when(ROLL, [5]).thenState({ movable: [], player: 1 });
    withTokens([9]).when(ROLL, [5]).when(move(1)).thenRefused("enter");
    withTokens([])
      .when(ROLL, [6])
      .when(move(2))
      .thenEvents([{ type: "Moved", player: 0, token: 2, from: -1, to: 0, rule: "enter" }]);
  });

  test("landing on an opponent captures it, but not on a star", () => {
    withTokens([27], [4])
      .when(ROLL, [3])
      .when(move(0))
      .thenEvents([
        { type: "Moved", player: 0, token: 0, from: 27, to: 30, rule: "move" },
        { type: "Captured", player: 1, token: 0, by: 0, rule: "capture" },
        { type: "TurnPassed", player: 1 },
      ]);
    withTokens([31], [8])
      .when(ROLL, [3])
      .when(move(0))
      .thenState({
        tokens: [
          [34, -1, -1, -1],
          [8, -1, -1, -1],
        ],
      });
  });

  test("a block can be reached, but neither landed on nor passed", () => {
    const behindBlock = withTokens([27, 2], [4, 4]);
    behindBlock.when(ROLL, [2]).thenState({ movable: [0, 1] });
    behindBlock.when(ROLL, [3]).thenState({ movable: [1] });
    behindBlock.when(ROLL, [4]).when(move(0)).thenRefused("block");
  });

  test("home needs the exact roll, and the last token there wins", () => {
    withTokens([53, 2]).when(ROLL, [4]).when(move(0)).thenRefused("exact-home");
    withTokens([53, 56, 56, 56]).when(ROLL, [6]).thenState({ movable: [], player: 0 });
    withTokens([53, 56, 56, 56])
      .when(ROLL, [3])
      .when(move(0))
      .thenState({ over: true, winners: [0] });
  });

  test("a third six ends the turn, and the first two stand", () => {
    const twoSixes = withTokens([]).when(ROLL, [6]).when(move(0)).when(ROLL, [6]).when(move(0));
    twoSixes.when(ROLL, [6]).thenEvents([
      { type: "Rolled", player: 0, dice: [6] },
      { type: "Forfeited", player: 0, rule: "three-sixes" },
      { type: "TurnPassed", player: 1 },
    ]);
  });

  test.each([1, 5])("%i players are refused", (players) => {
    expect(() => play(ludo, { setup: { players } })).toThrow(/2 to 4/);
  });

  test("a token is typed by its number, from 1", () => {
    const rolled = withTokens([5, 9]).when("", [2]);
    rolled.when("2").thenEvents([
      { type: "Moved", player: 0, token: 1, from: 9, to: 11 },
      { type: "TurnPassed", player: 1 },
    ]);
    rolled.when("5").thenRefused("move", /from 1 to 4/);
  });
});

/** Takes each of the commands on offer in turn, which plays worse than `auto` and so meets more. */
function anyCommand() {
  let turn = 0;
  return (state, setup) => {
    const commands = ludo.commands(state, setup);
    return commands[turn++ % commands.length];
  };
}

test.each([
  { players: 2 },
  { players: 3 },
  { players: 4 },
  { players: 4, rules: { blocks: false, safe: "none", tokens: 3 } },
  { players: 3, rules: { entry: "one-or-six", safe: "starts", finish: "any", tokens: 2 } },
  { players: 2, rules: { tokens: 1 } },
])("whole games agree with an independent model: %j", (setup) => {
  for (const seed of [1, 2]) {
    const log = play(ludo, { setup, seed, strategy: anyCommand() });
    const model = new LudoModel(log.header.setup);
    const modelled = log.moves.map((each) => JSON.stringify(model.play(each)));
    const played = [];
    const record = ({ after: { tokens, player, winners, movable } }) =>
      played.push(JSON.stringify({ tokens, player, winners, movable })) > 0;
    const properties = [{ name: "recorded", holds: record }, ...ludo.properties];
    expect(verify(ludo, log, { properties }).ok).toBe(true);
    expect(played).toEqual(modelled);
    expect(model.winners).toHaveLength(1);
  }
});

test("Ludo keeps all that the engine relies on", () => {
  expect(conformance(ludo, { runs: 3 })).toContain("some generated game ends");
});

const die = ({ event }) => event.faces[0] ?? event.state.rolls.at(-1);
const { overshoots } = ludo.machine.implementations.guards;

test.each([
  ["onSafeSquare", () => false, "nobody is captured on a safe square"],
  ["overshoots", () => false, "home needs the exact roll"],
  ["overshoots", (now) => die(now) !== 6 && overshoots(now), "home needs the exact roll"],
  ["thirdSix", () => false, "a third six is not played"],
  ["heldInYard", () => false, "a token enters only on a six, at its start square"],
  ["blocked", () => false, "no token lands on or passes a block"],
  ["captures", () => false, "landing on an opponent captures it"],
  ["rollsAgain", () => false, "a six earns another roll, and any other roll ends the turn"],
  ["canMove", () => false, "the tokens on offer are those that can move"],
  ["wins", () => false, "a player wins as soon as every token is home, and not before"],
])("a wrong %s (%#) breaks the property that states its rule", (guard, wrong, name) => {
  const broken = defineGame({ ...ludo, machine: ludo.machine.provide({ guards: { [guard]: wrong } }) });
  const properties = ludo.properties.filter((property) => property.name === name);
  const breaks = (seed) => {
    const log = play(broken, { seed, setup: { players: 4 }, strategy: anyCommand(), maxMoves: 1000 });
    return !verify(broken, log, { properties }).ok;
  };
  expect(properties).toHaveLength(1);
  expect([1, 2, 3, 4, 5, 6].some(breaks)).toBe(true);
});

test("auto captures before it enters, and enters before it runs", () => {
  const choice = (tokens) => ludo.auto({ player: 0, tokens, rolls: [6], movable: [0, 1, 2] }, SETUP).token;
  expect(choice([[40, -1, 24], [4]])).toBe(2);
  expect(choice([[40, -1, 24], [5]])).toBe(1);
});

const SETUP = play(ludo, { setup: { players: ["<Ann> & co", "Bo"] }, maxMoves: 0 }).header.setup;

test("the drawing shows each token in its cell, and a name as text", () => {
  const state = { player: 0, over: false, winners: [], rolls: [], movable: [] };
  const svg = ludo.draw(
    {
      ...state,
      tokens: [
        [0, 50, 51],
        [0, 11],
      ],
    },
    SETUP,
  );
  const cells = [...svg.matchAll(/translate\(([\d.]+) ([\d.]+)\) scale/g)].map(([, x, y]) =>
    [x, y].map((middle) => middle / 40 - 0.5).join(),
  );
  expect(cells).toEqual(["1,6", "0,7", "1,7", "13,8", "7,14"]);
  expect(svg).toContain(">&#60;Ann&#62; &#38; co<");
});
