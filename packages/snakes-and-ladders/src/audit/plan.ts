// Turns an audit's options into what each program is asked and told.
import { checkWinnable, type Game, InputError, outlookOf, resolveSetup } from "@dicetrace/engine";
import type { AuditOptions, Host } from "@dicetrace/parts";
import { DEFAULT_SIZE, type JumpKind, kindOf } from "../board.ts";
import { setupReader } from "../read/parts.ts";
import { snakesChecker } from "../read/transcripts/check.ts";
import type { Board, SnakesSetup, SnakesSetupInput } from "../types.ts";
import { Boards } from "./boards.ts";
import type { TypedFields } from "./findings.ts";
import { type Feed, feedsOf, templateOf, usualFeeds } from "./layouts.ts";
import { ownBoardQuestion, type Question, questionsFor } from "./questions.ts";
import { RunReader } from "./runs.ts";
import { checkedTemplate, type Given, jumpsOfKind, tells } from "./template.ts";

/** In each, the first three are in the order of neither the alphabet nor Java's hash tables. */
const NAMES = [
  ["Mia", "Tom", "Eva", "Gus"],
  ["Zoe", "Ann", "Max", "Ben"],
  ["Uma", "Kim", "Sam", "Ida"],
];

export class Plan {
  readonly options: AuditOptions;
  readonly host: Host;
  readonly reader: RunReader;
  readonly questions: Question[];
  /** The likeliest first. */
  readonly feeds: Feed[];
  /** The board was given, so the program may have it built in. */
  readonly isBuiltIn: boolean;
  readonly sizeMayVary: boolean;
  readonly #game: Game;
  readonly #given: SnakesSetupInput;
  readonly #setup: SnakesSetup;

  constructor(game: Game, options: AuditOptions, host: Host) {
    const { fields, seed, patterns, falseAlarm } = options;
    this.options = options;
    this.host = host;
    this.#game = game;
    this.#given = setupReader.read(options, host);
    this.#setup = resolveSetup(game, this.#given, seed) as SnakesSetup;
    const template = options.template && checkedTemplate(options.template);
    this.isBuiltIn = Boolean(fields.board ?? fields.ladders ?? fields.snakes);

    const { rules, positions } = this.#given;
    const reading = { game, sources: { rules, positions }, patterns, nameOf: host.nameOf };
    // A bad pattern is refused here, before any program runs.
    snakesChecker(reading);
    this.reader = new RunReader(reading);

    const size = fields.size || this.isBuiltIn ? this.#setup.board.size : DEFAULT_SIZE;
    this.sizeMayVary = !fields.size && !this.isBuiltIn;
    this.feeds = template === undefined ? usualFeeds(size, this.isBuiltIn) : feedsOf(template);

    if (this.isBuiltIn) {
      checkWinnable(game, this.#setup);
      this.questions = [ownBoardQuestion(this.#setup.board)];
      return;
    }
    this.#refuseIfUntold(templateOf(this.feeds[0]!));
    this.questions = questionsFor({ size, rules: this.#setup.rules, falseAlarm });
  }

  given(question: Question, attempt: number, template: string): Given {
    const board = question.board(attempt);
    const names = this.#playersFor(question, attempt);
    const unnamed = template.includes("{playerCount}") ? names.length : undefined;
    const players = tells(template, "players") ? names : (this.#namesGiven ?? unnamed);
    return { board: this.isBuiltIn ? board : this.#playable(board, template), players };
  }

  /** What a program was given, as it would be typed. */
  typed({ board, players }: Given): TypedFields {
    const { fields, common } = this.options;
    const list = (kind: JumpKind) => jumpsOfKind(board.jumps, kind).map((jump) => jump.join("-"));
    const inPlace = {
      size: [String(board.size)],
      ladders: [list("ladder").join()],
      snakes: [list("snake").join()],
    };
    const isLasting = fields.board !== undefined && !["-", "random"].includes(fields.board[0]!);
    const rules = Object.entries((isLasting ? common : this.#given).rules ?? {});
    const typed = {
      ...(isLasting ? fields : { ...inPlace, positions: [this.#given.positions?.join() ?? ""] }),
      players: [`${players ?? ""}`],
      rule: rules.map((rule) => rule.join("=")),
    };
    return Object.entries(typed).flatMap(([field, values]) =>
      values.filter(Boolean).map((value): [string, string] => [field, value]),
    );
  }

  get #namesGiven(): readonly string[] | undefined {
    const { players } = this.#given;
    return typeof players === "object" ? players : undefined;
  }

  #playersFor({ about }: Question, attempt: number): readonly string[] {
    const { players = about === "order" ? 3 : 2 } = this.#given;
    if (typeof players === "object") return players;
    const varies = about === "order" || (about === "its own board" && attempt % 4 === 3);
    const names = NAMES[varies ? attempt % NAMES.length : 0]!;
    return Array.from({ length: players }, (_, seat) => names[seat] ?? `Guest${seat + 1}`);
  }

  /** Without the jumps that the program would not be told of. A board that is illegal at this size, or has a trap, is emptied. */
  #playable({ size, jumps }: Board, template: string): Board {
    const board = { size, jumps: jumps.filter((jump) => tells(template, `${kindOf(...jump)}s`)) };
    const input: SnakesSetupInput = { ...this.#given, board };
    try {
      const { hopeless, warnings } = outlookOf(this.#game, resolveSetup(this.#game, input));
      if (!hopeless && warnings.length === 0) return board;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    return new Boards(size, this.#setup.rules).empty();
  }

  #refuseIfUntold(template: string): void {
    const board = this.host.nameOf("board");
    if (this.#given.positions) {
      throw new InputError(
        `${this.host.nameOf("positions")} needs ${board}: a program cannot be told where tokens begin.`,
      );
    }
    if (tells(template, "snakes") || tells(template, "ladders")) return;
    throw new InputError(
      `this template has neither {snakes} nor {ladders}, so the program plays a board of its own. Give that board with ${board}.`,
      { file: this.options.template?.name },
    );
  }
}
