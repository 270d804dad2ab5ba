// What `defineRules` accepts, and what it refuses. These files are compiled against dist/, and never run.
import {
  defineGame,
  defineRules,
  play,
  replay,
  simulate,
  snakesAndLadders,
  yacht,
  yahtzee,
  yatzy,
} from "dicetrace";
import { assertAgrees, assertProperty, find, given } from "dicetrace/testing";
import { assign, emit, setup } from "xstate";
import ludo from "../examples/ludo/ludo.ts";

const rulebook = defineRules({
  rules: { bet: "A bet names a face.", capture: "The right face takes the pot." },
  houseRules: {
    pot: { values: ["small", "large"], sentence: "How much is at stake." },
    sides: { values: [6], others: { hint: "a number", read: Number }, sentence: "The faces of the die." },
  },
}).withTypes<{
  state: { pot: number };
  command: { type: "Bet"; face: number } | { type: "Fold" };
  event: { type: "Took"; points: number };
  context: { tries: number };
  setup: { stake: number };
}>();

const machine = setup({
  types: rulebook.types,
  guards: {
    narrows: ({ event }) => event.type === "Bet" && event.command.face === event.faces[0],
    // @ts-expect-error: a Fold has no face
    unnarrowed: ({ event }) => event.command.face === 1,
    typedSetup: ({ context, event }) => context.tries < event.setup.rules.sides + event.setup.stake,
    // @ts-expect-error: there is no such house rule
    unknownHouseRule: ({ event }) => event.setup.rules.pott === "small",
    // @ts-expect-error: there is no such value
    unknownValue: ({ event }) => event.setup.rules.pot === "huge",
  },
  actions: {
    citesRule: emit({ type: "Took", points: 1, rule: "capture" }),
    citesHouseRule: emit(({ event }) => ({ type: "Won", players: [event.state.player], rule: "pot" })),
    refuses: emit({ type: "Refused", rule: "bet", message: "no." }),
    // @ts-expect-error: there is no such rule
    misspelt: emit({ type: "Took", points: 1, rule: "captur" }),
    // @ts-expect-error: there is no such rule
    misspeltLater: emit(() => ({ type: "TurnPassed", player: 1, rule: "captur" })),
    // @ts-expect-error: a refusal cites a rule too
    misspeltRefusal: emit({ type: "Refused", rule: "bett", message: "no." }),
    // @ts-expect-error: every event cites a rule
    uncited: emit({ type: "Took", points: 1 }),
    // @ts-expect-error: there is no such event
    unknownEvent: emit({ type: "Gave", points: 1, rule: "bet" }),
  },
}).createMachine({
  context: { tries: 0 },
  on: { Bet: { guard: ({ event }) => event.command.face > 3, actions: "citesRule" } },
});

type Definition = Parameters<typeof rulebook.defineGame<typeof machine>>[0];
declare const fields: Omit<Definition, "cases">;

const game = rulebook.defineGame({
  id: "bet",
  title: "Bet",
  rulesVersion: 1,
  machine,
  setup: (common, { stake = 1 }) => ({ ...common, stake }),
  initial: ({ rules, stake }) => ({ pot: rules.pot === "large" ? 10 * stake : stake }),
  evolve(state, event) {
    if (event.type === "Took") state.pot -= event.points;
  },
  dice: (command, { rules }) => ({ count: command.type === "Bet" ? 1 : 0, sides: rules.sides }),
  commands: () => [{ type: "Bet", face: 1 }, { type: "Fold" }],
  scores: ({ pot }) => [pot],
  cases: {
    empty: { sentence: "Nothing is left.", needs: { pot: "small" }, shows: ({ after }) => !after.pot },
  },
});

