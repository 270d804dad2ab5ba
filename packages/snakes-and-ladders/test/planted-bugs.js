// Snakes and Ladders with one mistake each, and a shipped property that must notice it.
import { assign, emit } from "xstate";
import { snakesAndLadders as game } from "../src/index.ts";

const right = game.machine.implementations.guards;
const guards = (wrong) => ({ machine: game.machine.provide({ guards: wrong }) });
const actions = (wrong) => ({ machine: game.machine.provide({ actions: wrong }) });
const never = () => false;

const origin = ({ state }) => state.positions[state.player];
const total = ({ faces }) => faces.reduce((sum, face) => sum + face);
const goes = (squares) =>
  assign({ at: ({ event }) => Math.min(origin(event) + squares(event), event.setup.board.size) });
const passes = (seat) =>
  emit(({ event }) => ({ type: "TurnPassed", player: seat(event), rule: "turn-order" }));

const jumpsAtMost = (most) =>
  guards({
    onLadder: (now) => now.context.jumps < most && right.onLadder(now),
    onSnake: (now) => now.context.jumps < most && right.onSnake(now),
  });

/** The game's own `evolve`, but for events of one type. */
const evolving = (type, wrong) => ({
  evolve: (state, event) => (event.type === type ? wrong(state, event) : game.evolve(state, event)),
});

// biome-ignore format: a table
const BUGS = [
  ["every roll moves one square", "forward by the number rolled", actions({ land: goes(() => 1) })],
  ["only the first die counts", "forward by the number rolled", actions({ land: goes(({ faces }) => faces[0]) })],
  ["the die shown is not the one thrown", "dice shown", actions({ roll: emit(({ event }) => ({ type: "Rolled", player: event.state.player, dice: event.faces.map(() => 1), rule: "die" })) })],
  ["passing the end wins", "an overshoot stays", guards({ overshoots: never })],
  ["an exact roll counts as an overshoot", "forward by the number rolled", guards({ overshoots: ({ event }) => origin(event) + total(event) >= event.setup.board.size })],
  ["an overshoot is rolled again", "turns rotate", guards({ rollsAgain: (now) => right.rollsAgain(now) || right.overshoots(now) })],
  ["nothing bounces", "counts back", guards({ bounces: never })],
  ["a bounce is one square short", "counts back", actions({ landBack: assign({ at: ({ event }) => Math.max(1, 2 * event.setup.board.size - origin(event) - total(event) + 1) }) })],
  ["snakes are ignored", "takes a jump when it lands", guards({ onSnake: never })],
  ["ladders are ignored", "takes a jump when it lands", guards({ onLadder: never })],
  ["a snake is told as a ladder", "ladders go up", guards({ onLadder: (now) => right.onLadder(now) || right.onSnake(now) })],
  ["jumps do not chain", "a chain ends", jumpsAtMost(1)],
  ["a chain stops after two", "a chain ends", jumpsAtMost(2)],
  ["jumps chain under chain=false", "one jump at most", actions({ landAgain: assign({ at: ({ context, event }) => new Map(event.setup.board.jumps).get(context.at) }) })],
  ["a token stays on the snake's head", "rests where its last hop ends", evolving("Bitten", () => {})],
  ["a ladder to the last square does not win", "ends as soon as", guards({ wins: (now) => now.context.jumps === 0 && right.wins(now) })],
  ["the square before the last wins", "the winner stands", guards({ wins: ({ context, event }) => event.setup.rules.end === "first" && context.at >= event.setup.board.size - 1 })],
  ["the last to finish wins", "the first of them wins", actions({ win: emit(({ event }) => ({ type: "Won", players: [event.state.player], rule: "win" })) })],
  ["end=last ends at the first finisher", "ends as soon as", guards({ endsRace: right.finishes })],
  ["every finisher has rank 1", "the next rank", actions({ rank: emit(({ event }) => ({ type: "Finished", player: event.state.player, rank: 1, rule: "end" })) })],
  ["turns go backwards", "turns rotate", actions({ pass: passes(({ state: { player, positions } }) => (player + positions.length - 1) % positions.length) })],
  ["a six earns nothing", "turns rotate", guards({ rollsAgain: never })],
  ["a third six is played", "a third six", guards({ thirdSix: never })],
  ["the first two sixes stand", "a third six", actions({ putBack: () => {} })],
  ["a turn's start is not kept", "keeps where it began", evolving("TurnPassed", (state) => { state.rolls = 0; })],
  ["any roll enters", "entry roll", guards({ heldAtStart: never })],
  ["nobody is captured", "captures those", guards({ captures: never })],
  ["a captured token goes to square 0", "captures those", evolving("Captured", (state, { player }) => { state.positions[player] = 0; })],
];

export const PLANTED_BUGS = BUGS.map(([bug, property, change]) => ({
  bug,
  property,
  game: { ...game, ...change },
}));
