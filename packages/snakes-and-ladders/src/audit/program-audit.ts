// The audit of one program: put the questions, read each game, and sum up.
import { counted, sum } from "@dicetrace/engine";
import type { Finding, Program, ProgramVerdict } from "@dicetrace/parts";
import { casesIn, habitsIn } from "./coverage.ts";
import { aboutSize, faultFinding, ignoresSnakeToStart, orderFinding } from "./diagnosis.ts";
import { diceFindings, hiddenRerollFinding, sharedRollFinding, tallyOf } from "./dice.ts";
import { endingFinding, unreadFinding } from "./endings.ts";
import { Feeder } from "./feeder.ts";
import { findingsOf, type RunFinding } from "./findings.ts";
import { rulesThatFitAll } from "./fits.ts";
import { ownBoardFinding } from "./own-board.ts";
import type { Plan } from "./plan.ts";
import type { Question } from "./questions.ts";
import { type AnyRun, type GameRun, isRead, lengthOf } from "./runs.ts";
import { tells } from "./template.ts";

const MOST_HANGS = 3;
const MOST_UNREAD = 3;
/** After this many faulty games on a question's boards, its answer is taken to be hidden by another bug. */
const MOST_FAULTS = 10;
const MOST_WAITS_FOR_A_SEED = 5;

interface Answer {
  question: Question;
  game: AnyRun;
  found: RunFinding[];
}

const textOf = ({ game }: Answer) => game.lines.map(({ text }) => text).join("\n");

/** A program may refuse a snake to square 0, in any way. It may not take it, and then ignore it. */
const isFairTest = (game: GameRun) => (game.state.over && !game.fault) || ignoresSnakeToStart(game);

export class ProgramAudit {
  readonly #plan: Plan;
  readonly #program: Program;
  readonly #onProgress: (share: number) => void;
  readonly #feeder: Feeder;
  readonly #answers: Answer[] = [];
  #hangs = 0;
  #waits = 0;

  constructor(plan: Plan, program: Program, onProgress: (share: number) => void) {
    this.#onProgress = onProgress;
    this.#plan = plan;
    this.#program = program;
    this.#feeder = new Feeder(plan, program);
  }

  async run(): Promise<ProgramVerdict> {
    const { options, reader, host } = this.#plan;
    this.#onProgress(0);
    await this.#feeder.chooseFeed();
    const questions = this.#questions;
    for (const question of questions) {
      while (this.#goesOn && this.#isOpen(question)) await this.#ask(question);
      const ownBoard = question.about === "ladders" && ownBoardFinding(this.#played(question), reader);
      if (ownBoard)
        return this.#verdict([], [{ ...ownBoard, detail: `Give that board with ${host.nameOf("board")}.` }]);
    }
    for (let turn = 0; options.games !== undefined && this.#goesOn; turn++) {
      await this.#ask(questions[turn % questions.length]!);
    }
    // The tally wants the long games first.
    const long = questions
      .filter(({ about }) => about === "dice")
      .flatMap((question) => this.#played(question));
    return this.#verdict(
      [...new Set([...long, ...this.#played()])],
      this.#answers.flatMap(({ found }) => found),
    );
  }

  get #questions(): Question[] {
    const sizeVaries = this.#plan.sizeMayVary && tells(this.#feeder.template, "size");
    return this.#plan.questions.filter(({ about }) => about !== "size" || sizeVaries);
  }

  #answersTo(question?: Question): Answer[] {
    return this.#answers.filter((answer) => !question || answer.question === question);
  }

  #played(question?: Question): GameRun[] {
    return this.#answersTo(question)
      .map(({ game }) => game)
      .filter(isRead);
  }

  /** Lawful moves without end may be a long game, but not with dice that are known to be unfair. */
  #hasHung({ question, game: { ending }, found }: Answer): boolean {
    if (found.some(({ kind }) => kind === "hang")) return true;
    if (ending.kind === "timeout") return !ending.wasMoving;
    const isUnexplained = ending.kind === "endless output" && found.length === 0 && question.about !== "dice";
    return isUnexplained && diceFindings(tallyOf(this.#played()), this.#plan.options.falseAlarm).length > 0;
  }

  get #isDropped(): boolean {
    return this.#hangs >= MOST_HANGS;
  }

  get #goesOn(): boolean {
    const runs = this.#answers.length;
    const cannotStart = this.#answers[0]?.game.ending.kind === "not started";
    const isUnusable = this.#played().length === 0 && (cannotStart || runs >= MOST_UNREAD);
    return !isUnusable && !this.#isDropped && runs < (this.#plan.options.games ?? Infinity);
  }

  #isOpen(question: Question): boolean {
    const [least, most] = question.games;
    const attempts = this.#answersTo(question).length;
    const games = this.#played(question);
    if (attempts < least) return true;
    // Where every game breaks at its start, more of them would show nothing new.
    if (this.#played().every(({ moves }) => moves.length < 2)) return false;
    if (attempts >= most || games.filter((game) => game.fault).length >= MOST_FAULTS) return false;
    return question.isAnswered?.(games, this.#everyGame) === false;
  }

  get #shareDone(): number {
    const { options } = this.#plan;
    const owed = this.#questions.map((question) =>
      Math.max(0, question.games[0] - this.#answersTo(question).length),
    );
    return this.#answers.length / (options.games ?? this.#answers.length + Math.max(1, sum(owed)));
  }

  get #everyGame(): AnyRun[] {
    return this.#answers.map(({ game }) => game);
  }

