// Files and text on their way into the page.
import { type Game, InputError, messageOf } from "@dicetrace/engine";
import { linesOf, looksLikeLog, peek, textOf } from "@dicetrace/log";
import { FieldMissing, type SetupField } from "@dicetrace/parts";
import { UnreadableLine } from "@dicetrace/transcripts";
import { changeDraft } from "./drafts.ts";
import { pageHost } from "./host.ts";
import { checkText, type Given, gamesWithTranscripts, NOTHING_GIVEN } from "./transcripts.ts";
import { draftWithFile, fileFieldOf } from "./typed-setup.ts";
import type { Problem, Viewer } from "./viewer.ts";
import { withoutFlags } from "./wording.ts";

const LARGEST_FILE = 400 * 1024 * 1024;

export interface NamedText {
  name: string;
  text: string;
}

/** A file that fills a field of a game's setup. */
interface SetupFile extends NamedText {
  game: Game;
  field: SetupField;
}

export const isLog = ({ name, text }: NamedText): boolean => looksLikeLog(peek(linesOf(text, name), 2).first);

export async function readFile(file: File): Promise<NamedText> {
  const { name, size } = file;
  const bytes = size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => undefined);
  if (!bytes)
    throw new InputError("this cannot be read: it is a folder, or larger than 400 MB.", { file: name });
  return { name, text: textOf(linesOf(new Uint8Array(bytes), name)) };
}

function givenBy({ name, text, field }: SetupFile): Given {
  return { options: { ...NOTHING_GIVEN.options, fields: { [field.name]: [name] } }, files: { [name]: text } };
}

function asSetupFile(viewer: Viewer, file: NamedText): SetupFile | undefined {
  for (const { game, setupReader } of viewer.games.known) {
    const field = fileFieldOf(game);
    if (!field || !setupReader) continue;
    const { options, files } = givenBy({ ...file, game, field });
    try {
      setupReader.read(options, pageHost({ files }));
      return { ...file, game, field };
    } catch {
      // It is something else, and is refused as that.
    }
  }
  return undefined;
}

function problemOf(viewer: Viewer, file: NamedText, error: unknown): Problem {
  const { text, advisesIgnoringSums } = withoutFlags(messageOf(error));
  if (advisesIgnoringSums) {
    const apply = () => viewer.attempt(() => viewer.add({ ...file, ignoreSums: true }));
    return { text, remedy: { label: "Ignore the sums", apply } };
  }
  const needsForm = error instanceof FieldMissing || error instanceof UnreadableLine;
  return {
    text,
    remedy: needsForm ? { label: "Show the fields", apply: () => handToPaste(viewer, file) } : undefined,
  };
}

function handToPaste(viewer: Viewer, { name, text }: NamedText): void {
  changeDraft("paste", { text });
  viewer.set({ dialog: { kind: "paste", name, checkAtOnce: true } });
}

/** Tries a text without a setup, to tell a transcript from a file that gives one. */
async function seemsTranscript(viewer: Viewer, { name, text }: NamedText): Promise<boolean> {
  return checkText(gamesWithTranscripts(viewer.games), name, text, () => NOTHING_GIVEN).then(
    () => true,
    (error) => error instanceof FieldMissing,
  );
}

async function setupFileAmong(viewer: Viewer, files: readonly NamedText[]): Promise<SetupFile | undefined> {
  for (const file of files.filter((each) => !isLog(each))) {
    const setupFile = asSetupFile(viewer, file);
    if (setupFile && !(await seemsTranscript(viewer, file))) return setupFile;
  }
  return undefined;
}

/** Opens logs and transcripts, the latter with a setup file that comes with them. Each that fails is told of. */
export async function openTexts(
  viewer: Viewer,
  files: readonly NamedText[],
  earlier: readonly Problem[] = [],
): Promise<void> {
  const problems = [...earlier];
  const setupFile = await setupFileAmong(viewer, files);
  const others = files.filter(({ text }) => text !== setupFile?.text);
  const givenFor = (game: Game) => (game === setupFile?.game ? givenBy(setupFile) : NOTHING_GIVEN);
  /** Paste asks for what a text lacks, and shows what is no game. It takes one text. */
  let forPaste: NamedText | undefined;
  for (const file of others) {
    try {
      const checked = isLog(file)
        ? file
        : await checkText(gamesWithTranscripts(viewer.games), file.name, file.text, givenFor);
      if (!("kind" in checked)) viewer.add(checked);
      else if (forPaste)
        throw new InputError("this is a table, not a game. Open it by itself.", { file: file.name });
      else forPaste = file;
    } catch (error) {
      if (error instanceof FieldMissing && !forPaste) forPaste = file;
      else problems.push(problemOf(viewer, file, error));
    }
  }
  if (forPaste) handToPaste(viewer, forPaste);
  else if (setupFile && others.every(isLog)) {
    changeDraft("new", { game: setupFile.game.id });
    changeDraft(`new ${setupFile.game.id}`, draftWithFile(setupFile.field, setupFile.text));
    viewer.set({ dialog: { kind: "new" } });
  }
  viewer.set({ problems });
}

export async function openFiles(viewer: Viewer, files: Iterable<File>): Promise<void> {
  const results = await Promise.allSettled([...files].map(readFile));
  const texts = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const problems = results.flatMap((result) =>
    result.status === "rejected" ? [{ text: messageOf(result.reason) }] : [],
  );
  await openTexts(viewer, texts, problems);
}
