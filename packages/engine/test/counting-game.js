import { emit, setup } from "xstate";
import { resolveSetup } from "../src/index.ts";

/** A small game for testing the engine: roll two dice, then add them or skip. The first to 10 wins. */
export function countingGame(overrides = {}) {
  const total = ({ state }) => state.points[state.player] + state.showing;
  const machine = setup({
    guards: { reachesTen: ({ event }) => total(event) >= 10 },
    actions: {
      roll: emit(({ event }) => ({
        type: "Rolled",
        player: event.state.player,
        dice: event.faces,
        rule: "roll",
      })),
      add: emit(({ event }) => ({
        type: "Added",
        player: event.state.player,
        points: event.state.showing,
        rule: "add",
      })),
      pass: emit(({ event: { state } }) => ({
        type: "TurnPassed",
        player: (state.player + 1) % state.points.length,
        rule: "add",
      })),
      win: emit(({ event }) => ({ type: "Won", players: [event.state.player], rule: "win" })),
      refuse: emit({ type: "Refused", rule: "roll", message: "roll first." }),
    },
  }).createMachine({
    id: "counting",
    initial: "empty",
    states: {
      empty: { on: { Roll: { actions: "roll", target: "showing" }, Add: { actions: "refuse" } } },
      showing: {
        on: {
          Add: [
            { guard: "reachesTen", actions: ["add", "win"], target: "won" },
            { actions: "add", target: "passing" },
          ],
          Skip: { target: "passing" },
        },
      },
      passing: { always: { actions: "pass", target: "empty" } },
      won: { type: "final" },
    },
  });
  return {
    id: "counting",
    title: "Counting",
    rulesVersion: 1,
    rules: { roll: "Roll two dice.", add: "Add them or skip." },
    machine,
    phase: (state) => (state.showing ? "showing" : "empty"),
    initial: ({ players }) => ({ points: players.map(() => 0), showing: 0 }),
    evolve(state, event) {
      if (event.type === "Rolled") state.showing = event.dice[0] + event.dice[1];
      if (event.type === "Added") state.points[event.player] += event.points;
      if (event.type === "TurnPassed") state.showing = 0;
    },
    dice: ({ type }) => ({ count: type === "Roll" ? 2 : 0, sides: 4 }),
    commands: (state) => (state.showing ? [{ type: "Add" }, { type: "Skip" }] : [{ type: "Roll" }]),
    scores: (state) => state.points,
    ...overrides,
  };
}

export const ROLL = { type: "Roll" };
export const ADD = { type: "Add" };
export const SKIP = { type: "Skip" };

export const annAndBo = (game) => resolveSetup(game, { players: ["Ann", "Bo"] });
