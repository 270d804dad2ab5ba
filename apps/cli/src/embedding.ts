// Turns the files that a user names into the logs of a page.
import fs from "node:fs";
import { basename } from "node:path";
import { type Game, grouped, type Move, type Property, recorded } from "@dicetrace/engine";
import { type Line, LogDamage, type LogReader, type LogSource, logLines, textOf } from "@dicetrace/log";
import {
  type EmbeddedLog,
  type Embedding,
  embed,
  type StreamedText,
  type TranscriptSource,
} from "@dicetrace/page";
import { keptFailure } from "@dicetrace/page/node";
import { type OddsGraph, oddsOf, partsOf } from "@dicetrace/parts";
import { type Failure, setupOf, triedAgain, Verifier } from "@dicetrace/replay";
import { moduleOf } from "./games.ts";
import { hostFor } from "./host.ts";
import { Input } from "./input.ts";
import { type Opener, sniff, warnIfTorn } from "./opener.ts";
import { note, warn, withProgress } from "./output.ts";

export interface Embedded {
  log: EmbeddedLog<StreamedText>;
  /** The last move that the page can open at. One that a fault has cut off counts. */
  last: number;
  /** The id of its game. */
  game: string;
}

export interface EmbedOptions {
  opener: Opener;
  properties: readonly Property[];
  ignoreSums?: boolean;
  /** Whether to work out the odds for the page. */
  odds?: boolean;
  maxStates?: number;
}

const PIECE = 64 * 1024;

/** Short texts joined into pieces that are worth a write. */
function* inPieces(texts: Iterable<string>): Generator<string> {
  let piece = "";
  for (const text of texts) {
    piece += text;
    if (piece.length < PIECE) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

function* textsOf(input: Input): Generator<string> {
  for (const { text, ended } of input.lines()) yield ended ? `${text}\n` : text;
}

function rawEmbedding(reader: LogReader): Embedding {
  let moves = 0;
  try {
    for (const { seq } of reader.moves) moves = seq;
    return { moves };
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error;
    return { moves, damage: error };
  }
}

function embedWithProgress(
  name: string,
  game: Game,
  source: LogSource,
  properties: readonly Property[],
): Embedding {
  return withProgress(`Reading ${name}`, (report) => {
    const onMove = (seq: number) => seq % 1000 === 0 && report(`${grouped(seq)} moves`);
    return embed(game, source, { builtIn: moduleOf(game) === undefined, properties, onMove });
  });
}

/** The failure that is kept beside a log, unless the game has since been mended. */
function failureBeside(input: Input, reader: LogReader, game: Game | undefined): Failure[] {
  const kept = keptFailure(input.path, reader.lastSum);
  const failure = kept && game ? triedAgain(game, reader.header.setup, kept) : kept;
  return failure ? [failure] : [];
}

/** The odds of a log's moves, as far as they keep the rules. */
async function oddsOfLog(game: Game, source: LogSource, options: EmbedOptions): Promise<OddsGraph> {
  const moves: Move[] = [];
  new Verifier(game, source).finish((move) => moves.push(recorded(move)));
  const odds = (await oddsOf(game)).graph(setupOf(game, source), moves, hostFor(game, options));
  if (odds.series.length === 0) warn(odds.notes.join(" "));
  return odds;
}

async function embedLog(input: Input, options: EmbedOptions): Promise<Embedded> {
  const { opener, properties, ignoreSums } = options;
  const { reader, game } = opener.reader(input);
  if (!game) {
    note(
      `${input.name} is a log of a game that is not built in, so it shows as raw events. Pass --game PATH for more.`,
    );
  }
  const {
    moves,
    damage,
    precomputed,
    failures = [],
  } = game ? embedWithProgress(input.name, game, reader, properties) : rawEmbedding(reader);
  if (damage) warn(`${damage.message} The viewer shows the good part, up to move ${moves}.`);
  warnIfTorn(reader);
  const all = [...failures, ...failureBeside(input, reader, game)];
  return {
    log: {
      name: basename(input.name),
      text: inPieces(textsOf(input)),
      ignoreSums,
      precomputed,
      failures: all,
      heldMoves: game && moves,
      odds: game && options.odds ? await oddsOfLog(game, opener.reader(input).reader, options) : undefined,
    },
    game: reader.header.game,
    last: Math.max(damage?.seq ?? moves, ...all.map(({ seq }) => seq)),
  };
}

/** What the page needs to check a transcript again under a house rule that fits it. A pipe is read only once. */
function sourceOf(input: Input, game: Game, opener: Opener): TranscriptSource | undefined {
  const options = opener.transcriptOptions(game);
  const fileFields = (partsOf(game).fields ?? []).filter(({ file }) => file);
  const paths = fileFields.flatMap(({ name, choices = [] }) =>
    (options.fields[name] ?? []).filter((value) => !choices.includes(value)),
  );
  if (!paths.every((path) => path !== "-" && fs.statSync(path).isFile())) return undefined;
  const files = Object.fromEntries(paths.map((path) => [path, textOf(new Input(path).lines())]));
  return { text: textOf(input.lines()), options, files };
}

async function embedTranscript(
  input: Input,
  lines: Iterable<Line>,
  options: EmbedOptions,
): Promise<Embedded> {
  const { opener, properties } = options;
  const transcript = await opener.transcript(input, lines);
  const { precomputed, failures } = embedWithProgress(input.name, transcript.game, transcript, properties);
  const { fault, fits, notes, warnings, moves } = transcript.verdict();
  for (const warning of warnings) warn(warning);
  if (fault) warn(`${input.name}:${fault.line}: ${fault.message} The viewer opens there.`);
  return {
    log: {
      name: basename(input.name),
      text: inPieces(logLines(transcript)),
      transcript: {
        fault,
        fits,
        notes: [...warnings, ...notes],
        source: fits.length > 0 ? sourceOf(input, transcript.game, opener) : undefined,
      },
      precomputed,
      failures,
      heldMoves: moves,
      odds: options.odds ? await oddsOfLog(transcript.game, transcript, options) : undefined,
    },
    game: transcript.game.id,
    last: fault?.seq ?? moves,
  };
}

/** A log or a transcript, ready for a page. Its text is read again as the page is written. */
export async function embedFile(input: Input, options: EmbedOptions): Promise<Embedded> {
  const { isLog, lines } = sniff(input);
  return isLog ? embedLog(input, options) : embedTranscript(input, lines, options);
}
