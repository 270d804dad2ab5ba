// What a file is, by its content.
import { type Game, InputError, messageOf } from "@dicetrace/engine";
import { linesOf, looksLikeLog, peek, textOf } from "@dicetrace/log";
import { type KeptFailure, keptFailureIn } from "@dicetrace/page";
import { FieldMissing, type SetupField } from "@dicetrace/parts";
import type { Games } from "./games.ts";
import { pageHost } from "./host.ts";
import { checkText, type Given, gamesWithTranscripts, NOTHING_GIVEN } from "./transcripts.ts";
import { fileFieldOf } from "./typed-setup.ts";
import { saysOnlyWhatItIsNot } from "./wording.ts";

const LARGEST_FILE = 400 * 1024 * 1024;

export interface NamedText {
  name: string;
  text: string;
}

/** A file that fills a field of a game's setup, or would but for its `mistake`. */
export interface SetupFile extends NamedText {
  game: Game;
  field: SetupField;
  mistake?: string;
}

export interface SortedFiles {
  /** Logs, transcripts and tables, and all that is nothing known: reading it will say so. */
  games: NamedText[];
  setups: SetupFile[];
  findings: (NamedText & KeptFailure)[];
}

export const isLog = ({ name, text }: NamedText): boolean => looksLikeLog(peek(linesOf(text, name), 2).first);

export async function readFile(file: File): Promise<NamedText> {
  const { name, size } = file;
  const bytes = size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => undefined);
  if (!bytes)
    throw new InputError("this cannot be read: it is a folder, or larger than 400 MB.", { file: name });
  return { name, text: textOf(linesOf(new Uint8Array(bytes), name)) };
}

export function givenBy({ name, text, field }: SetupFile): Given {
  // A file may be named as one of the field's choices is.
  const key = field.choices?.includes(name) ? `./${name}` : name;
  return { options: { ...NOTHING_GIVEN.options, fields: { [field.name]: [key] } }, files: { [key]: text } };
}

function readAsSetup({ known }: Games, file: NamedText): SetupFile | undefined {
  for (const { game, setupReader } of known) {
    const field = fileFieldOf(game);
    if (!field || !setupReader) continue;
    const setupFile = { ...file, game, field };
    const { options, files } = givenBy(setupFile);
    try {
      setupReader.read(options, pageHost({ files }));
      return setupFile;
    } catch (error) {
      if (!saysOnlyWhatItIsNot(error)) return { ...setupFile, mistake: messageOf(error) };
    }
  }
  return undefined;
}

/** A transcript may echo its board, so a text is a setup only if it is no transcript, good or bad. */
async function asSetupFile(games: Games, file: NamedText): Promise<SetupFile | undefined> {
  const setupFile = isLog(file) ? undefined : readAsSetup(games, file);
  if (!setupFile) return undefined;
  try {
    await checkText(gamesWithTranscripts(games), file.name, file.text, () => NOTHING_GIVEN);
    return undefined;
  } catch (error) {
    const isTranscript = setupFile.mistake ? !saysOnlyWhatItIsNot(error) : error instanceof FieldMissing;
    return isTranscript ? undefined : setupFile;
  }
}

export async function sortFiles(games: Games, files: readonly NamedText[]): Promise<SortedFiles> {
  const sorted: SortedFiles = { games: [], setups: [], findings: [] };
  for (const file of files) {
    const kept = keptFailureIn(file.text);
    const setupFile = kept ? undefined : await asSetupFile(games, file);
    if (kept) sorted.findings.push({ ...file, ...kept });
    else if (setupFile) sorted.setups.push(setupFile);
    else sorted.games.push(file);
  }
  return sorted;
}
