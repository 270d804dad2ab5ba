// Games that are small enough to try by brute force, and quick enough to try thousands of times.
import { Random, resolveSetup } from "@dicetrace/engine";
import { createMachine, enqueueActions } from "xstate";
import { Setups, Walker } from "../src/index.ts";

/**
 * A game from one function. `decide(state, command, faces, setup)` gives the fields that change, with `won: true` to
 * end the game, or nothing to refuse the command. `dice` has the count and sides for each command's type.
 */
export function gameOf({ initial, dice, decide, ...more }) {
  const act = enqueueActions(({ event: { state, command, faces, setup }, enqueue }) => {
    const outcome = decide(state, command, faces, setup);
    if (!outcome) return;
    const { won, player, ...fields } = outcome;
    enqueue.emit({ type: "Set", fields, rule: "play" });
    if (won) enqueue.emit({ type: "Won", players: [state.player], rule: "play" });
    else if (player !== undefined) enqueue.emit({ type: "TurnPassed", player, rule: "play" });
  });
  return {
    id: "small",
    title: "Small",
    rulesVersion: 1,
    rules: { play: "Play." },
    machine: createMachine({ initial: "playing", states: { playing: { on: { "*": { actions: act } } } } }),
    initial,
    evolve(state, event) {
      Object.assign(state, event.fields);
    },
    dice: ({ type }) => ({ count: dice[type][0], sides: dice[type][1] }),
    commands: () => Object.keys(dice).map((type) => ({ type })),
    scores: (_state, { players }) => players.map(() => 0),
    ...more,
  };
}

/** One counter, to which each roll of a die is added. It is won on `goal` or beyond. */
export const counter = ({ sides = 2, goal = Infinity, ...more } = {}) =>
  gameOf({
    initial: () => ({ at: 0 }),
    dice: { Roll: [1, sides] },
    decide: ({ at }, _command, [face]) => ({ at: at + face, won: at + face >= goal }),
    ...more,
  });

/** Each player in turn goes forward by a die, twice as far under `fast=true`, or rests. Nobody ever wins. */
export const race = (more = {}) =>
  gameOf({
    houseRules: { fast: { values: [false, true], sentence: "Twice as far." } },
    initial: ({ players }) => ({ at: players.map(() => 0) }),
    dice: { Rest: [0, 3], Roll: [1, 3] },
    decide: ({ at, player }, _command, [face = 0], { rules }) => ({
      at: at.with(player, at[player] + face * (rules.fast ? 2 : 1)),
      player: (player + 1) % at.length,
    }),
    ...more,
  });

const TABLE_DICE = { Step: [0, 2], Roll: [1, 3], Pair: [2, 2] };
const TABLE_ATTEMPTS = [
  "Step ",
  "Roll 1",
  "Roll 2",
  "Roll 3",
  "Pair 1,1",
  "Pair 1,2",
  "Pair 2,1",
  "Pair 2,2",
];

/** A game whose every move is looked up in a random table: `table[place]["Pair 1,2"]` is the next place. The last wins. */
export function randomGame(seed) {
  const random = new Random(seed);
  const last = random.between(2, 12);
  const table = Array.from({ length: last }, (_, place) =>
    Object.fromEntries(
      TABLE_ATTEMPTS.map((attempt) => [
        attempt,
        random.oneIn(4) ? random.between(0, Math.min(last, place + 3)) : place,
      ]),
    ),
  );
  const decide = ({ place }, { type }, faces) => {
    const next = table[place][`${type} ${faces}`];
    return { place: next, won: next === last };
  };
  return { table, last, game: gameOf({ initial: () => ({ place: 0 }), dice: TABLE_DICE, decide }) };
}

export const walkerOf = (game, setup = {}) => new Walker(game, resolveSetup(game, setup));

export const setupsOf = (game, pins = {}, vary = true) => new Setups(game, pins, { vary, seed: 0 });

/** A roll for each face, and a rest for each 0. */
export const rolls = (...faces) =>
  faces.map((face) =>
    face === 0 ? { command: { type: "Rest" }, faces: [] } : { command: { type: "Roll" }, faces: [face] },
  );

/** The faces of a path's moves, with 0 for a move without dice. */
export const facesOf = (path) => (path ? [...facesOf(path.earlier), path.faces[0] ?? 0] : []);
