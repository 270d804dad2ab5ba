// Finds the standard input with which a program plays a whole game.
import type { Program } from "@dicetrace/parts";
import type { Feed, Plan } from "./plan.ts";
import { isCutOff, isRead, type Played, type Unread } from "./played.ts";
import type { Question } from "./questions.ts";
import { inputFor } from "./trial.ts";

const isWhole = (game: Played | Unread) => isRead(game) && (game.state.over || game.fault !== undefined);

/** A timeout is left out: a program that is short of input says so at once, and each try would cost that time again. */
function mayBeIllFed(game: Played | Unread, { about }: Question): boolean {
  const { kind } = game.ending;
  if (kind === "timeout" || kind === "not started" || about === "dice") return false;
  return kind === "endless output" || !isWhole(game);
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

  async play(question: Question, attempt: number): Promise<Played | Unread> {
    const [usual, ...others] = this.#feeds;
    const game = await this.#playWith(usual!, question, attempt);
    if (!mayBeIllFed(game, question)) return game;

    this.#feeds = [usual!];
    for (const feed of others) {
      const again = await this.#playWith(feed, question, attempt);
      if (!isWhole(again) || isCutOff(again)) continue;
      this.#feeds = [feed];
      return again;
    }
    return game;
  }

  async #playWith({ template, enters }: Feed, question: Question, attempt: number): Promise<Played | Unread> {
    const trial = this.#plan.trial(question, attempt, template);
    const input = inputFor(template, trial);
    return this.#plan.reader.readRun(trial, input, await this.#program.run(input, enters));
  }
}
