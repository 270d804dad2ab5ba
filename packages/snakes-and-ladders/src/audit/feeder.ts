// Finds the standard input with which a program understands the board, and feeds it that.
import type { Program } from "@dicetrace/parts";
import { isJump } from "../events.ts";
import { sixOf } from "../landing.ts";
import { faultFinding, misplaced } from "./diagnosis.ts";
import { type Feed, linesAboveJumps, templateOf } from "./layouts.ts";
import { ownBoardFinding } from "./own-board.ts";
import type { Plan } from "./plan.ts";
import type { Question } from "./questions.ts";
import { type AnyRun, type GameRun, isCutOff, isRead, lengthOf } from "./runs.ts";
import { inputFor, tells } from "./template.ts";

/** What a few games have shown of one feed. */
interface Evidence {
  feed: Feed;
  /** How many of the two kinds of jump were taken. On a built-in board, any jump counts for both. */
  kinds: number;
  /** Whether a game ended at the last square. */
  ends: boolean;
  /** Whether every game was played out without a fault or a crash. */
  isRight: boolean;
  games: AnyRun[];
}

/** A program that reads all its input first waits for ever where there is no end to it. */
const MOST_TIMEOUTS = { many: 30, none: 1, endless: 2 };
const GAMES_FOR_A_SIGN = 6;
/** A slow game is followed for so many moves, if its end is wanted. */
const MOST_SLOW_MOVES = 1000;
const ABOUT_THE_END = ["the end", "size", "its own board"];
const CLOSING_LINES = 5;

const isRight = (game: AnyRun) =>
  isRead(game) &&
  !game.fault &&
  (game.ending.kind === "exit" ? game.state.over : game.ending.kind === "timeout" && game.ending.wasMoving);

/** Be it rightly or not: passing the end may win, and the round may be played out. */
function endsAtLastSquare(game: GameRun): boolean {
  const { state, setup, fault, moves, lines } = game;
  if (state.over && !fault) return true;
  const isNear = state.positions.some((square) => square + sixOf(setup.rules) >= setup.board.size);
  const lastRead = fault?.line ?? moves.at(-1)?.line ?? 0;
  const round = (setup.players.length * lastRead) / lengthOf(game);
  return isNear && !isCutOff(game) && lines.length - lastRead <= round + CLOSING_LINES;
}

/** Each of these outweighs all that follow it. */
const scoreOf = ({ feed, kinds, ends, isRight }: Evidence) =>
  8 * kinds + 4 * Number(!feed.isSwapped) + 2 * Number(ends) + Number(isRight);

/** A program that lacks input crashes, or stops short. */
const hasHadEnough = ({ games }: Evidence) =>
  games.every((game) => isRead(game) && (game.fault || game.state.over) && game.ending.kind !== "crash");

/** Whether the players came through, which they would not if the lines before them were taken for others. */
function seatsPlayers(game: AnyRun): boolean {
  if (!isRead(game)) return false;
  const { given, setup } = game.asGiven ?? game;
  return given.players === setup.players.length || `${given.players}` === `${setup.players}`;
}

/** One kind of jump may line up by accident, so it takes a second sign. */
const confirms = ({ kinds, ends, games }: Evidence) =>
  kinds === 2 || (kinds === 1 && (ends || seatsPlayers(games[0]!)));

/** What a program is seen to understand rules out the feeds that differ in it. */
function mayImprove(feed: Feed, best: Evidence): boolean {
  const hasSameJumps = feed.jumps === best.feed.jumps;
  const isAligned = best.feed.jumps !== "" && seatsPlayers(best.games[0]!);
  if (best.kinds === 2 && !hasSameJumps) return false;
  if (!isAligned) return true;
  if (hasHadEnough(best) && (feed.enters === "endless" || (hasSameJumps && best.ends))) return false;
  return hasSameJumps ? linesAboveJumps(feed) === linesAboveJumps(best.feed) : feed.frame === best.feed.frame;
}

export class Feeder {
  readonly #plan: Plan;
  readonly #program: Program;
  /** The games that tried the first feed. If it is kept, they are the audit's first games. */
  readonly #played = new Map<string, AnyRun>();
  #best!: Evidence;

  constructor(plan: Plan, program: Program) {
    this.#plan = plan;
    this.#program = program;
  }

