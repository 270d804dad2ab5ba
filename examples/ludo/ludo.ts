// Ludo: bring your tokens out with a six, take them round the board, and get them all home first.
import { HOME, YARD } from "./board.ts";
import { cases } from "./cases.ts";
import { describe, label, parse, prompt } from "./describe.ts";
import { draw } from "./draw.ts";
import { machine } from "./machine.ts";
import { properties } from "./properties.ts";
import { rulebook } from "./rules.ts";
import { auto } from "./strategy.ts";

const between = (least: number, most: number) => (value: unknown) =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;

export default rulebook.defineGame({
  id: "ludo",
  title: "Ludo",
  rulesVersion: 1,
  players: { min: 2, max: 4 },

  initial: ({ players, rules }) => ({
    tokens: players.map(() => Array.from({ length: rules.tokens }, () => YARD)),
    rolls: [],
    movable: [],
  }),
  evolve(state, event) {
    if (event.type === "Rolled") state.rolls.push(...event.dice);
    if (event.type === "Offered") state.movable = event.tokens;
    if (event.type === "Moved") {
      state.tokens[event.player][event.token] = event.to;
      state.movable = [];
    }
    if (event.type === "Captured") state.tokens[event.player][event.token] = YARD;
    if (event.type === "TurnPassed") state.rolls = [];
  },
  shapes({ players, rules }) {
    const player = between(0, players.length - 1);
    const token = between(0, rules.tokens - 1);
    const place = between(YARD, HOME);
    return {
      commands: { Roll: {}, Move: { token } },
      events: {
        Offered: { player, tokens: (value) => Array.isArray(value) && value.every(token) },
        Overshot: { player, token },
        Blocked: { player, token },
        Spared: { player, token },
        Stuck: { player },
        Forfeited: { player },
        Moved: { player, token, from: place, to: place },
        Captured: { player, token, by: player },
      },
    };
  },

  machine,
  phase: ({ movable }) => (movable.length > 0 ? "choosing" : "rolling"),
  dice: (command) => ({ count: command.type === "Roll" ? 1 : 0, sides: 6 }),
  commands: ({ movable }) =>
    movable.length > 0 ? movable.map((token) => ({ type: "Move", token })) : [{ type: "Roll" }],
  auto,
  // A player's score is how many of their tokens are home.
  scores: ({ tokens }) => tokens.map((places) => places.filter((place) => place === HOME).length),

  label,
  describe,
  draw,
  prompt,
  parse,
  properties,
  cases,
});
