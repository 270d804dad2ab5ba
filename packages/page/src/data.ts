// What a written viewer holds. All of it is plain JSON.
import type { Change, Chart, GameEvent, SetupInput, State, Trace } from "@dicetrace/engine";
import type { OddsGraph } from "@dicetrace/odds";
import type { Failure } from "@dicetrace/replay";
import type { TranscriptVerdict } from "@dicetrace/transcripts";
import type { Drawing } from "./drawings.ts";
import type { Places } from "./places.ts";

export interface PrecomputedStep {
  sentence: string;
  /** From the step before. */
  changes: Change[];
  scores: number[];
  /** Absent if the game has no `draw`, or past the limit of drawings. Read it with `svgAt`. */
  drawing?: Drawing;
}

export interface PrecomputedMove extends Pick<Trace, "path" | "legs" | "guards"> {
  /** Its command in a few words. */
  label: string;
  lines: string[];
  cases: string[];
}

/** What the viewer needs to show a game without its code. */
export interface PrecomputedReplay {
  title: string;
  /** The id of the built-in game that this one is a variant of, whose board it keeps. */
  base?: string;
  /** The sentence of each rule and house rule. */
  rules: Record<string, string>;
  /** Every house rule's value, and those that differ from their defaults as `name=value`. */
  houseRules: { all: Record<string, string>; changed: string[] };
  chart?: Chart;
  initial: State;
  /** Step 0 is the start, and has no sentence. */
  steps: PrecomputedStep[];
  /** The log's moves, up to any damage. */
  moves: PrecomputedMove[];
  /** Why some steps have no drawing or no sentence of the game's own. */
  notes: string[];
}

/** All that it takes to check a transcript again, under other house rules. */
export interface TranscriptSource {
  text: string;
  /** As a game's reader of transcripts takes them. */
  options: {
    common: SetupInput;
    fields: Readonly<Record<string, readonly string[]>>;
    seed: number;
    strict?: boolean;
    patterns?: readonly string[];
  };
  /** The text of each file that the options name. */
  files: Record<string, string>;
}

/** One log inside a page. */
export interface EmbeddedLog<Text = string> {
  name: string;
  /** The log, as JSON Lines. */
  text: Text;
  ignoreSums?: boolean;
  /** The move to open at. Default: that of the first failure. */
  at?: number;
  /** The step to open at. It overrules `at`. */
  step?: number;
  /** What was found when the page was written. The page itself checks only a game whose code it has. */
  failures?: Failure[];
  /** Present if the log was made from a transcript. */
  transcript?: Pick<TranscriptVerdict, "fault" | "notes"> & { fits?: string[][]; source?: TranscriptSource };
  /** The first move that came out otherwise when the game's code last changed. */
  changedAt?: number;
  /** The events that this move had before. */
  earlier?: GameEvent[];
  /** How many of its moves were held to the page's `properties` when it was written. */
  heldMoves?: number;
  precomputed?: PrecomputedReplay;
  /** From `view --odds`. */
  odds?: OddsGraph;
}

/** A user's module, for a page. */
export interface Bundled {
  /** An ES module that imports nothing, and has the same default export. */
  code?: string;
  /** Why the code is not here, if it was wanted. */
  whyNoCode?: string;
}

/** The properties of `--properties PATH`. */
export interface OutsideProperties extends Bundled {
  /** What to call them: their file's name. */
  name: string;
  /** The ids of the games that they speak of. */
  games: string[];
}

/** The game of `--game PATH`. */
export interface OutsideGame extends Bundled {
  id: string;
  /** With paths from the module's folder. */
  places?: Places;
}

export interface PageData<Text = string> {
  logs: EmbeddedLog<Text>[];
  game?: OutsideGame;
  properties?: OutsideProperties;
  /** Present in a page that `dev` serves. `version` names the code that made it, if any has loaded. */
  live?: { version?: string };
}