  get template(): string {
    return templateOf(this.#best.feed);
  }

  /** Says which feed was chosen, unless the user chose it. */
  get notes(): string[] {
    const { feed } = this.#best;
    const { options, isBuiltIn } = this.#plan;
    const template = JSON.stringify(this.template);
    const layout =
      isBuiltIn || confirms(this.#best)
        ? `It understood its input laid out as ${template}.`
        : `No layout of its input is confirmed by the jumps that it takes. It is judged on ${template}.`;
    const goesWithoutSaying = options.template || (isBuiltIn && this.#isUsual(feed));
    const pace = feed.enters === "endless" ? ["It is given its input a line at a time."] : [];
    return goesWithoutSaying ? pace : [layout, ...pace];
  }

  async chooseFeed(): Promise<void> {
    const [usual, ...others] = this.#plan.feeds;
    this.#best = await this.#try(usual!);
    const { isRight, games } = this.#best;
    const { ending } = games[0]!;
    const isDeaf = ending.kind === "not started" || (ending.kind === "timeout" && ending.ignoredInput);
    if (isRight || isDeaf) return;
    const first = games.slice(0, 1).filter(isRead);
    if (!this.#plan.isBuiltIn && ownBoardFinding(first, this.#plan.reader)) return;

    const timedOut: Feed[] = [];
    for (const feed of others) {
      const best = this.#best;
      if (best.kinds === 2 && best.ends && hasHadEnough(best)) return;
      const hopeless = timedOut.filter(({ enters }) => enters === feed.enters).length;
      if (hopeless >= MOST_TIMEOUTS[feed.enters] || !mayImprove(feed, best)) continue;
      const evidence = await this.#try(feed);
      if (evidence.games.some(({ ending }) => ending.kind === "timeout")) timedOut.push(feed);
      const isSafe = this.#isUsual(feed) || feed.jumps === "" || confirms(evidence);
      if (isSafe && scoreOf(evidence) > scoreOf(best)) this.#best = evidence;
    }
  }

  play(question: Question, attempt: number): Promise<AnyRun> {
    return this.#play(this.#best.feed, question, attempt, false);
  }

  #isUsual(feed: Feed): boolean {
    return templateOf(feed) === templateOf(this.#plan.feeds[0]!);
  }

  async #try(feed: Feed): Promise<Evidence> {
    const { questions, reader, feeds, isBuiltIn } = this.#plan;
    const games: AnyRun[] = [];
    /** Whether a question's games show a sign. One more is played while they may have lacked the chance. */
    const shows = async (about: Question["about"], isSign: (game: GameRun) => boolean) => {
      const question = questions.find((each) => each.about === about)!;
      for (let attempt = 0; attempt < GAMES_FOR_A_SIGN; attempt++) {
        const game = await this.#play(feed, question, attempt, feed !== feeds[0]);
        games.push(game);
        if (!isRead(game)) return false;
        const furthest = isSign(game) ? game : reader.readUnderItsRules(game);
        if (isSign(furthest)) return true;
        // A token that runs past the last square may stop on it in the next game. A jump that is missed once will be again.
        const isHopeless =
          about === "size" ? game.ending.kind === "timeout" : isCutOff(game) || misplaced(furthest);
        if (isHopeless) return false;
      }
      return false;
    };
    const takes = (type: RegExp) => (game: GameRun) =>
      game.moves.some(({ move }) => move.events.some((event) => isJump(event) && type.test(event.type))) ||
      faultFinding(game, reader)?.bug === "jump-not-shown";

    const first = await shows(questions[0]!.about, takes(isBuiltIn ? /./ : /Climbed/));
    const isPromising = first || seatsPlayers(games[0]!) || (feed === feeds[0] && isRead(games[0]!));
    const second = isBuiltIn ? first : isPromising && (await shows("snakes", takes(/Bitten/)));
    const kinds = Number(first) + Number(second);
    // Only a board of another size shows that the size was understood.
    const mustShowSize = kinds > 0 && tells(templateOf(feed), "size") && this.#plan.sizeMayVary;
    const ends = mustShowSize
      ? await shows("size", endsAtLastSquare)
      : games.some((game) => isRead(game) && endsAtLastSquare(reader.readUnderItsRules(game)));
    return { feed, kinds, ends, isRight: games.every(isRight), games };
  }

  async #play(feed: Feed, question: Question, attempt: number, isProbe: boolean): Promise<AnyRun> {
    const { reader, questions, feeds } = this.#plan;
    const key = `${feeds.indexOf(feed)} ${questions.indexOf(question)} ${attempt}`;
    if (this.#played.has(key)) return this.#played.get(key)!;

    const given = this.#plan.given(question, attempt, templateOf(feed));
    const input = inputFor(templateOf(feed), given);
    const needsEnd = ABOUT_THE_END.includes(question.about) || (question === questions[0] && attempt === 0);
    const run = await this.#program.run(input, feed.enters, {
      isProbe,
      enoughMoves: needsEnd ? MOST_SLOW_MOVES : 0,
      movesIn(output) {
        const sofar = reader.readRun(given, input, { output, ending: { kind: "exit", code: 0 } });
        return isRead(sofar) ? sofar.moves.length : 0;
      },
    });
    const game = reader.readRun(given, input, run);
    if (feed === feeds[0]) this.#played.set(key, game);
    return game;
  }
}
