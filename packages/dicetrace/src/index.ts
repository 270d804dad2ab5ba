// The public entry `dicetrace`. Whatever is exported here stays for good.
// OpenMachine, ReducerGame, Rulebook and TypedGame are for the compiler, which names them in the declarations of a module that exports a game.
export type {
  Command,
  CommonEvent,
  EdgeCase,
  Game,
  GameEvent,
  HouseRule,
  MachineInput,
  Move,
  OpenMachine,
  PlayedMove,
  Property,
  ReducerGame,
  Refusal,
  Rulebook,
  Setup,
  SetupInput,
  State,
  TypedGame,
} from "@dicetrace/engine";
export { defineGame, defineRules, fromReducer } from "@dicetrace/engine";
export type { Header, Log } from "@dicetrace/log";
export { readLog, writeLog } from "@dicetrace/log";
export type {
  Difference,
  Fault,
  PlayOptions,
  RecordedMatch as Match,
  Simulation,
  Summary,
  Verdict,
} from "@dicetrace/replay";
export { diff, fork, play, replay, simulate, startMatch, verify } from "@dicetrace/replay";
export * from "./games.ts";
