// The public entry `dicetrace`. Whatever is exported here stays for good.
export type {
  Command,
  CommonEvent,
  EdgeCase,
  Game,
  GameEvent,
  HouseRule,
  MachineInput,
  Move,
  PlayedMove,
  Property,
  Refusal,
  Setup,
  SetupInput,
  State,
} from "@dicetrace/engine";
export { defineGame, defineRules } from "@dicetrace/engine";
export type { Header, Log } from "@dicetrace/log";
export { readLog, writeLog } from "@dicetrace/log";
export type { Difference, Fault, PlayOptions, Simulation, Summary, Verdict } from "@dicetrace/replay";
export { diff, fork, play, replay, simulate, verify } from "@dicetrace/replay";
export * from "./games.ts";
