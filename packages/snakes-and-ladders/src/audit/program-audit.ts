// The audit of one program: put the questions, read each game, and sum up.
import { addCounts, CaseCounter, counted, listed } from "@dicetrace/engine";
import type { Program, ProgramVerdict } from "@dicetrace/parts";
import { CASES } from "../cases.ts";
import { faultSymptom, misplaced, orderSymptom } from "./diagnosis.ts";
import { diceSymptoms, hiddenRerollSymptom, tallyOf } from "./dice.ts";
import { endingSymptom, unreadSymptom } from "./endings.ts";
import { findingsOf } from "./findings.ts";
import { rulesThatFitAll } from "./fits.ts";
import { ownBoardSymptom } from "./own-board.ts";
import type { Feed, Plan } from "./plan.ts";
import { isCutOff, isRead, type Played, type Unread } from "./played.ts";
import type { Question } from "./questions.ts";
import type { Symptom } from "./symptom.ts";
import { inputFor } from "./trial.ts";

const MOST_HANGS = 3;
const MOST_UNREAD = 3;
/** After this many faulty games on a question's boards, its answer is taken to be hidden by another bug. */
const MOST_FAULTS = 10;
const MOST_WAITS_FOR_A_SEED = 5;

interface Asked {
  question: Question;
  game: Played | Unread;
}

const sameLines = (a: Played | Unread, b: Played | Unread) =>
  a.lines.length === b.lines.length && a.lines.every(({ text }, index) => text === b.lines[index]!.text);

/** A wrong end on a board of another size is about the size, unless the end is wrong on every board. */
function aboutSize(symptom: Symptom): Symptom {
  if (symptom.kind !== "rule" || (symptom.rule !== "exact-finish" && symptom.rule !== "win")) return symptom;
  const explainedBy = ["overshoot", "overshoot-again", "never-ends", "plays-on", "late-win", symptom.bug];
  return { ...symptom, bug: "size", headline: "The board's size is ignored.", explainedBy };
}

export class ProgramAudit {
  readonly #plan: Plan;
  readonly #program: Program;
  readonly #asked: Asked[] = [];
  readonly #symptoms: Symptom[] = [];
  readonly #notes: string[] = [];
  #feed: Feed | undefined;
  #hangs = 0;
  #waits = 0;
  #isStopped = false;

  constructor(plan: Plan, program: Program) {
    this.#plan = plan;
    this.#program = program;
  }

  async run(): Promise<ProgramVerdict> {
    const { questions, options, reader, host } = this.#plan;
    for (const question of questions) {
      while (this.#goesOn && this.#isOpen(question)) await this.#ask(question);
      const ownBoard = question.about === "ladders" && ownBoardSymptom(this.#gamesOf(question), reader);
      if (!ownBoard) continue;
      this.#symptoms.splice(0, Infinity, {
        ...ownBoard,
        detail: `Give that board with ${host.nameOf("board")}.`,
      });
      this.#asked.length = 0;
      this.#isStopped = true;
    }
    for (let turn = 0; options.games !== undefined && this.#goesOn; turn++) {
      await this.#ask(questions[turn % questions.length]!);
    }
    return this.#verdict();
  }

