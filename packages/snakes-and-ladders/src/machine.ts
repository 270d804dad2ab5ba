import { type OpenMachine, sum } from "@dicetrace/engine";
import { assign, emit, enqueueActions, setup } from "xstate";
import * as landing from "./landing.ts";
import type { rulebook } from "./rules.ts";
import type { Hop, SnakesSetup } from "./types.ts";

type Types = typeof rulebook.types;
type Roll = Types["events"];
type Token = Types["context"];
type Emitted = Types["emitted"];
type Rule = Emitted["rule"];

export type SnakesMachine = OpenMachine<Token, Roll>;

interface Now {
  context: Token;
  event: Roll;
}

const origin = ({ state }: Roll) => state.positions[state.player]!;
const effect = ({ setup, state, faces }: Roll) => landing.effectOnTurn(setup.rules, state.rolls, sum(faces));
const nextJump = ({ context, event }: Now) => landing.jumpTo(event.setup, context.at, context.jumps);
const isHome = ({ context, event }: Now) => context.at === event.setup.board.size;
const takesRank = (now: Now) => isHome(now) && now.event.setup.rules.end === "last";
const othersRacing = ({ state }: Roll) => state.positions.length - state.finished.length - 1;

/** Asks one of the landing rules about the roll in hand. */
const ask = <T>(rule: (setup: SnakesSetup, from: number, total: number) => T, roll: Roll): T =>
  rule(roll.setup, origin(roll), sum(roll.faces));

function victims({ context, event }: Now): number[] {
  if (!landing.canCaptureOn(event.setup, context.at)) return [];
  const { positions, player } = event.state;
  return [...positions.keys()].filter((seat) => seat !== player && positions[seat] === context.at);
}

function nextPlayer({ state: { player, positions, finished } }: Roll): number {
  for (let offset = 1; offset < positions.length; offset++) {
    const seat = (player + offset) % positions.length;
    if (!finished.includes(seat)) return seat;
  }
  return player;
}

const hop = (type: Hop["type"], { state }: Roll, from: number, to: number, rule: Rule): Emitted => ({
  type,
  player: state.player,
  from,
  to,
  rule,
});

const jump = (type: Hop["type"], now: Now, rule: Rule): Emitted =>
  hop(type, now.event, now.context.at, nextJump(now), now.context.jumps > 0 ? "chain" : rule);

const stay = (roll: Roll, rule: Rule): Emitted => ({
  type: "Stayed",
  player: roll.state.player,
  at: origin(roll),
  rule,
});

function dieRule({ rules }: SnakesSetup): Rule {
  if (rules.dice !== 1) return "dice";
  return rules.sides === 6 ? "die" : "sides";
}

const turn = setup({
  types: {} as Types,
  guards: {
    thirdSix: ({ event }) => effect(event) === "cancelled",
    heldAtStart: ({ event }) => ask(landing.isHeld, event),
    overshoots: ({ event }) => ask(landing.overshoots, event),
    bounces: ({ event }) => ask(landing.bounces, event),
    onLadder: (now) => nextJump(now) > now.context.at,
    onSnake: (now) => nextJump(now) < now.context.at,
    wins: (now) => isHome(now) && now.event.setup.rules.end === "first",
    endsRace: (now) => takesRank(now) && othersRacing(now.event) <= 1,
    finishes: takesRank,
    captures: (now) => victims(now).length > 0,
    rollsAgain: ({ event }) => effect(event) !== "passes",
  },
  actions: {
    roll: emit(({ event }) => ({
      type: "Rolled",
      player: event.state.player,
      dice: [...event.faces],
      rule: dieRule(event.setup),
    })),
    cancel: emit(({ context, event }) => hop("Cancelled", event, origin(event), context.at, "six")),
    hold: emit(({ event }) => stay(event, "entry")),
    stay: emit(({ event }) => stay(event, "exact-finish")),
    move: emit(({ context, event }) => {
      const rule = ask(landing.passesEnd, event) ? "finish" : "move";
      return hop("Moved", event, origin(event), context.at, rule);
    }),
    bounce: emit(({ context, event }) => hop("Bounced", event, event.setup.board.size, context.at, "finish")),
    pickUp: assign(({ event }) => ({ at: origin(event), jumps: 0 })),
    putBack: assign(({ event }) => ({ at: event.state.turnStart })),
    land: assign(({ event }) => ({ at: ask(landing.forwardTo, event) })),
    landBack: assign(({ event }) => ({ at: ask(landing.bounceTo, event) })),
    climb: emit((now) => jump("Climbed", now, "ladder")),
    slide: emit((now) => jump("Bitten", now, "snake")),
    landAgain: assign((now) => ({ at: nextJump(now), jumps: now.context.jumps + 1 })),
    capture: enqueueActions(({ context, event, enqueue }) => {
      const by = event.state.player;
      const to = event.setup.rules.start;
      for (const player of victims({ context, event })) {
        enqueue.emit({ type: "Captured", player, by, from: context.at, to, rule: "capture" });
      }
    }),
    rank: emit(({ event: { state } }) => ({
      type: "Finished",
      player: state.player,
      rank: state.finished.length + 1,
      rule: "end",
    })),
    win: emit(({ event: { state } }) => ({
      type: "Won",
      players: [state.finished[0] ?? state.player],
      rule: "win",
    })),
    pass: emit(({ event }) => ({ type: "TurnPassed", player: nextPlayer(event), rule: "turn-order" })),
  },
});

/** One roll of Snakes and Ladders. In each list, the first transition whose guard holds is taken. */
export const machine = turn.createMachine({
  id: "snakes",
  context: { at: 0, jumps: 0 },
  initial: "waiting",
  states: {
    waiting: {
      on: { Roll: { actions: ["roll", "pickUp"], target: "moving" } },
    },
    moving: {
      always: [
        { guard: "thirdSix", actions: ["putBack", "cancel", "pass"], target: "waiting" },
        { guard: "heldAtStart", actions: "hold", target: "resting" },
        { guard: "overshoots", actions: "stay", target: "resting" },
        { guard: "bounces", actions: ["land", "move", "landBack", "bounce"], target: "landed" },
        { actions: ["land", "move"], target: "landed" },
      ],
    },
    landed: {
      always: [
        { guard: "onLadder", actions: ["climb", "landAgain"], target: "landed" },
        { guard: "onSnake", actions: ["slide", "landAgain"], target: "landed" },
        { guard: "wins", actions: "win", target: "won" },
        { guard: "endsRace", actions: ["rank", "win"], target: "won" },
        { guard: "finishes", actions: ["rank", "pass"], target: "waiting" },
        { guard: "captures", actions: "capture", target: "resting" },
        { target: "resting" },
      ],
    },
    resting: {
      always: [
        { guard: "rollsAgain", target: "waiting" },
        { actions: "pass", target: "waiting" },
      ],
    },
    won: { type: "final" },
  },
});