// @ts-expect-error: this is Ludo's machine
rulebook.defineGame({ ...fields, machine: ludo.machine });
// @ts-expect-error: this is Yahtzee's machine
rulebook.defineGame({ ...fields, machine: yahtzee.machine });
// @ts-expect-error: there is no such rule
rulebook.defineGame({ ...fields, cites: { turn: "bet", dice: "bet", end: "win" } });
// @ts-expect-error: the setup lacks its stake
rulebook.defineGame({ ...fields, setup: (common) => common });
// @ts-expect-error: there is no such value
rulebook.defineCases({ big: { sentence: "", needs: { pot: "huge" }, shows: () => true } });

play(game, { setup: { players: 2, stake: 5, rules: { pot: "large", sides: 20 } } });
// @ts-expect-error: there is no such house rule
play(game, { setup: { rules: { pott: "large" } } });
// @ts-expect-error: there is no such value
simulate(game, { games: 1, setup: { rules: { pot: "huge" } } });
// @ts-expect-error: there is no such field
given(game, { steak: 5 });
// @ts-expect-error: there is no such value
assertProperty(ludo, [], { setup: { rules: { tokens: 5 } } });

export const pot: number = replay(game, play(game)).state.pot;
given(ludo)
  .when({ type: "Move", token: 0 })
  .thenEvents([{ type: "Stuck", player: 0 }]);

find(game, { case: "empty" });
find(ludo, { case: "capture", setup: { rules: { blocks: false } } });
for (const name of Object.keys(ludo.cases)) find(ludo, { case: name });
// @ts-expect-error: there is no such case
find(game, { case: "emty" });
// @ts-expect-error: there is no such case
find(ludo, { case: "captur" });

// Variants
defineGame({
  ...snakesAndLadders,
  machine: snakesAndLadders.machine.provide({ guards: { wins: ({ context }) => context.at >= 50 } }),
});
defineGame({
  ...ludo,
  machine: ludo.machine.provide({ guards: { thirdSix: ({ event }) => event.state.rolls.length > 3 } }),
});
yahtzee.machine
  .provide({ guards: { lastRoll: ({ event }) => event.state.rollsLeft === 2 } })
  .provide({ guards: { boxUsed: ({ event }) => event.type === "Score" && event.command.box === "chance" } });
// @ts-expect-error: the context has no such field
snakesAndLadders.machine.provide({ guards: { wins: ({ context }) => context.square >= 50 } });
// @ts-expect-error: Snakes and Ladders has no cards
snakesAndLadders.machine.provide({ guards: { wins: ({ event }) => event.state.cards.length > 0 } });
// @ts-expect-error: Ludo has no such guard
ludo.machine.provide({ guards: { thirdSeven: () => false } });
// @ts-expect-error: this is Yahtzee's machine
defineGame({ ...snakesAndLadders, machine: yahtzee.machine });
// @ts-expect-error: this is Ludo's machine
defineGame({ ...yahtzee, machine: ludo.machine });
yahtzee.machine.provide({
  actions: {
    adjust: assign(({ context, event }) => ({ points: context.points + event.command.box.length })),
  },
});
yahtzee.machine.provide({
  // @ts-expect-error: points are a number
  actions: { adjust: assign(({ context }) => ({ points: context.points.length })) },
});

// Someone's own implementation
assertAgrees(snakesAndLadders, {
  start: ({ board }) => ({ play: async ({ faces }) => ({ positions: [faces[0], board.size], scores: [] }) }),
});
assertAgrees(yahtzee, { score: (dice, box) => (box === "chance" ? dice.length : undefined) });
// @ts-expect-error: there is no such box
assertAgrees(yahtzee, { score: (_dice, box) => (box === "sevens" ? 0 : undefined) });
// @ts-expect-error: the state has no such field
assertAgrees(ludo, { start: () => ({ play: () => ({ positions: [] }) }) });

assertAgrees(yatzy, { score: (dice, box) => (box === "two-pairs" ? dice.length : undefined) });
// @ts-expect-error: this is a box of Yatzy
assertAgrees(yacht, { score: (_dice, box) => (box === "two-pairs" ? 0 : undefined) });
// @ts-expect-error: this is a box of Yacht
assertAgrees(yahtzee, { score: (_dice, box) => (box === "choice" ? 0 : undefined) });
