import type { Game } from "@dicetrace/engine";
import { linesOf, writeLog } from "@dicetrace/log";
import type { EmbeddedLog, TranscriptSource } from "@dicetrace/page";
import { partsOf, transcriptChecker } from "@dicetrace/parts";
import type { CheckedTable } from "@dicetrace/transcripts";
import type { Games } from "./games.ts";
import { pageHost } from "./host.ts";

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
  const check = transcriptChecker(
    games,
    (game) => givenFor(game).options,
    (game) => pageHost({ files: givenFor(game).files, notes: setupNotes }),
  );
  const checked = await check(linesOf(text, name), name, () => linesOf(text, name));
  if (checked.kind === "table") return checked;
  const log = writeLog({ header: checked.header, moves: [...checked.moves] });
  const { fault, fits, notes, warnings } = checked.verdict();
  const source = { text, ...givenFor(checked.game) };
  return {
    name,
    text: log,
    transcript: { fault, fits, notes: [...setupNotes, ...warnings, ...notes], source },
  };
}

/** A transcript's source under further house rules, given as `name=value`. */
export function withRules({ options, files }: Given, rules: readonly string[]): Given {
  const added = Object.fromEntries(rules.map((rule) => rule.split("=")));
  return {
    files,
    options: { ...options, common: { ...options.common, rules: { ...options.common.rules, ...added } } },
  };
}
