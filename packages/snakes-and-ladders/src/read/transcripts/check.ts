import { type Game, houseRules, InputError, located } from "@dicetrace/engine";
import { type Line, MOST_MOVES } from "@dicetrace/log";
import { FieldMissing } from "@dicetrace/parts";
import { CheckedTranscript, fittingRules, type NameOf, type Seating, seat } from "@dicetrace/transcripts";
import type { Board, SnakesMove, SnakesSetup, SnakesSetupInput } from "../../types.ts";
import type { BoardFile } from "../board-file.ts";
import { type SetupSources, setupFrom } from "../setup-sources.ts";
import { ClaimChecker } from "./claim-checker.ts";
import type { FaultCause } from "./faults.ts";
import { linePatterns } from "./patterns.ts";
import type { ReadOptions } from "./preamble.ts";
import { readTranscript, type Transcript } from "./transcript.ts";

export interface CheckOptions {
  /** Snakes and Ladders, or a variant of it. */
  game: Game;
  sources: SetupSources;
  /** A turn that is not told is a fault, even if it could have been an overshoot or the winning move. */
  strict?: boolean;
  patterns?: readonly string[];
  /** For the `random` board. */
  seed?: number;
  nameOf: NameOf;
}

export type SnakesTranscript = CheckedTranscript<SnakesMove, FaultCause>;

/** `sides` is never tried: a die that rolls a 7 is a bug, not a house rule. */
const RULES_TRIED = {
  finish: ["exact", "bounce", "any"],
  chain: ["true", "false"],
  six: ["plain", "again", "third-cancels"],
  start: ["0", "1"],
  capture: ["false", "true"],
  end: ["first", "last"],
  solo: ["false", "true"],
  dice: ["1", "2"],
  entry: ["any", "1", "6", "1,6"],
};

/** A program may echo only a part of its board, and may call either end of a ladder its head. */
function contradicts(echoed: BoardFile, { size, jumps }: Board): boolean {
  const endsOf = (from: number, to: number) => `${Math.min(from, to)}-${Math.max(from, to)}`;
  const known = new Set(jumps.map(([from, to]) => endsOf(from, to)));
  const hasBothKinds = new Set(echoed.jumps.map(({ from, to }) => from < to)).size === 2;
  const lacksSome = hasBothKinds && echoed.jumps.length < jumps.length;
  return (
    (echoed.size ?? size) !== size ||
    lacksSome ||
    echoed.jumps.some(({ from, to }) => !known.has(endsOf(from, to)))
  );
}

/** The setup with the board that was given, or else with the one that stands above the game. */
function withBoard(
  given: SnakesSetupInput,
  { echoed, file }: Transcript,
  { game, sources, seed = 0, nameOf }: CheckOptions,
): { input: SnakesSetupInput; notes: string[] } {
  if (!echoed || echoed instanceof InputError) {
    if (given.board) return { input: given, notes: [] };
    const reason = echoed
      ? `${echoed.message} If the lines above the game are no board, give one with ${nameOf("board")}.`
      : `no board stands above this game. Give the one that it was played on with ${nameOf("board")}: a file, or a name such as classic.`;
    throw new FieldMissing(game, "board", reason, echoed ? {} : { file });
  }
  // Jumps typed in place are a whole board. A size alone only sizes the echoed one.
  if (sources.board === undefined && sources.jumps === undefined)
    return {
      input: setupFrom({ ...sources, board: echoed }, seed, { anyPlayers: true, game }),
      notes: echoed.notes,
    };

  const message = "the board above the game differs from the one given, which is the one used.";
  return {
    input: given,
    notes: contradicts(echoed, given.board as Board) ? [located({ file, message })] : [],
  };
}

function seated(game: Game, transcript: Transcript, input: SnakesSetupInput): Seating<SnakesSetup> {
  const fewest = Math.max(String(input.rules?.solo) === "true" ? 1 : 2, input.positions?.length ?? 0);
  return seat(game, transcript, input, fewest) as Seating<SnakesSetup>;
}

