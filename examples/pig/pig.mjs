// Pig: roll as often as you dare, and hold to bank the points. A 1 loses the turn's points.
import { defineGame } from "dicetrace";
import { emit, setup } from "xstate";

/**
 * @typedef {import("dicetrace").State & { banked: number[], atStake: number }} State
 * @typedef {{ type: "Roll" | "Hold" }} Command
 * @typedef {{ type: "Added" | "Lost" | "Banked", player: number, points: number, rule?: string }} Points
 * @typedef {import("dicetrace").CommonEvent | Points} Event
 * @typedef {import("dicetrace").MachineInput<State, Command>} Input
 */

/** @type {(type: Points["type"], input: Input, points: number, rule: string) => Event} */
const points = (type, { state }, points, rule) => ({ type, player: state.player, points, rule });

const machine = setup({
  types: {
    events: /** @type {Input} */ ({}),
    emitted: /** @type {Event | import("dicetrace").Refusal} */ ({}),
  },
  guards: {
    rolledOne: ({ event }) => event.faces[0] === 1,
    nothingAtStake: ({ event }) => event.state.atStake === 0,
    reachesGoal: ({ event: { state, setup } }) =>
      state.banked[state.player] + state.atStake >= Number(setup.rules.goal),
  },
  actions: {
    roll: emit(({ event }) => ({
      type: "Rolled",
      player: event.state.player,
      dice: event.faces,
      rule: "roll",
    })),
    add: emit(({ event }) => points("Added", event, event.faces[0], "roll")),
    lose: emit(({ event }) => points("Lost", event, event.state.atStake, "pig")),
    bank: emit(({ event }) => points("Banked", event, event.state.atStake, "hold")),
    pass: emit(({ event: { state } }) => ({
      type: "TurnPassed",
      player: (state.player + 1) % state.banked.length,
      rule: "turn-order",
    })),
    win: emit(({ event }) => ({ type: "Won", players: [event.state.player], rule: "win" })),
    refuse: emit({ type: "Refused", rule: "hold", message: "there is nothing to bank yet. Roll first." }),
  },
}).createMachine({
  id: "pig",
  initial: "deciding",
  states: {
    deciding: {
      on: {
        Roll: [
          { guard: "rolledOne", actions: ["roll", "lose"], target: "passing" },
          { actions: ["roll", "add"], target: "deciding" },
        ],
        Hold: [
          { guard: "nothingAtStake", actions: "refuse" },
          { guard: "reachesGoal", actions: ["bank", "win"], target: "won" },
          { actions: "bank", target: "passing" },
        ],
      },
    },
    passing: { always: { actions: "pass", target: "deciding" } },
    won: { type: "final" },
  },
});

/** @type {import("dicetrace").Game<State, Command, Event>} */
const pig = {
  id: "pig",
  title: "Pig",
  rulesVersion: 1,
  rules: {
    "turn-order": "Players take turns in the order given.",
    roll: "A roll of 2 to 6 is added to the points at stake.",
    pig: "A roll of 1 loses the points at stake, and ends the turn.",
    hold: "A player with points at stake may bank them, which ends the turn.",
    win: "The first player to bank the goal wins.",
  },
  houseRules: { goal: { values: [100, 50, 20], sentence: "The game is played to this many points." } },

  machine,
  initial: ({ players }) => ({ banked: players.map(() => 0), atStake: 0 }),
  evolve(state, event) {
    if (event.type === "Added") state.atStake += event.points;
    if (event.type === "Banked") state.banked[event.player] += event.points;
    if (event.type === "Banked" || event.type === "Lost") state.atStake = 0;
  },
  dice: (command) => ({ count: command.type === "Roll" ? 1 : 0, sides: 6 }),
  commands: ({ atStake }) => (atStake > 0 ? [{ type: "Roll" }, { type: "Hold" }] : [{ type: "Roll" }]),
  auto: ({ atStake }) => ({ type: atStake < 20 ? "Roll" : "Hold" }),
  scores: ({ banked }) => banked,
  describe: (event, { players }) =>
    "points" in event ? `${players[event.player]} ${event.type.toLowerCase()} ${event.points}` : undefined,

  properties: [
    {
      name: "banked points are never lost",
      holds: ({ before, after }) => after.banked.every((points, seat) => points >= before.banked[seat]),
    },
    {
      name: "a turn starts with nothing at stake",
      holds: ({ before, after }) => after.player === before.player || after.atStake === 0,
    },
    {
      name: "a roll is shown, and adds its face unless that is 1",
      holds: ({ faces: [face], events: [first], before, after }) =>
        face === undefined ||
        (first.type === "Rolled" && after.atStake === (face === 1 ? 0 : before.atStake + face)),
    },
    {
      name: "a hold banks all that is at stake, and nothing else does",
      holds: ({ command, before, after }) =>
        after.banked[before.player] - before.banked[before.player] ===
        (command.type === "Hold" ? before.atStake : 0),
    },
    {
      name: "a 1 or a hold ends the turn, and nothing else does",
      holds: ({ faces: [face = 1], events, after }) =>
        after.over || events.some(({ type }) => type === "TurnPassed") === (face === 1),
    },
    {
      name: "a player wins on banking the goal, and not before",
      holds: ({ before, after, setup }) =>
        String(after.winners) ===
        (after.banked[before.player] >= Number(setup.rules.goal) ? `${before.player}` : ""),
    },
  ],
};

export default defineGame(pig);
