// Finds the standard input with which a program plays a whole game.
import type { Program } from "@dicetrace/parts";
import type { Feed, Plan } from "./plan.ts";
import type { Question } from "./questions.ts";
import { type AnyRun, isCutOff, isRead } from "./runs.ts";
import { inputFor } from "./template.ts";

const isWhole = (game: AnyRun) => isRead(game) && (game.state.over || game.fault !== undefined);

const isFaultless = (game: AnyRun) => isRead(game) && game.state.over && !game.fault;

/** A timeout is left out: a program that is short of input says so at once, and each try would cost that time again. */
function mayBeIllFed(game: AnyRun, { about }: Question, isFirst: boolean): boolean {
  const { kind } = game.ending;
  if (kind === "timeout" || kind === "not started" || about === "dice") return false;
  // A program that takes every line that is left for a name seats the empty ones too.
  const mayHaveGuests = isFirst && isRead(game) && ["origin", "turn"].includes(game.cause?.about ?? "");
  return kind === "endless output" || mayHaveGuests || !isWhole(game);
}

export class Feeder {
  readonly #plan: Plan;
  readonly #program: Program;
  /** The first is in use. The others are tried once, on the first game that goes wrong for want of input. */
  #feeds: Feed[];

  constructor(plan: Plan, program: Program) {
    this.#plan = plan;
    this.#program = program;
    this.#feeds = plan.feeds;
  }

  async play(question: Question, attempt: number): Promise<AnyRun> {
    const [usual, ...others] = this.#feeds;
    const game = await this.#playWith(usual!, question, attempt);
    if (!mayBeIllFed(game, question, question === this.#plan.questions[0] && attempt === 0)) return game;

    this.#feeds = [usual!];
    for (const feed of others) {
      const again = await this.#playWith(feed, question, attempt);
      const isBetter = isWhole(game) ? isFaultless(again) : isWhole(again);
      if (!isBetter || isCutOff(again)) continue;
      this.#feeds = [feed];
      return again;
    }
    return game;
  }

  async #playWith({ template, enters }: Feed, question: Question, attempt: number): Promise<AnyRun> {
    const given = this.#plan.given(question, attempt, template);
    const input = inputFor(template, given);
    return this.#plan.reader.readRun(given, input, await this.#program.run(input, enters));
  }
}