/** Other ways to read a file: without what may be no part of the game, or with a comment's # as part of a name. */
function otherReadings(
  first: Transcript,
  all: number[][],
  expected: readonly string[],
): Partial<ReadOptions>[] {
  // One of the wordings may be how this program tells a jump. A long file bears only a few readings.
  const allButOne = all.length > 1 ? all.slice(0, 4).map((_, kept) => all.toSpliced(kept, 1)) : [];
  const without = [[], ...(all.length > 0 ? [all] : []), ...allButOne]
    .map((wordings) => ({ doubtful: new Set([...first.idleRolls, ...wordings.flat()]) }))
    .filter(({ doubtful }) => doubtful.size > 0);
  if (first.commented.size === 0) return without;
  const withComments = { expected: [...expected, ...first.commented] };
  return [...without, ...[{}, ...without].map((reading) => ({ ...reading, ...withComments }))];
}

/** How many good moves a reading has, or Infinity if it is legal. */
function reachOf(check: () => SnakesTranscript): number {
  let moves = 0;
  try {
    const checked = check();
    for (const _move of checked.toldMoves()) moves++;
    return checked.cause ? moves : Infinity;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return moves;
  }
}

/** Checks the options at once, and gives a function that holds a transcript against the rules. */
export function snakesChecker(
  options: CheckOptions,
): (lines: Iterable<Line>, file?: string, again?: () => Iterable<Line>) => SnakesTranscript {
  const { game, sources, strict = false, seed = 0, nameOf } = options;
  const given = setupFrom(sources, seed, { anyPlayers: true, game });
  const expected = Array.isArray(given.players) ? given.players : [];
  const patterns = linePatterns(options.patterns ?? [], nameOf("line"));

  function check(transcript: Transcript): SnakesTranscript {
    const { input, notes } = withBoard(given, transcript, options);
    const seating = seated(game, transcript, input);
    const playUnder = (changes: Record<string, string>) => {
      const other = seated(game, transcript, { ...input, rules: { ...input.rules, ...changes } });
      return new ClaimChecker(game, transcript, other, strict).moves();
    };
    return new CheckedTranscript({
      game,
      file: transcript.file,
      setup: seating.setup,
      skipped: transcript.skipped,
      tellsWin: transcript.tellsWin,
      notes: [...notes, ...seating.notes, ...transcript.notes],
      leftOut: transcript.unsure.lines,
      play: (warn, leaveOut) => new ClaimChecker(game, transcript, seating, strict).moves(warn, leaveOut),
      fittingRules: () => fittingRules(houseRules(game, input.rules), RULES_TRIED, playUnder),
    });
  }

  return (lines, file, again = () => lines) => {
    const reading = { file, expected, patterns, nameOf };
    const first = readTranscript(lines, reading);
    const statistics = first.statistics.doubtful(
      first.turns,
      withBoard(given, first, options).input.board as Board,
    );
    const others = otherReadings(first, statistics, expected);
    let best = { transcript: first, reach: others.length > 0 ? reachOf(() => check(first)) : Infinity };
    // A game may be legal with "Highest" for a player, and is better without.
    if (statistics.some(([line]) => first.idleRolls.has(line!)))
      best.reach = Math.min(best.reach, MOST_MOVES);
    for (const other of others) {
      if (best.reach === Infinity) break;
      let transcript = first;
      const reach = reachOf(() => {
        transcript = readTranscript(again(), { ...reading, ...other });
        return check(transcript);
      });
      // Rolls that move no token are rather left out than blamed. A comment counts only if it mends the game.
      const isIdle = other.doubtful?.size === first.idleRolls.size;
      const isBetter = other.expected
        ? reach === Infinity
        : reach > best.reach || (isIdle && reach === best.reach);
      if (isBetter) best = { transcript, reach };
    }
    return check(best.transcript);
  };
}
