import {
  autoStrategy,
  Decider,
  describeEvent,
  type Game,
  isRefusal,
  moveLines,
  type Property,
  Random,
  ruleSentence,
  type SetupInput,
} from "@dicetrace/engine";
import { canonical, type Log, readLog, writeLog } from "@dicetrace/log";
import { fork, replay, verify } from "@dicetrace/replay";
import { generateGame } from "./generating.ts";
import type { Kit } from "./kit.ts";

function isPlainData(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null)
    return value === null || ["string", "boolean"].includes(typeof value);
  if (Array.isArray(value)) return value.every(isPlainData);
  const fields = Object.values(value).filter((field) => field !== undefined);
  return Object.getPrototypeOf(value) === Object.prototype && fields.every(isPlainData);
}

const isLine = (text: unknown) => typeof text === "string" && text !== "" && !text.includes("\n");

/** What the engine relies on in every move of any game. */
export function moveDuties(game: Game): Property[] {
  return [
    {
      name: "setups, commands, events and states are plain JSON",
      holds: ({ setup, command, events, after }) => isPlainData([setup, command, events, after]),
    },
    {
      name: "every event cites a rule that has a sentence",
      holds: ({ events }) =>
        events.every(({ rule }) => rule !== undefined && isLine(ruleSentence(game, rule))),
    },
    {
      name: "every step and every move can be told",
      holds: (move) =>
        move.events.every((event) => isLine(describeEvent(game, event, move.setup))) &&
        moveLines(game, move, move.setup, move.after).every(isLine),
    },
    {
      name: "a fresh machine decides each move the same, from the state alone",
      holds: ({ setup, before, command, faces, events }) =>
        canonical(new Decider(game, setup).decide(before, command, faces)) === canonical(events),
    },
    {
      name: "the commands on offer and the automatic choice are allowed",
      holds({ setup, before, seq }) {
        const offered = game.commands(before, setup);
        const tried = [offered[seq % offered.length]!, autoStrategy(game)(before, setup)];
        return tried.every(
          (command) => !isRefusal(command) && !new Decider(game, setup).whyRefused(before, command),
        );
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

interface LogDuty {
  name: string;
  holds(log: Log): boolean;
}

/** What the engine relies on in a whole log. */
export function logDuties(game: Game): LogDuty[] {
  return [
    {
      name: "a written log reads back, replays and verifies",
      holds(log) {
        const read = readLog(writeLog(log));
        return replay(game, read).moves === log.moves.length && verify(game, read).ok;
      },
    },
    {
      name: "a seeded game is the same wherever it is resumed",
      holds(log) {
        const start = Math.floor(log.moves.length / 2);
        const whole = fork(game, log, { after: start, maxMoves: 20 });
        const pause = Math.floor((start + whole.moves.length) / 2);
        return (
          writeLog(fork(game, whole, { after: pause, maxMoves: 20 - (pause - start) })) === writeLog(whole)
        );
      },
    },
  ];
}

export const SOME_GAME_ENDS = "some generated game ends";

/** The first duty that one of some generated logs fails, with that log. */
export function brokenLogDuty(
  kit: Kit,
  pins: SetupInput,
  runs: number,
  seed: number,
): { name: string; log: Log } | undefined {
  const random = new Random(seed);
  const logs = Array.from({ length: runs }, () => generateGame(kit, random, pins));
  for (const { name, holds } of logDuties(kit.game)) {
    const log = logs.find((each) => !holds(each));
    if (log) return { name, log };
  }
  return logs.some((log) => replay(kit.game, log).over) ? undefined : { name: SOME_GAME_ENDS, log: logs[0]! };
}
