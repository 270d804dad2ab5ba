import { type Game, InputError, type Place } from "@dicetrace/engine";
import { type Line, peek, refuseLogAsArray } from "@dicetrace/log";
import type { Host } from "./host.ts";
import { partsOf } from "./parts.ts";
import type { CheckedFile, FileChecker, TranscriptOptions } from "./transcripts.ts";

/** A transcript can be read, but not judged until this field of the setup is given. */
export class FieldMissing extends InputError {
  readonly game: Game;
  readonly field: string;

  constructor(game: Game, field: string, reason: string, place: Place) {
    super(reason, place);
    this.game = game;
    this.field = field;
  }
}

const LINES_SAMPLED = 300;
const CHARACTERS_SAMPLED = 500;

/** The game that most of the lines seem to be of. Of two as likely, the first. */
export async function likeliestGame(games: readonly Game[], lines: Iterable<Line>): Promise<Game> {
  if (games.length === 1) return games[0]!;
  const sample = peek(lines, LINES_SAMPLED).first.map(({ text }) => text.slice(0, CHARACTERS_SAMPLED));
  const readers = await Promise.all(games.map((game) => partsOf(game).transcripts!()));
  const likenesses = readers.map((reader) => reader.likeness(sample));
  return games[likenesses.indexOf(Math.max(...likenesses))]!;
}

/**
 * Gives a function that checks a file which is no log, as the one of `games` that its content shows.
 * A game's options are asked for and read once, when its first file comes.
 */
export function transcriptChecker(
  games: readonly Game[],
  optionsFor: (game: Game) => TranscriptOptions,
  hostFor: (game: Game) => Host,
): (...file: Parameters<FileChecker>) => Promise<CheckedFile> {
  const readable = games.filter((game) => partsOf(game).transcripts);
  const checkers = new Map<Game, Promise<FileChecker>>();
  const checkerFor = async (game: Game) =>
    (await partsOf(game).transcripts!()).checker(game, optionsFor(game), hostFor(game));

  return async (unread, file, again) => {
    const { first, lines } = peek(unread, LINES_SAMPLED);
    refuseLogAsArray(first, file);
    const game = await likeliestGame(readable, first);
    if (!checkers.has(game)) checkers.set(game, checkerFor(game));
    const check = await checkers.get(game)!.catch((error: unknown) => {
      // Options that were meant for the usual game are wrong only because of what this file was taken for.
      if (game === readable[0] || !(error instanceof InputError)) throw error;
      throw new InputError(`this file seems to be of ${game.title}, but ${error.message}`, { file });
    });
    return check(lines, file, again);
  };
}
