// A line that is only weakly understood is left out. A game that is legal without it passes.
// A fault beside it is no accusation, since the line may have told what is missing.
import type { Names, SourceLine, TextLine } from "@dicetrace/transcripts";
import * as cues from "./cues.ts";

const MOST_WORDINGS = 100;

/** The choices of a menu name players and rolls, and start no turn. One such line alone may be a numbered turn. */
export function* withMenusAsNoise(sources: Iterable<SourceLine>): Generator<SourceLine> {
  let choices: SourceLine[] = [];
  const flushed = () => choices.map((choice) => ({ ...choice, isNoise: choices.length > 1 }));
  for (const source of sources) {
    if (cues.MENU_CHOICE.test(source.text)) choices.push(source);
    else {
      if (choices.length > 0) yield* flushed();
      choices = [];
      yield source;
    }
  }
  yield* flushed();
}

export class UnsureLines {
  readonly lines: number[] = [];
  /** Only the first line in each wording is suspect: once the game has gone on past it, the wording is harmless. */
  readonly #firsts = new Map<string, TextLine>();

  /** Gives false for a line that may not be left out: it has the form of a move, or has a player move. */
  leaveOut({ text, line }: TextLine, names: Names): boolean {
    const isOfPlayer = names.mentioned(text).name !== undefined || /\byou\b/i.test(text);
    if (cues.FORM_OF_A_MOVE.test(text) || cues.BROKEN_NUMBER.test(text)) return false;
    const words = names.withoutNames(text, "\0");
    if (isOfPlayer && cues.PLAYER_MOVES.test(words) && !cues.HOW_OFTEN.test(words)) return false;
    const wording = text.replace(/\d+/g, "0");
    if (!this.#firsts.has(wording)) this.#firsts.set(wording, { text, line });
    if (this.#firsts.size > MOST_WORDINGS) return false;
    this.lines.push(line);
    return true;
  }

  suspectBetween(first: number, last = Infinity): TextLine | undefined {
    for (const suspect of this.#firsts.values())
      if (suspect.line >= first && suspect.line <= last) return suspect;
    return undefined;
  }
}
