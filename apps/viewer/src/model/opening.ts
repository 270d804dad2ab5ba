// Files and text on their way into the page. Each is told of: what it was taken for, or why it is of no use.
import { type Game, InputError, messageOf } from "@dicetrace/engine";
import { FieldMissing } from "@dicetrace/parts";
import { triedAgain } from "@dicetrace/replay";
import { UnreadableLine } from "@dicetrace/transcripts";
import { changeDraft, draftOf, replaceDraft } from "./drafts.ts";
import {
  givenBy,
  isLog,
  type NamedText,
  readFile,
  type SetupFile,
  type SortedFiles,
  sortFiles,
} from "./file-kinds.ts";
import { OpenGame } from "./open-game.ts";
import { checkText, gamesWithTranscripts, NOTHING_GIVEN } from "./transcripts.ts";
import { draftWithFile, fileFieldOf, textField } from "./typed-setup.ts";
import type { Dialog, Message, Viewer } from "./viewer.ts";
import { withoutFlags } from "./wording.ts";

/** Fills Paste in for this text alone: what was chosen for an earlier one must not judge it. */
function pasteFor(viewer: Viewer, { name, text }: NamedText, setupFile?: SetupFile): Dialog {
  replaceDraft("paste", { text });
  for (const game of gamesWithTranscripts(viewer.games)) {
    const form = `paste ${game.id}`;
    const field = fileFieldOf(game);
    // A setup that was typed stays in its box, to be chosen again.
    replaceDraft(form, field ? { [textField(field)]: draftOf(form)[textField(field)] ?? "" } : {});
    if (game === setupFile?.game) changeDraft(form, draftWithFile(setupFile.field, setupFile.text));
  }
  return { kind: "paste", name, checkAtOnce: true };
}

function newGameWith({ game, field, text }: SetupFile): Dialog {
  changeDraft("new", { game: game.id });
  replaceDraft(`new ${game.id}`, draftWithFile(field, text));
  return { kind: "new" };
}

/** Files that were given together. */
class Opening {
  readonly problems: Message[] = [];
  readonly notes: Message[] = [];
  /** Paste asks for what a text lacks, and shows what is no game. It takes one text. */
  dialog: Dialog | undefined;
  readonly #viewer: Viewer;
  /** The setup of the transcripts. Of several, none is guessed at. */
  readonly #setupFile: SetupFile | undefined;
  readonly #served: string[] = [];

  constructor(viewer: Viewer, setups: readonly SetupFile[]) {
    this.#viewer = viewer;
    this.#setupFile = setups.length === 1 && !setups[0]!.mistake ? setups[0] : undefined;
  }