  get #goesOn(): boolean {
    return !this.#isStopped && this.#asked.length < (this.#plan.options.games ?? Infinity);
  }

  #gamesOf(question?: Question): Played[] {
    const asked = this.#asked.filter((each) => !question || each.question === question);
    return asked.map(({ game }) => game).filter(isRead);
  }

  #attemptsAt(question: Question): number {
    return this.#asked.filter((each) => each.question === question).length;
  }

  #isOpen(question: Question): boolean {
    const [least, most] = question.games;
    const attempts = this.#attemptsAt(question);
    const games = this.#gamesOf(question);
    if (attempts < least) return true;
    if (attempts >= most || games.filter((game) => game.fault).length >= MOST_FAULTS) return false;
    return question.isAnswered?.(games, this.#gamesOf()) === false;
  }

  async #play(question: Question, { template, enters }: Feed): Promise<Played | Unread> {
    const trial = this.#plan.trial(question, this.#attemptsAt(question), template);
    const input = inputFor(template, trial);
    return this.#plan.reader.readRun(trial, input, await this.#program.run(input, enters));
  }

  /** The first game also settles how the program is fed: in the likeliest way, unless only another gives a game. */
  async #firstGame(question: Question): Promise<Played | Unread> {
    const [likeliest, ...others] = this.#plan.feeds;
    this.#feed = likeliest;
    const first = await this.#play(question, likeliest!);
    const isFed = (game: Played | Unread) => isRead(game) && game.ending.kind !== "endless output";
    if (isFed(first) || first.ending.kind === "timeout" || first.ending.kind === "not started") return first;
    for (const feed of others) {
      const game = await this.#play(question, feed);
      if (!isFed(game) || (isRead(first) && !(game as Played).state.over) || isCutOff(game)) continue;
      this.#feed = feed;
      return game;
    }
    return first;
  }

  async #ask(question: Question): Promise<void> {
    const game = await (this.#feed ? this.#play(question, this.#feed) : this.#firstGame(question));
    const previous = this.#asked.at(-1)?.game;
    const symptoms = this.#symptomsOf(question, game);
    this.#asked.push({ question, game });
    this.#symptoms.push(...(question.about === "size" ? symptoms.map(aboutSize) : symptoms));

    const hasHung = game.ending.kind === "timeout" || symptoms.some(({ kind }) => kind === "hang");
    if (hasHung && ++this.#hangs === MOST_HANGS)
      this.#stop(`It was dropped after ${counted(MOST_HANGS, "hang")}.`);
    const isHopeless = this.#gamesOf().length === 0 && this.#asked.length === MOST_UNREAD;
    if (isHopeless || (game.ending.kind === "not started" && !isRead(game))) this.#isStopped = true;
    if (previous && question.about === "its own board" && sameLines(previous, game))
      await this.#awaitNewSeed();
  }

  #symptomsOf({ about }: Question, game: Played | Unread): Symptom[] {
    // A program that pauses between moves cannot finish a game that is made to be long.
    const isOutOfTime = about === "dice" && game.ending.kind === "timeout";
    if (!isRead(game)) return isOutOfTime ? [] : [unreadSymptom(game)];
    const ending = isOutOfTime
      ? undefined
      : endingSymptom(game, about === "dice" || about === "its own board");
    return [orderSymptom(game), faultSymptom(game, this.#plan.reader), ending].flatMap((each) => each ?? []);
  }

  /** On one board, a program that is seeded from the clock plays one game a second. */
  async #awaitNewSeed(): Promise<void> {
    if (this.#waits++ < MOST_WAITS_FOR_A_SEED) await this.#program.awaitNewSeed();
  }

  #stop(why: string): void {
    this.#isStopped = true;
    this.#notes.push(why);
  }

  #verdict(): ProgramVerdict {
    const { options, reader } = this.#plan;
    const games = this.#gamesOf();
    const long = this.#asked.filter(({ question }) => question.about === "dice").map(({ game }) => game);
    const tally = tallyOf([...new Set([...long.filter(isRead), ...games])]);
    const symptoms = [
      ...this.#symptoms,
      ...diceSymptoms(tally, options.falseAlarm),
      ...[hiddenRerollSymptom(games, options.falseAlarm) ?? []].flat(),
    ];
    return {
      games: this.#asked.length,
      moves: games.reduce((total, game) => total + game.moves.length + (game.fault ? 1 : 0), 0),
      cases: casesIn(games),
      fits: rulesThatFitAll(games, reader),
      findings: findingsOf(symptoms, (trial) => this.#plan.typed(trial)),
      notes: [...this.#notes, ...habitsIn(games), ...this.#advice(symptoms)],
      rolls: tally.report(1).rolls,
    };
  }

  #advice(symptoms: readonly Symptom[]): string[] {
    const { nameOf } = this.#plan.host;
    const endings = symptoms.flatMap(({ game, kind }) => (game && kind !== "rule" ? [game.ending.kind] : []));
    const advice = [
      endings.includes("timeout") && `If it is only slow, raise ${nameOf("timeout")}.`,
      endings.length > 0 &&
        this.#gamesOf().length === 0 &&
        `If it reads its input in another form, give a template with ${nameOf("input")}.`,
    ];
    return advice.filter((each) => each !== false);
  }
}

/** The cases that the rules allow, met in good moves and in faulty ones. */
function casesIn(games: readonly Played[]): Record<string, number> {
  const all = addCounts(
    games.map((game) => {
      const counter = new CaseCounter(game.checked.game);
      for (const { move } of game.moves) counter.add(move);
      const wrong = misplaced(game);
      if (wrong && wrong.move.seq > game.moves.length) counter.add(wrong.move);
      return counter.counts;
    }),
  );
  return Object.fromEntries(Object.entries(all).filter(([name, count]) => count > 0 || !CASES[name]!.needs));
}

/** What a program does that is no bug, but limits what the audit could see. */
function habitsIn(games: readonly Played[]): string[] {
  const assumptions = new Set(
    games.flatMap(({ moves }) => moves.flatMap(({ assumption }) => assumption ?? [])),
  );
  const other = games.find(
    ({ trial, setup }) => trial.players && trial.players.join() !== setup.players.join(),
  );
  const unfinished = games.filter(
    ({ state, fault, ending }) => !state.over && !fault && ending.kind === "exit",
  );
  const habits = [
    ...[...assumptions].map((assumption) => `Some turns are not printed. ${assumption} is assumed.`),
    other &&
      `Given ${listed(other.trial.players!)}, it plays ${listed(other.setup.players)}; it is judged with those.`,
    unfinished.length > 0 && `${counted(unfinished.length, "game")} stopped with no winner.`,
  ];
  return habits.filter((habit) => typeof habit === "string");
}
