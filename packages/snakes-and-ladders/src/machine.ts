import { type MachineInput, sum } from "@dicetrace/engine";
import { assign, emit, enqueueActions, setup } from "xstate";
import * as landing from "./landing.ts";
import type { Hop, SnakesCommand, SnakesEvent, SnakesSetup, SnakesState } from "./types.ts";

type Roll = MachineInput<SnakesState, SnakesCommand, SnakesSetup>;

/** The moving token, during one roll. Everything that outlasts the roll is in the game's state. */
interface Token {
  at: number;
  jumps: number;
}

interface Now {
  context: Token;
  event: Roll;
}

const origin = ({ state }: Roll) => state.positions[state.player]!;
const isSix = (roll: Roll) => sum(roll.faces) === landing.sixOf(roll.setup.rules);
const nextJump = ({ context, event }: Now) => landing.jumpTo(event.setup, context.at, context.jumps);
const isHome = ({ context, event }: Now) => context.at === event.setup.board.size;
const othersRacing = ({ state }: Roll) => state.positions.length - state.finished.length - 1;

/** Asks one of the landing rules about the roll in hand. */
const ask = <T>(rule: (setup: SnakesSetup, from: number, total: number) => T, roll: Roll): T =>
  rule(roll.setup, origin(roll), sum(roll.faces));

const landed = (roll: Roll): Token => ({ at: ask(landing.forwardTo, roll), jumps: 0 });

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

const hop = (type: Hop["type"], { state }: Roll, from: number, to: number, rule: string): Hop => ({
  type,
  player: state.player,
  from,
  to,
  rule,
});

const jump = (type: Hop["type"], now: Now, rule: string): Hop =>
  hop(type, now.event, now.context.at, nextJump(now), now.context.jumps > 0 ? "chain" : rule);

const stay = (roll: Roll, rule: string): SnakesEvent => ({
  type: "Stayed",
  player: roll.state.player,
  at: origin(roll),
  rule,
});

function dieRule({ rules }: SnakesSetup): string {
  if (rules.dice !== 1) return "dice";
  return rules.sides === 6 ? "die" : "sides";
}

const turn = setup({
  types: { context: {} as Token, events: {} as Roll, emitted: {} as SnakesEvent },
  guards: {
    thirdSix: ({ event }) =>
      event.setup.rules.six === "third-cancels" && event.state.rolls === landing.SIXES_PLAYED && isSix(event),
    heldAtStart: ({ event }) => ask(landing.isHeld, event),
    overshoots: ({ event }) => ask(landing.overshoots, event),
    bounces: ({ event }) => ask(landing.bounces, event),
    // Most rolls land on nothing, and ending those in one transition makes play twice as fast.
    landsOnSomething({ event }) {
      const now = { event, context: landed(event) };
      return nextJump(now) !== now.context.at || isHome(now) || victims(now).length > 0;
    },
    onLadder: (now) => nextJump(now) > now.context.at,
    onSnake: (now) => nextJump(now) < now.context.at,
    wins: (now) => isHome(now) && now.event.setup.rules.end === "first",
    endsRace: (now) => isHome(now) && othersRacing(now.event) <= 1,
    finishes: isHome,
    captures: (now) => victims(now).length > 0,
    rollsAgain: ({ event }) => event.setup.rules.six !== "plain" && isSix(event),
  },
  actions: {
    roll: emit(({ event }) => ({
      type: "Rolled",
      player: event.state.player,
      dice: [...event.faces],
      rule: dieRule(event.setup),
    })),
    cancel: emit(({ event }) => hop("Cancelled", event, origin(event), event.state.turnStart, "six")),
    hold: emit(({ event }) => stay(event, "entry")),
    stay: emit(({ event }) => stay(event, "exact-finish")),
    move: emit(({ event }) => {
      const rule = ask(landing.passesEnd, event) ? "finish" : "move";
      return hop("Moved", event, origin(event), ask(landing.forwardTo, event), rule);
    }),
    bounce: emit(({ event }) =>
      hop("Bounced", event, event.setup.board.size, ask(landing.bounceTo, event), "finish"),
    ),
    land: assign(({ event }) => landed(event)),
    landBack: assign(({ event }) => ({ at: ask(landing.bounceTo, event), jumps: 0 })),
    climb: emit((now) => jump("Climbed", now, "ladder")),
    slide: emit((now) => jump("Bitten", now, "snake")),
    landAgain: assign((now) => ({ at: nextJump(now), jumps: now.context.jumps + 1 })),
    capture: enqueueActions(({ context, event, enqueue }) => {
      const [by, to] = [event.state.player, event.setup.rules.start];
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

const endOfRoll = [
  { guard: "rollsAgain", target: "waiting" },
  { actions: "pass", target: "waiting" },
] as const;

/** One roll of Snakes and Ladders. In each list, the first transition whose guard holds is taken. */
export const machine = turn.createMachine({
  id: "snakes",
  context: { at: 0, jumps: 0 },
  initial: "waiting",
  states: {
    waiting: {
      on: {
        Roll: [
          { guard: "thirdSix", actions: ["roll", "cancel", "pass"], target: "waiting" },
          { guard: "heldAtStart", actions: ["roll", "hold"], target: "resting" },
          { guard: "overshoots", actions: ["roll", "stay"], target: "resting" },
          { guard: "bounces", actions: ["roll", "move", "bounce", "landBack"], target: "landed" },
          { guard: "landsOnSomething", actions: ["roll", "move", "land"], target: "landed" },
          { guard: "rollsAgain", actions: ["roll", "move"], target: "waiting" },
          { actions: ["roll", "move", "pass"], target: "waiting" },
        ],
      },
    },
    landed: {
      always: [
        { guard: "onLadder", actions: ["climb", "landAgain"], target: "landed" },
        { guard: "onSnake", actions: ["slide", "landAgain"], target: "landed" },
        { guard: "wins", actions: "win", target: "won" },
        { guard: "endsRace", actions: ["rank", "win"], target: "won" },
        { guard: "finishes", actions: ["rank", "pass"], target: "waiting" },
        { guard: "captures", actions: "capture", target: "resting" },
        ...endOfRoll,
      ],
    },
    resting: { always: endOfRoll },
    won: { type: "final" },
  },
});
