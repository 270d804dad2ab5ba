// What stands above a game's first move: banners, prompts, and often the board.
import { InputError, MOST_PLAYERS } from "@dicetrace/engine";
import type { LinePattern, NameOf, SourceLine, TextLine } from "@dicetrace/transcripts";
import type { BoardFile } from "../board-file.ts";
import { boardIn, LARGEST_BOARD_FILE } from "../boards.ts";
import { type Claim, isVague } from "./claims.ts";
import { A_COUNT, DICE_COUNT, HAS_JUMPED, NAMES_A_TOKEN, OF_THE_BOARD, TELLS_A_MOVE } from "./cues.ts";
import type { Sentence } from "./sentences.ts";
import { Speakers } from "./speakers.ts";

export interface ReadOptions {
  file: string | undefined;
  /** The names that the players are thought to have. */
  expected: readonly string[];
  patterns: readonly LinePattern[];
  nameOf: NameOf;
  /** Lines that an earlier reading has shown to be doubtful. */
  doubtful?: ReadonlySet<number>;
}

/** A first roll, or the start of the first turn, stands at most this many lines above the first squares. */
const LINES_IN_A_TURN = 5;
/** Enough for a first round of the most players, at twenty lines a turn. */
const LINES_FOR_NAMES = 20 * MOST_PLAYERS;

/** The lines without the logger's name that begins the first move too. */
function withoutLoggerName(above: readonly TextLine[], firstMove = ""): readonly TextLine[] {
  const [name] = /^\S{1,80} [-:] /.exec(firstMove) ?? [];
  if (!name) return above;
  return above.map(({ text, line }) => ({
    text: text.startsWith(name) ? text.slice(name.length) : text,
    line,
  }));
}

/** A board's lines speak of snakes and squares too, so it takes more to begin a game than to go on with one. */
function beginsGame(claim: Claim, text: string): boolean {
  if (claim.kind === "roll") return !DICE_COUNT.test(text);
  if (claim.kind === "win") return claim.name !== undefined && !claim.isCheer && !claim.isUnsure;
  if (isVague(claim)) return false;
  if (claim.kind === "jump" && claim.name === undefined) return HAS_JUMPED.test(text);
  const isOfAToken = !OF_THE_BOARD.test(text) && (NAMES_A_TOKEN.test(text) || claim.kind === "move");
  const hasLeftTheStart = claim.kind === "position" ? claim.square > 1 : claim.to !== undefined;
  return TELLS_A_MOVE.test(text) || (isOfAToken && hasLeftTheStart && claim.name !== undefined);
}

export class Preamble {
  readonly #options: ReadOptions;
  readonly #read: (source: SourceLine, speakers: Speakers) => Sentence[];
  readonly #lines: SourceLine[] = [];
  /** The lines that ask a player to roll, or say where one stands. They are no part of a board. */
  readonly #ofTurns = new Set<SourceLine>();

  constructor(options: ReadOptions, read: (source: SourceLine, speakers: Speakers) => Sentence[]) {
    this.#options = options;
    this.#read = read;
  }

  /** Takes lines up to the first move, and gives the game's first lines from there on. */
  readFrom(sources: Iterator<SourceLine>): SourceLine[] {
    const below: SourceLine[] = [];
    let length = 0;
    for (let next = sources.next(); !next.done; next = sources.next()) {
      const source = next.value;
      if (below.length > 0 || this.#isFirstMove(source)) {
        if (below.push(source) > LINES_FOR_NAMES) break;
        continue;
      }
      length += source.text.length;
      if (length > LARGEST_BOARD_FILE) {
        const place = { file: this.#options.file, line: source.line };
        throw new InputError("what stands above the first move is past the limit of 10 MB.", place);
      }
      if (source.text !== "") this.#lines.push(source);
    }
    return below;
  }

  /** Parts the board from the `opening` lines, which belong to the first turn. `below` begins with the first move. */
  finish(below: readonly SourceLine[]): {
    echoed: BoardFile | InputError | undefined;
    opening: SourceLine[];
    skipped: number;
  } {
    const roll = this.#firstBareRoll(below);
    const turn = roll ? this.#lines.slice(this.#lines.indexOf(roll)) : [];
    const above = this.#lines.slice(0, this.#lines.length - turn.length);
    const opening = [...above.filter((line) => this.#ofTurns.has(line)), ...turn];
    const board = above.filter((line) => !this.#ofTurns.has(line));
    return { echoed: this.#board(withoutLoggerName(board, below[0]?.text)), opening, skipped: board.length };
  }

  /** "Dice: 2" is a house rule, unless it is how this program tells its rolls. */
  #firstBareRoll(below: readonly SourceLine[]): SourceLine | undefined {
    const isBare = ({ text }: SourceLine) => DICE_COUNT.test(text);
    const wordingOf = ({ text }: SourceLine) => text.replace(/\d+/, "");
    const bare = this.#lines.filter(isBare);
    // More than a house rule and one roll: the game is under way.
    if (bare.length > 2) return bare.find((line) => wordingOf(line) === wordingOf(bare.at(-1)!));
    return below.some(isBare) ? this.#lines.slice(-LINES_IN_A_TURN).findLast(isBare) : undefined;
  }

  #isFirstMove(source: SourceLine): boolean {
    const byPattern = this.#options.patterns.length > 0;
    if (!byPattern && A_COUNT.test(source.text) && !TELLS_A_MOVE.test(source.text)) return false;
    const speakers = new Speakers(this.#options.expected, "squares");
    const sentences = this.#read(source, speakers);
    const claims = sentences.flatMap((sentence) => sentence.claims);
    if (byPattern) return claims.some(({ kind }) => kind !== "win");
    if (sentences.some(({ unreadable }) => unreadable === "move")) return true;
    if (claims.some((claim) => beginsGame(claim, source.text))) return true;
    // "Ann: 0 --> 3 --LADDER--> 18". No jump of a board starts on 0.
    const leavesTheStart = claims.some((claim) => claim.kind === "move" && claim.from === 0);
    if (leavesTheStart && claims.some((claim) => claim.kind === "jump" && !isVague(claim))) return true;
    const placesToken = claims.some(
      (claim) => claim.kind === "position" && !claim.guessed && claim.name !== undefined,
    );
    const isOfTurn = speakers.hasNamed.turn && !speakers.names.all.includes(source.text);
    if (isOfTurn || (placesToken && NAMES_A_TOKEN.test(source.text) && !OF_THE_BOARD.test(source.text)))
      this.#ofTurns.add(source);
    return false;
  }

  #board(lines: readonly TextLine[]): BoardFile | InputError | undefined {
    try {
      return boardIn(lines, this.#options.file, true);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }
}
