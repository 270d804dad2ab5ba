import { describeEvent, resolveSetup, shapeErrors } from "@dicetrace/engine";
import { expect, test } from "vitest";
import { journeyOf } from "./events.ts";
import { snakesAndLadders as game } from "./game.ts";

const setup = resolveSetup(game, { players: ["Ann", "Bo"], board: "small" });

const EVENTS = [
  [{ type: "Moved", player: 0, from: 0, to: 3 }, "Ann moved from 0 to 3"],
  [{ type: "Climbed", player: 0, from: 3, to: 16 }, "Ann climbed a ladder from 3 to 16"],
  [{ type: "Bitten", player: 1, from: 30, to: 4 }, "Bo was bitten by a snake and slid from 30 to 4"],
  [{ type: "Bounced", player: 1, from: 36, to: 33 }, "Bo bounced back from 36 to 33"],
  [
    { type: "Cancelled", player: 1, from: 12, to: 0 },
    "Bo lost the turn to a third six and went back from 12 to 0",
  ],
  [{ type: "Stayed", player: 1, at: 34 }, "Bo could not move and stayed on 34"],
  [{ type: "Captured", player: 1, by: 0, from: 5, to: 0 }, "Bo was captured by Ann and sent from 5 to 0"],
  [{ type: "Finished", player: 1, rank: 2 }, "Bo finished in place 2"],
];

test.each(EVENTS)("%j is told, and is impossible with any number out of range", (event, sentence) => {
  const shapeError = shapeErrors(game, setup).event;
  expect(describeEvent(game, event, setup)).toEqual(sentence);
  expect(shapeError(event)).toBeUndefined();
  for (const field of Object.keys(event).slice(1))
    expect(shapeError({ ...event, [field]: 37 })).toContain(`"${field}"`);
});

test("a move's line goes from where the token stood to where it rests", () => {
  const rolled = { type: "Rolled", player: 0, dice: [1, 2] };
  const won = { type: "Won", players: [0] };
  expect(game.lines({ events: [rolled, EVENTS[0][0], EVENTS[1][0], won] }, setup)).toEqual([
    "Ann rolled a 3 and moved from 0 to 16",
    "Ann wins the game",
  ]);
  expect(journeyOf([rolled, EVENTS[5][0]])).toEqual({ from: 34, to: 34 });
  expect(journeyOf([rolled])).toBeUndefined();
});

test("every edge case has a sentence, and names the house rule that it needs", () => {
  for (const { sentence } of Object.values(game.cases)) expect(sentence).toMatch(/^[A-Z].+\.$/);
  const needs = Object.entries(game.cases).filter(([, each]) => each.needs);
  expect(Object.fromEntries(needs.map(([name, each]) => [name, each.needs]))).toEqual({
    bounce: { finish: "bounce" },
    "bounce-onto-snake": { finish: "bounce" },
    capture: { capture: true },
    "third-six": { six: "third-cancels" },
    "held-at-start": { entry: [6] },
  });
});
