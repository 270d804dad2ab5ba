// Yahtzee with one mistake each, and a shipped property that must notice it.
import { assign, emit } from "xstate";
import { yahtzee as game } from "../src/index.ts";

const providing = (wrong) => ({ machine: game.machine.provide(wrong) });
const sum = (dice) => dice.reduce((total, face) => total + face, 0);
const faces = (dice) => [...new Set(dice)].sort().join("");
const alike = (dice, least) => dice.filter((face) => dice.filter((each) => each === face).length >= least);

/** `wrong` gives a box's points from the dice and the right points. */
const scoring = (box, wrong) =>
  providing({
    actions: {
      adjust: assign({
        points: ({ context, event: { command, state } }) =>
          box === "any" || command.box === box ? wrong(state.dice, context.points) : context.points,
      }),
    },
  });

/** The game's own `evolve`, on events that `wrong` may have changed or dropped. */
const evolving = (type, wrong) => ({
  evolve(state, event) {
    const changed = event.type === type ? wrong(event, state) : event;
    if (changed) game.evolve(state, changed);
  },
});

const upperSum = ({ cards, player }) =>
  sum(["ones", "twos", "threes", "fours", "fives", "sixes"].map((box) => cards[player][box] ?? 0));
const asIfFree = (setup) => ({ ...setup, rules: { joker: "free" } });

// biome-ignore format: a table
const BUGS = [
  ["every box scores 0", "an upper box", scoring("any", () => 0)],
  ["an upper box counts its dice", "an upper box", scoring("fours", (_, points) => points / 4)],
  ["only the three alike are summed", "three or four of a kind", scoring("three-of-a-kind", (dice) => sum(alike(dice, 3)))],
  ["five alike are not four of a kind", "three or four of a kind", scoring("four-of-a-kind", (dice, points) => (faces(dice).length === 1 ? 0 : points))],
  ["any two faces are a full house", "a full house", scoring("full-house", (dice, points) => (faces(dice).length === 2 ? 25 : points))],
  ["five alike are a full house", "a full house", scoring("full-house", (dice, points) => (faces(dice).length === 1 ? 25 : points))],
  ["a pair breaks a small straight", "a small straight", scoring("small-straight", (dice) => (/1234|2345|3456/.test(dice.toSorted().join("")) ? 30 : 0))],
  ["a gap counts as a run", "a small straight", scoring("small-straight", (dice, points) => (faces(dice).length >= 4 ? 30 : points))],
  ["1 3 4 5 6 is a large straight", "a large straight", scoring("large-straight", (dice, points) => (faces(dice) === "13456" ? 40 : points))],
  ["a straight must be thrown in order", "a large straight", scoring("large-straight", (dice, points) => (dice.join("") === faces(dice) ? points : 0))],
  ["a yahtzee of ones scores nothing", "a yahtzee scores", scoring("yahtzee", (dice, points) => (dice[0] === 1 ? 0 : points))],
  ["chance leaves out a die", "chance scores", scoring("chance", (dice) => sum(dice.slice(1)))],
  ["a joker scores nothing as a straight", "a large straight", scoring("large-straight", (dice, points) => (faces(dice).length === 1 ? 0 : points))],
  ["the bonus needs 64", "the upper bonus", evolving("BonusEarned", (event, state) => (event.kind === "upper" && upperSum(state) === 63 ? undefined : event))],
  ["a further yahtzee earns 50", "earns 100", evolving("BonusEarned", (event) => (event.kind === "yahtzee" ? { ...event, points: 50 } : event))],
  ["a forced joker may go anywhere", "a forced joker", { ...providing({ guards: { jokerForbids: () => false } }), commands: (state, setup) => game.commands(state, asIfFree(setup)) }],
  ["a further yahtzee clears the first", "a filled box", evolving("BonusEarned", (event, state) => { if (event.kind === "yahtzee") state.cards[event.player].yahtzee = 0; return event; })],
  ["the dice are sorted as they are rolled again", "kept dice", evolving("Rolled", (event, state) => (state.dice.length > 0 ? { ...event, dice: event.dice.toSorted() } : event))],
  ["a six shows as a five", "the dice shown", evolving("Rolled", (event) => ({ ...event, dice: event.dice.map((face) => Math.min(face, 5)) }))],
  ["the first player has every turn", "the turn passes", providing({ actions: { pass: emit({ type: "TurnPassed", player: 0, rule: "rounds" }) } })],
  ["the game ends with the first full card", "the game ends when", providing({ guards: { lastBox: ({ event: { state } }) => Object.keys(state.cards[state.player]).length === 12 } })],
  ["only one of those who tie wins", "the highest total", evolving("Won", (_, state) => { state.winners.length = 1; })],
];

export const PLANTED_BUGS = BUGS.map(([bug, property, change]) => ({
  bug,
  property,
  game: { ...game, ...change },
}));