  async openGame(file: NamedText): Promise<void> {
    try {
      if (isLog(file)) this.#viewer.add(file);
      const kind = isLog(file)
        ? `a log of ${this.#viewer.open!.playback.narrator.title}`
        : await this.#openText(file);
      this.notes.push({ text: `${file.name} was taken for ${kind}.` });
    } catch (error) {
      if (error instanceof FieldMissing && !this.dialog) {
        this.dialog = pasteFor(this.#viewer, file);
        this.notes.push({ text: `${file.name} was taken for a transcript of ${error.game.title}.` });
      } else this.problems.push(this.#problemOf(file, error));
    }
  }

  /** A finding goes with the log whose last sum it has, whether that came with it or was open already. */
  placeFinding({ name, sum, failure }: SortedFiles["findings"][number]): void {
    const viewer = this.#viewer;
    const game = viewer.entries.findLast(
      (entry): entry is OpenGame => entry instanceof OpenGame && entry.playback.lastSum === sum,
    );
    if (!game) {
      const text = `${name} was taken for a finding, but its log is not open, or has changed since. Open the two together.`;
      this.problems.push({ text });
      return;
    }
    const { game: rules, setup } = game.playback;
    if (rules && !triedAgain(rules, setup, failure)) {
      this.notes.push({ text: `${name} was taken for a finding in ${game.log.name}, which is mended now.` });
      return;
    }
    viewer.show(game.address);
    viewer.replace({
      ...game.log,
      at: undefined,
      step: undefined,
      failures: [failure, ...(game.log.failures ?? [])],
    });
    this.notes.push({ text: `${name} was taken for the finding in ${game.log.name}.` });
  }

  placeSetup(file: SetupFile, isAlone: boolean): void {
    const { name, game, field, mistake } = file;
    const taken = `${name} was taken for a ${field.name} of ${game.title}`;
    const remedy = { label: "Use it in a new game", apply: () => this.#viewer.ask(newGameWith(file)) };
    if (mistake)
      this.problems.push({
        text: `${taken}, with a mistake:\n${mistake}`,
        remedy: { ...remedy, label: "Mend it" },
      });
    else if (this.#served.length > 0)
      this.notes.push({ text: `${name} was taken for the ${field.name} of ${this.#served.join(", ")}.` });
    else if (isAlone) {
      this.dialog = newGameWith(file);
      this.notes.push({ text: `${taken}.` });
    } else {
      const why = this.#setupFile ? "no transcript needs it" : "there are several";
      this.notes.push({ text: `${taken}, and is not used, as ${why}.`, remedy });
    }
  }

  /** Opens what is no log, and says what it is. */
  async #openText(file: NamedText): Promise<string> {
    const viewer = this.#viewer;
    const setupFile = this.#setupFile;
    const givenFor = (game: Game) => (game === setupFile?.game ? givenBy(setupFile) : NOTHING_GIVEN);
    const checked = await checkText(gamesWithTranscripts(viewer.games), file.name, file.text, givenFor);
    if ("kind" in checked) {
      if (this.dialog)
        throw new InputError("this is a table, not a game. Open it by itself.", { file: file.name });
      this.dialog = pasteFor(viewer, file);
      return `a table of scores of ${checked.game.title}`;
    }
    viewer.add(checked);
    const { game, narrator } = viewer.open!.playback;
    if (setupFile && game === setupFile.game) {
      this.#served.push(file.name);
      checked.transcript?.notes.unshift(`Its ${setupFile.field.name} is from ${setupFile.name}.`);
    }
    return `a transcript of ${narrator.title}`;
  }

  #problemOf(file: NamedText, error: unknown): Message {
    const viewer = this.#viewer;
    const { text, advisesIgnoringSums } = withoutFlags(messageOf(error));
    if (advisesIgnoringSums) {
      const apply = () => viewer.attempt(() => viewer.add({ ...file, ignoreSums: true }));
      return { text, remedy: { label: "Ignore the sums", apply } };
    }
    if (!(error instanceof FieldMissing || error instanceof UnreadableLine)) return { text };
    return {
      text,
      remedy: { label: "Show the fields", apply: () => viewer.ask(pasteFor(viewer, file, this.#setupFile)) },
    };
  }
}

export async function openTexts(
  viewer: Viewer,
  files: readonly NamedText[],
  unread: readonly Message[] = [],
): Promise<void> {
  const { games, setups, findings } = await sortFiles(viewer.games, files);
  const opening = new Opening(viewer, setups);
  for (const file of games) await opening.openGame(file);
  for (const finding of findings) opening.placeFinding(finding);
  for (const file of setups) opening.placeSetup(file, files.length === 1);
  // One game by itself says what it is: in the list, and by its badge.
  const isPlain = files.length === 1 && games.length === 1 && unread.length === 0;
  viewer.set({
    dialog: opening.dialog ?? viewer.dialog,
    problems: [...unread, ...opening.problems],
    notes: isPlain ? [] : opening.notes,
  });
}

export async function openFiles(viewer: Viewer, files: Iterable<File>): Promise<void> {
  const results = await Promise.allSettled([...files].map(readFile));
  const texts = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const problems = results.flatMap((result) =>
    result.status === "rejected" ? [{ text: messageOf(result.reason) }] : [],
  );
  await openTexts(viewer, texts, problems);
}
