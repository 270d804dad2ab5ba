import type { Game } from "@dicetrace/engine";
import type { Host } from "./host.ts";
import type { TypedSetup } from "./setup.ts";

export type FindingKind = "rule" | "dice" | "crash" | "hang" | "unreadable";

/** How a run ended. `how` finishes the sentence "The program …". */
export type Ending =
  | { kind: "exit"; code: number }
  | { kind: "crash" | "not started" | "endless output"; how: string }
  /** `wasMoving`: it is only slow. */
  | { kind: "timeout"; how: string; wasMoving: boolean; ignoredInput?: boolean };

/**
 * The empty lines that follow the input, for a program that waits for Enter. `many` also suits one that reads to the
 * end of its input first; `endless` gives every line singly, for one that throws away what it has read ahead.
 */
export type Enters = "many" | "endless" | "none";

export interface Run {
  /** Standard output, in whole lines if it was cut off. */
  output: string;
  ending: Ending;
}

/** How long to wait for one run. */
export interface Patience {
  /** The input is only a guess, so a silence is not waited out. */
  isProbe: boolean;
  /** A run that outlasts the timeout, and goes on moving, is stopped once it has this many moves. */
  enoughMoves: number;
  movesIn(output: string): number;
}

/** Someone's program, which plays one game each time that it is run. */
export interface Program {
  run(input: string, enters: Enters, patience: Patience): Promise<Run>;
  /** Waits until a program that is seeded from the clock would get another seed. */
  awaitNewSeed(): Promise<void>;
}

export interface AuditOptions extends TypedSetup {
  /** The program's standard input, with `{names}` to fill in. */
  template?: { name: string; text: string };
  /** What a move's line looks like. */
  patterns?: readonly string[];
  games?: number;
  /** The most that the chance of accusing a right program may be. */
  falseAlarm: number;
}

/** The run that shows a finding. */
export interface Example {
  input: string;
  output: string;
  /** Present if the output can be read as a game. */
  game?: {
    /** The setup, as it would be typed: each field's name and value. */
    setup: [field: string, value: string][];
    /** How many moves show the finding. */
    moves: number;
    /** The last lines of the output up to there. */
    lines: string[];
  };
}

export interface Finding {
  kind: FindingKind;
  rule: string | null;
  /** The bug in plain words, and perhaps a second line with what one game shows of it. */
  message: string;
  example?: Example;
}

export interface ProgramVerdict {
  /** The template of the input that it was judged on, if it played a game. */
  input: string | null;
  games: number;
  moves: number;
  cases: Record<string, number>;
  /** The smallest sets of house rules under which no game has a fault. */
  fits: string[][];
  findings: Finding[];
  notes: string[];
  /** How many different rolls the dice were tested on. */
  rolls: number;
}

export type Auditor = (program: Program, onProgress: (share: number) => void) => Promise<ProgramVerdict>;

/** Holds programs to this game's rules, by what they print. */
export interface Audit {
  /** Checks the options once, for any number of programs. */
  auditor(game: Game, options: AuditOptions, host: Host): Auditor;
}
