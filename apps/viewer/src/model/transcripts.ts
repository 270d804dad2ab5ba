import type { Game } from "@dicetrace/engine";
import { linesOf, writeLog } from "@dicetrace/log";
import type { EmbeddedLog, TranscriptSource } from "@dicetrace/page";
import { partsOf } from "@dicetrace/parts";
import type { Fault } from "@dicetrace/replay";
import type { Games } from "./games.ts";
import { pageHost } from "./host.ts";

export type CheckedTable = {
  kind: "table";
  game: Game;
  fault: Fault | null;
  rows: number;
  report: { lines: string[] };
  notes: string[];
};

export const isFieldMissing = (error: unknown) => /no board stands above/.test(String(error));

/** What is given for a game beside the text. */
export type Given = Omit<TranscriptSource, "text">;

export const NOTHING_GIVEN: Given = { options: { common: {}, fields: {}, seed: 0 }, files: {} };

export const gamesWithTranscripts = ({ known }: Games): Game[] =>
  known.map(({ game }) => game).filter((game) => partsOf(game).transcripts);

/** Checks what another program printed, as the one of `games` that it seems to be of. */
export async function checkText(
  games: readonly Game[],
  name: string,
  text: string,
  givenFor: (game: Game) => Given,
): Promise<EmbeddedLog | CheckedTable> {
  const setupNotes: string[] = [];
  const game = games[0]!;
  const host = pageHost({ files: givenFor(game).files, notes: setupNotes });
  const checked = (await partsOf(game).transcripts!()).checker(givenFor(game).options, host)(
    linesOf(text, name),
    name,
  );
  const log = writeLog({ header: checked.header, moves: [...checked.moves] });
  const { fault, fits, notes } = checked.verdict();
  const source = { text, ...givenFor(game) };
  return { name, text: log, transcript: { fault, fits, notes: [...setupNotes, ...notes], source } };
}

/** A transcript's source under further house rules, given as `name=value`. */
export function withRules({ options, files }: Given, rules: readonly string[]): Given {
  const added = Object.fromEntries(rules.map((rule) => rule.split("=")));
  return {
    files,
    options: { ...options, common: { ...options.common, rules: { ...options.common.rules, ...added } } },
  };
}

export const likeliestGame = async (games: readonly Game[], _text: string): Promise<Game> => games[0]!;
