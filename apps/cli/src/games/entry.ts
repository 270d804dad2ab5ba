import type { Game, Move, Setup, SetupInput, State, Strategy } from "@dicetrace/engine";
import type { Line, LogSource } from "@dicetrace/log";
import type { Simulator, TranscriptVerdict } from "@dicetrace/replay";
import type { Kit } from "@dicetrace/testkit";
import type { SetupFlags } from "../flags.ts";
import type { Prompter } from "../prompter.ts";

/** A result in both its forms. */
export interface Report {
  json: object;
  lines(): string[];
}

/** A transcript held against the rules. As a log, it has the moves up to its first fault. */
export interface Examined extends LogSource {
  verdict(): TranscriptVerdict;
}

export type TranscriptFlags = SetupFlags & { strict?: boolean; seed?: number };

/** A game with what the command line can do for it beyond `Game`. The extras load their code when called. */
export interface GameEntry<S = State, U = Setup> {
  game: Game;
  aliases?: string[];
  /** The path of an outside game's module. */
  module?: string;
  /** Reads the setup flags, for a game that has more than players and rules. */
  setupFrom?(flags: SetupFlags, seed: number): Promise<SetupInput>;
  /** Asks for a setup. With `offer`, it first asks whether the default will do. */
  wizard?(prompter: Prompter, given: SetupInput, offer: boolean): Promise<SetupInput>;
  transcripts?(flags: TranscriptFlags): Promise<(lines: Iterable<Line>, file: string) => Examined>;
  kit?(): Promise<Kit>;
  simulator?(): Promise<Simulator>;
  bestStrategy?(setup: U): Promise<Strategy>;
  hint?(state: S, setup: U): Promise<string[]>;
  /** What a person who typed a game sees at its end. */
  epilogue?(state: S, setup: U): string[];
  analyze?(setup: U): Promise<Report>;
  review?(setup: U, moves: Move[]): Promise<Report>;
}
