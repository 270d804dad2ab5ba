import {
  type Game,
  houseRules,
  InputError,
  type Problem,
  playerProblems,
  quote,
  readHouseRule,
  refuseAll,
  type SetupInput,
} from "@dicetrace/engine";
import {
  boardFrom,
  boardProblems,
  DEFAULT_SIZE,
  type DraftJump,
  draftFrom,
  type JumpKind,
} from "../board.ts";
import { builtInBoard } from "../built-in-boards.ts";
import { snakesAndLadders } from "../game.ts";
import { tooFewPlayers } from "../setup.ts";
import type { SnakesRules, SnakesSetupInput } from "../types.ts";
import { type BoardFile, emptyBoardFile } from "./board-file.ts";

/** The parts of a setup as a person gives them. The others override or add to `board`. */
export interface SetupSources extends SetupInput {
  board?: string | BoardFile;
  size?: number;
  jumps?: readonly DraftJump[];
  positions?: readonly number[];
}

/** Reads `3-16,5-9`. `where` names the flag or the field. */
export function typedJumps(text: string, kind: JumpKind, where: string): DraftJump[] {
  const pairs = text
    .replace(/\s+/g, " ")
    .replace(/ ?(->|[-:→]) ?/g, "-")
    .split(/[,; ]/)
    .filter(Boolean);
  return pairs.map((pair) => {
    const [, from, to] = /^(\d+)-(\d+)$/.exec(pair) ?? [];
    if (to === undefined)
      throw new InputError(`${quote(pair)} is not a ${kind}. Write its start and its end, as in 3-16,30-4.`, {
        file: where,
      });
    return { from: Number(from), to: Number(to), kind, place: { file: where } };
  });
}

function rulesIn(game: Game, file: BoardFile, problems: Problem[]): NonNullable<SetupInput["rules"]> {
  const entries = file.rules.flatMap(({ name, value, place }, index) => {
    try {
      if (file.rules.findIndex((rule) => rule.name === name) < index)
        throw new InputError(`the house rule ${name} is given twice.`);
      return [[name, readHouseRule(game, name, value)] as const];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push({ ...place, message: error.message });
      return [];
    }
  });
  return Object.fromEntries(entries);
}

/**
 * Puts a setup together, and refuses it with every problem at once, each with its file and line.
 * What none of the sources names is left out. A transcript brings its own players, so `anyPlayers` allows just one.
 */
export function setupFrom(
  sources: SetupSources,
  seed: number,
  { anyPlayers = false, game = snakesAndLadders as Game } = {},
): SnakesSetupInput {
  const file = typeof sources.board === "object" ? sources.board : emptyBoardFile();
  const problems: Problem[] = [];
  const given = { ...rulesIn(game, file, problems), ...sources.rules };
  const rules = houseRules(game, given) as SnakesRules;

  const base =
    typeof sources.board === "string"
      ? draftFrom(builtInBoard(sources.board, rules, seed, sources.size))
      : file;
  const draft = {
    size: sources.size ?? base.size ?? DEFAULT_SIZE,
    sizePlace: sources.size === undefined ? base.sizePlace : undefined,
    jumps: [...base.jumps, ...(sources.jumps ?? [])],
  };
  const players = sources.players ?? file.players;
  const placeOf = (seat = 0) =>
    sources.players === undefined ? (file.playerPlaces[seat] ?? file.playerPlaces[0]) : undefined;
  const count = typeof players === "object" ? players.length : players;
  refuseAll([
    ...problems,
    ...boardProblems(draft, rules.start),
    ...(players === undefined ? [] : playerProblems(players)).map(({ message, seat }) => ({
      ...placeOf(seat),
      message,
    })),
    ...(count === 1 && !anyPlayers ? tooFewPlayers(count, rules) : []).map((problem) => ({
      ...placeOf(),
      ...problem,
    })),
  ]);

  const hasBoard = [sources.board, sources.size, sources.jumps].some((source) => source !== undefined);
  const input = {
    players,
    rules: given,
    board: hasBoard ? boardFrom(draft) : undefined,
    positions: sources.positions ?? file.positions,
  };
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
}