  async #ask(question: Question): Promise<void> {
    this.#onProgress(this.#shareDone);
    const earlier = this.#answersTo(question);
    const game = await this.#feeder.play(question, earlier.length);
    const answer = this.#answerOf(question, game);
    this.#answers.push(answer);
    if (this.#hasHung(answer)) this.#hangs++;

    // On one board, a program that is seeded from the clock plays one game a second.
    const repeats =
      question.about === "its own board" && earlier[0] && textOf(earlier.at(-1)!) === textOf(answer);
    if (repeats && this.#waits++ < MOST_WAITS_FOR_A_SEED) await this.#program.awaitNewSeed();
  }

  #answerOf(question: Question, game: AnyRun): Answer {
    const mayHaveRefused = question.about === "square 0" && !(isRead(game) && isFairTest(game));
    if (!mayHaveRefused) return { question, game, found: this.#findingsIn(question, game) };
    const { given, input } = game;
    const ending = { kind: "exit", code: 0 } as const;
    return { question, game: { given, input, lines: [], ending, why: "it refuses the board." }, found: [] };
  }

  #findingsIn({ about }: Question, game: AnyRun): RunFinding[] {
    // A game that is made to be long may meet a limit of time, turns or recursion. It is only for the dice.
    const isExcused = about === "dice" && game.ending.kind !== "exit" && !(isRead(game) && game.state.over);
    if (!isRead(game)) return isExcused ? [] : [unreadFinding(game)];
    const fault = faultFinding(game, this.#plan.reader);
    const found = [
      orderFinding(game),
      fault && about === "size" ? aboutSize(fault) : fault,
      isExcused ? undefined : endingFinding(game, about === "its own board"),
    ];
    return found.filter((finding) => finding !== undefined);
  }

  #verdict(games: GameRun[], found: RunFinding[]): ProgramVerdict {
    const { options, reader } = this.#plan;
    const tally = tallyOf(games);
    const reroll = games.length > 0 ? hiddenRerollFinding(this.#everyGame, options.falseAlarm) : undefined;
    const shared = sharedRollFinding(games, options.falseAlarm);
    const all = [...found, ...diceFindings(tally, options.falseAlarm), reroll ?? [], shared ?? []].flat();
    const findings = findingsOf(all, (given) => this.#plan.typed(given));
    return {
      input: games.length > 0 ? this.#feeder.template : null,
      games: this.#answers.length,
      moves: sum(games.map(lengthOf)),
      cases: casesIn(games),
      fits: rulesThatFitAll(games, reader),
      findings,
      notes: [...(games.length > 0 ? this.#feeder.notes : []), ...habitsIn(games), ...this.#advice(findings)],
      rolls: tally.tested,
    };
  }

  #advice(findings: readonly Finding[]): string[] {
    const { nameOf } = this.#plan.host;
    const timesOut = this.#everyGame.some(({ ending }) => ending.kind === "timeout");
    const startsNoGame = this.#played().length === 0 && findings.some(({ example }) => example);
    const advice = [
      this.#isDropped && `It was dropped after ${counted(MOST_HANGS, "hang")}.`,
      timesOut &&
        findings.some(({ kind }) => kind === "hang") &&
        `If it is only slow, raise ${nameOf("timeout")}.`,
      startsNoGame &&
        `If it reads its input in none of the usual layouts, give a template with ${nameOf("input")}. If it has a board of its own, give that with ${nameOf("board")}.`,
    ];
    return advice.filter((each) => each !== false);
  }
}
