import {
  autoStrategy,
  type Command,
  Decider,
  describeEvent,
  type Game,
  isJson,
  isPlainObject,
  isRefusal,
  moveLines,
  type Property,
  reducerOf,
  ruleSentence,
  type Setup,
  type State,
} from "@dicetrace/engine";
import { type Log, readLog, writeLog } from "@dicetrace/log";
import { fork, replay, verify } from "@dicetrace/replay";
import { carryingContext } from "./carried-context.ts";
import { playedMoves } from "./describe.ts";
import { Walker } from "./walker.ts";

function isPlainData(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isPlainData);
  if (!isPlainObject(value)) return (typeof value !== "object" || value === null) && isJson(value);
  return Object.values(value).every((field) => field === undefined || isPlainData(field));
}

const isLine = (text: unknown) => typeof text === "string" && text !== "" && !text.includes("\n");

/** What the engine relies on in every move of any game. */
export function moveChecks(game: Game): Property[] {
  const deciders = new WeakMap<Setup, Decider>();
  function isAllowed(setup: Setup, state: State, command: Command): boolean {
    if (!deciders.has(setup)) deciders.set(setup, new Decider(game, setup));
    return !isRefusal(command) && !deciders.get(setup)!.whyRefused(state, command);
  }
  return [
    {
      name: "setups, commands, events and states are plain JSON",
      holds: ({ setup, command, events, after }) => isPlainData([setup, command, events, after]),
    },
    {
      name: "every event cites a rule that has a sentence",
      holds: ({ events }) =>
        reducerOf(game) !== undefined ||
        events.every(({ rule }) => rule !== undefined && isLine(ruleSentence(game, rule))),
    },
    {
      name: "every step and every move can be told",
      holds: (move) =>
        move.events.every((event) => isLine(describeEvent(game, event, move.setup))) &&
        moveLines(game, move, move.setup, move.after).every(isLine),
    },
    {
      name: "the commands on offer and the automatic choice are allowed",
      holds({ setup, before, seq }) {
        const offered = game.commands(before, setup);
        const tried = [offered[seq % offered.length]!, autoStrategy(game)(before, setup)];
        return tried.every((command) => isAllowed(setup, before, command));
      },
    },
    {
      name: "Won is the last event of a game",
      holds: ({ events }) => events.slice(0, -1).every((event) => event.type !== "Won"),
    },
    {
      name: "there is one score for each player",
      holds: ({ setup, after }) =>
        game.scores(after, setup).filter(Number.isFinite).length === setup.players.length,
    },
  ];
}

/** What is wrong with a log, and at which move if that is known. */
interface Problem {
  sentence?: string;
  seq?: number;
}

interface LogCheck {
  name: string;
  problemIn(log: Log): Problem | undefined;
}

const unless = (holds: boolean): Problem | undefined => (holds ? undefined : {});

function carriedContextIn(game: Game, { header, moves }: Log): Problem | undefined {
  const walker = new Walker(game, header.setup, { rivalFor: (setup) => carryingContext(game, setup) });
  for (const { path, difference } of walker.play(moves)) {
    if (difference) return { seq: path.length, sentence: `In this game ${difference.message}` };
  }
  return undefined;
}

function restingProblemIn(game: Game, log: Log): Problem | undefined {
  const decider = new Decider(game, log.header.setup);
  for (const { seq, before, command, faces, after } of playedMoves(game, log)) {
    decider.decide(before, command, faces);
    const sentence = decider.restingProblem(after);
    if (sentence) return { seq, sentence };
  }
  return undefined;
}

/** What the engine relies on in a whole game. */
export function logChecks(game: Game): LogCheck[] {
  return [
    {
      name: "a fresh machine decides each move the same, from the state alone",
      problemIn: (log) => carriedContextIn(game, log),
    },
    { name: "the machine comes to rest where phase says", problemIn: (log) => restingProblemIn(game, log) },
    {
      name: "a written log reads back, replays and verifies",
      problemIn(log) {
        const read = readLog(writeLog(log));
        return unless(replay(game, read).moves === log.moves.length && verify(game, read).ok);
      },
    },
    {
      name: "a seeded game is the same wherever it is resumed",
      problemIn(log) {
        const start = Math.floor(log.moves.length / 2);
        const whole = fork(game, log, { after: start, maxMoves: 20 });
        const pause = Math.floor((start + whole.moves.length) / 2);
        const resumed = fork(game, whole, { after: pause, maxMoves: 20 - (pause - start) });
        return unless(writeLog(resumed) === writeLog(whole));
      },
    },
  ];
}

export const SOME_GAME_ENDS = "some generated game ends";

/** The first of these checks that one of some logs fails, with that log up to where it does. */
export function failedLogCheck(
  checks: readonly LogCheck[],
  logs: readonly Log[],
): { name: string; log: Log; sentence?: string } | undefined {
  for (const { name, problemIn } of checks) {
    for (const log of logs) {
      const problem = problemIn(log);
      if (problem)
        return { name, sentence: problem.sentence, log: { ...log, moves: log.moves.slice(0, problem.seq) } };
    }
  }
  return undefined;
}
