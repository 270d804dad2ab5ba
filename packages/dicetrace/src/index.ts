// The public entry `dicetrace`. Whatever is exported here stays for good.
import { simulateWith } from "@dicetrace/replay";
import { tableSimulator } from "@dicetrace/snakes-and-ladders/odds";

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
export { defineGame } from "@dicetrace/engine";
export type { Header, Log } from "@dicetrace/log";
export { readLog, writeLog } from "@dicetrace/log";
export type { Difference, Fault, PlayOptions, Simulation, Summary, Verdict } from "@dicetrace/replay";
export { diff, fork, play, replay, verify } from "@dicetrace/replay";
export type {
  SnakesCommand,
  SnakesEvent,
  SnakesSetup,
  SnakesSetupInput,
  SnakesState,
} from "@dicetrace/snakes-and-ladders";
export { snakesAndLadders } from "@dicetrace/snakes-and-ladders";
export type { YahtzeeCommand, YahtzeeEvent, YahtzeeSetup, YahtzeeState } from "@dicetrace/yahtzee";
export { yahtzee } from "@dicetrace/yahtzee";

/** Plays many games and records none. */
export const simulate = simulateWith([tableSimulator]);
