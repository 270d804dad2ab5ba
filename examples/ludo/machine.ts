import { assign, emit, enqueueActions, setup } from "xstate";
import { blockBetween, destination, HOME, isSafe, opponentsAt, squareAt, YARD } from "./board.ts";
import { type Context, type Input, rulebook } from "./rules.ts";

interface Now {
  context: Context;
  event: Input;
}

// The same guards judge each token in turn after a roll, and then the token that the player names.
const token = ({ context, event }: Now) => (event.type === "Move" ? event.command.token : context.token);
const die = ({ event }: Now) => (event.type === "Roll" ? event.faces[0] : event.state.rolls.at(-1)) ?? 0;

const player = ({ event }: Now) => event.state.player;
const ownTokens = (now: Now) => now.event.state.tokens[player(now)];
const from = (now: Now) => ownTokens(now)[token(now)];
const to = (now: Now) => destination(from(now), die(now));
const victims = (now: Now) => opponentsAt(now.event.state, now.event.setup, to(now));
const houseRules = ({ event }: Now) => event.setup.rules;
const entryRolls = (now: Now) => (houseRules(now).entry === "six" ? [6] : [1, 6]);

const turn = setup({
  types: rulebook.types,
  guards: {
    thirdSix: (now) => die(now) === 6 && now.event.state.rolls.length === 2,
    allJudged: (now) => token(now) === ownTokens(now).length,
    isHome: (now) => from(now) === HOME,
    heldInYard: (now) => from(now) === YARD && !entryRolls(now).includes(die(now)),
    overshoots: (now) => houseRules(now).finish === "exact" && from(now) + die(now) > HOME,
    blocked: (now) =>
      houseRules(now).blocks && blockBetween(now.event.state, now.event.setup, from(now), to(now)),
    canMove: ({ context }) => context.movable.length > 0,
    wins: (now) => ownTokens(now).every((place, each) => (each === token(now) ? to(now) : place) === HOME),
    onSafeSquare(now) {
      const square = squareAt(now.event.setup, player(now), to(now));
      return square !== undefined && isSafe(now.event.setup, square);
    },
    captures: (now) => victims(now).length > 0,
    rollsAgain: (now) => die(now) === 6,
  },
  actions: {
    roll: emit((now) => ({ type: "Rolled", player: player(now), dice: [die(now)], rule: "die" })),
    forfeit: emit((now) => ({ type: "Forfeited", player: player(now), rule: "three-sixes" })),
    firstToken: assign({ token: 0, movable: [] }),
    nextToken: assign({ token: ({ context }) => context.token + 1 }),
    allow: assign({ movable: ({ context }) => [...context.movable, context.token] }),
    offer: emit((now) => ({
      type: "Offered",
      player: player(now),
      tokens: now.context.movable,
      rule: "move",
    })),
    overshoot: emit((now) => ({
      type: "Overshot",
      player: player(now),
      token: token(now),
      rule: "exact-home",
    })),
    block: emit((now) => ({ type: "Blocked", player: player(now), token: token(now), rule: "block" })),
    stay: emit((now) => ({ type: "Stuck", player: player(now), rule: "move" })),
    move: emit((now) => ({
      type: "Moved",
      player: player(now),
      token: token(now),
      from: from(now),
      to: to(now),
      rule: from(now) === YARD ? "enter" : "move",
    })),
    spare: enqueueActions(({ enqueue, ...now }) => {
      for (const victim of victims(now)) enqueue.emit({ type: "Spared", ...victim, rule: "safe-square" });
    }),
    capture: enqueueActions(({ enqueue, ...now }) => {
      for (const victim of victims(now)) {
        enqueue.emit({ type: "Captured", ...victim, by: player(now), rule: "capture" });
      }
    }),
    pass: emit((now) => ({
      type: "TurnPassed",
      player: (player(now) + 1) % now.event.setup.players.length,
      rule: "turn-order",
    })),
    win: emit((now) => ({ type: "Won", players: [player(now)], rule: "win" })),

    refuseUnrolled: emit({ type: "Refused", rule: "die", message: "roll the die first." }),
    refuseRoll: emit({ type: "Refused", rule: "move", message: "the die is rolled. Move a token." }),
    refuseHome: emit({ type: "Refused", rule: "move", message: "that token is home already." }),
    refuseEntry: emit({
      type: "Refused",
      rule: "enter",
      message: "this roll takes no token out of the yard.",
    }),
    refuseOvershoot: emit({ type: "Refused", rule: "exact-home", message: "that token would pass home." }),
    refuseBlocked: emit({ type: "Refused", rule: "block", message: "a block is in that token's way." }),
  },
});

/** One turn of Ludo. In each list, the first transition whose guard holds is taken. */
export const machine = turn.createMachine({
  id: "ludo",
  context: { token: 0, movable: [] },
  initial: "rolling",
  states: {
    rolling: {
      on: {
        Roll: [
          { guard: "thirdSix", actions: ["roll", "forfeit", "pass"], target: "rolling" },
          { actions: ["roll", "firstToken"], target: "judging" },
        ],
        Move: { actions: "refuseUnrolled" },
      },
    },
    judging: {
      always: [
        { guard: "allJudged", target: "judged" },
        { guard: "isHome", actions: "nextToken", target: "judging" },
        { guard: "heldInYard", actions: "nextToken", target: "judging" },
        { guard: "overshoots", actions: ["overshoot", "nextToken"], target: "judging" },
        { guard: "blocked", actions: ["block", "nextToken"], target: "judging" },
        { actions: ["allow", "nextToken"], target: "judging" },
      ],
    },
    judged: {
      always: [
        { guard: "canMove", actions: "offer", target: "choosing" },
        { actions: "stay", target: "ending" },
      ],
    },
    choosing: {
      on: {
        Move: [
          { guard: "isHome", actions: "refuseHome" },
          { guard: "heldInYard", actions: "refuseEntry" },
          { guard: "overshoots", actions: "refuseOvershoot" },
          { guard: "blocked", actions: "refuseBlocked" },
          { actions: "move", target: "landed" },
        ],
        Roll: { actions: "refuseRoll" },
      },
    },
    landed: {
      always: [
        { guard: "wins", actions: "win", target: "won" },
        { guard: "onSafeSquare", actions: "spare", target: "ending" },
        { guard: "captures", actions: "capture", target: "ending" },
        { target: "ending" },
      ],
    },
    ending: {
      always: [
        { guard: "rollsAgain", target: "rolling" },
        { actions: "pass", target: "rolling" },
      ],
    },
    won: { type: "final" },
  },
});
