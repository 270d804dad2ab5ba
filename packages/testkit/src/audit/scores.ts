// Holds an implementation's `score` to a game: every roll in every box.
import {
  type Attempt,
  counted,
  type DiceNeed,
  type Game,
  type GameEvent,
  grouped,
  InputError,
  listed,
  partsOf,
} from "@dicetrace/engine";
import { Setups } from "../setups.ts";
import { everyThrow } from "../throws.ts";
import { moveOf, type Played, Walker } from "../walker.ts";
import type { Outcome, Work } from "./calls.ts";
import { asData } from "./comparing.ts";
import { describeFailed, disagreementAt, shown } from "./disagreement.ts";
import type { Agreement, AuditOptions, Disagreement, Implementation } from "./implementation.ts";

/** How a game scores dice in boxes. The points come from playing its machine, so this serves under any rules. */
export interface ScoreSheet<E = GameEvent> {
  boxes: readonly string[];
  dice: DiceNeed;
  /** The moves that open a game by scoring these dice in this box. The order of the dice changes no score. */
  opening(dice: number[], box: string): Attempt[];
  /** What the last of those moves scored. */
  scored(events: readonly E[]): { points: number; rule?: string } | undefined;
  /** Other games that are played with the same dice. */
  relatives: readonly Relative[];
}

interface Relative {
  id: string;
  title: string;
  boxes: readonly string[];
  pointsFor(box: string, dice: readonly number[]): number;
}

type Score = (dice: number[], box: string) => unknown;

/** One box of the game, which knows what each roll is worth in it. */
class Box {
  readonly name: string;
  readonly #walker: Walker;
  readonly #sheet: ScoreSheet;
  readonly #points = new Map<string, number>();

  constructor(walker: Walker, sheet: ScoreSheet, name: string) {
    this.name = name;
    this.#walker = walker;
    this.#sheet = sheet;
  }

  pointsFor(dice: number[]): number {
    const hand = dice.toSorted().join();
    if (!this.#points.has(hand)) this.#points.set(hand, this.play(dice).points);
    return this.#points.get(hand)!;
  }

  play(dice: number[]): { trial: Played; points: number; rule?: string } {
    const last = [...this.#walker.play(this.#sheet.opening(dice, this.name))].at(-1);
    const scored = last && this.#sheet.scored(moveOf(last).events);
    if (!scored) {
      throw new InputError(
        `score cannot be audited: ${this.#walker.game.title} does not let a first roll of ${dice.join(" ")} be scored in ${this.name}. Use start and play.`,
      );
    }
    return { trial: last as Played, points: scored.points, rule: scored.rule };
  }
}

interface Answer {
  dice: number[];
  outcome: Outcome;
}

function wrongBox(box: Box, wrong: Answer[], rolls: number): Disagreement {
  const { dice, outcome } = wrong.find((each) => each.outcome.kind !== "value") ?? wrong[0]!;
  const { trial, points, rule } = box.play(dice);
  const got = outcome.kind === "value" ? asData(outcome.value) : undefined;
  const yours = outcome.kind === "value" ? shown(got) : describeFailed(outcome);
  const example = `${dice.join(" ")} should score ${points}, ${outcome.kind === "value" ? `not ${yours}.` : `but score ${yours}`}`;
  const extent = outcome.kind === "hang" ? "" : ` for ${grouped(wrong.length)} of ${counted(rolls, "hand")}`;
  const disagreement = disagreementAt(trial, outcome.kind === "value" ? "rule" : outcome.kind, {
    rule,
    message: `${box.name} is wrong${extent}: ${example}`,
    rules: [`${box.name}: ${points}`],
    yours: `${box.name}: ${yours}`.split("\n"),
  });
  const wrongScore = {
    box: box.name,
    dice: [...dice],
    expected: points,
    got: got ?? null,
    hands: wrong.length,
  };
  return { ...disagreement, wrongScore };
}

/** The rolls that `score` gets wrong in a box. It stops at a hang, as each costs its timeout. */
function* wrongAnswers(
  score: Score,
  box: Pick<Box, "name" | "pointsFor">,
  rolls: number[][],
): Work<Answer[]> {
  const wrong: Answer[] = [];
  for (const dice of rolls) {
    const outcome = yield () => score([...dice], box.name);
    if (outcome.kind !== "value" || outcome.value !== box.pointsFor(dice)) wrong.push({ dice, outcome });
    if (outcome.kind === "hang") break;
  }
  return wrong;
}

const isLacking = (wrong: Answer[], rolls: number[][]) =>
  wrong.length === rolls.length &&
  wrong.every(({ outcome }) => outcome.kind === "value" && outcome.value === undefined);

/** The boxes in which `score` is right by another game's rules. None, if it is wrong in any that it has. */
function* rightBoxes(score: Score, relative: Relative, rolls: number[][]): Work<string[]> {
  const right: string[] = [];
  for (const name of relative.boxes) {
    const wrong = yield* wrongAnswers(
      score,
      { name, pointsFor: (dice) => relative.pointsFor(name, dice) },
      rolls,
    );
    if (wrong.length === 0) right.push(name);
    else if (!isLacking(wrong, rolls)) return [];
  }
  return right;
}

/** The games that `score` is wholly right for, or else those by which it is right wherever it was faulted. */
function* fitting(
  score: Score,
  { relatives }: ScoreSheet,
  rolls: number[][],
  faulted: string[],
): Work<Relative[]> {
  const partly: Relative[] = [];
  for (const relative of relatives) {
    const right = yield* rightBoxes(score, relative, rolls);
    if (right.length === relative.boxes.length) return [relative];
    if (faulted.every((box) => right.includes(box))) partly.push(relative);
  }
  return partly;
}

export function* auditScores(
  game: Game,
  implementation: Implementation,
  options: AuditOptions,
): Work<Agreement> {
  const { scoreSheet: sheet } = partsOf<{ scoreSheet: ScoreSheet }>(game);
  if (!sheet) throw new InputError(`${game.title} has no boxes for score to fill. Give start(setup) alone.`);
  const { plain } = new Setups(game, options.setup ?? {}, { vary: false, seed: options.seed ?? 0 });
  const walker = new Walker(game, plain);
  const rolls = [...everyThrow(sheet.dice)];
  let calls = 0;
  const score: Score = (dice, box) => {
    options.onProgress?.(calls);
    calls++;
    return implementation.score!(dice, box as never);
  };

  const disagreements: Disagreement[] = [];
  const lacking: string[] = [];
  for (const name of sheet.boxes) {
    const box = new Box(walker, sheet, name);
    const wrong = yield* wrongAnswers(score, box, rolls);
    if (isLacking(wrong, rolls)) lacking.push(name);
    else if (wrong.length > 0) disagreements.push(wrongBox(box, wrong, rolls.length));
    if (disagreements.at(-1)?.kind === "hang") break;
  }
  if (lacking.length === sheet.boxes.length) {
    throw new InputError(
      `score returned nothing to compare: undefined for every box. The boxes are ${listed(sheet.boxes)}.`,
    );
  }

  // Each roll counts as a game, and each score of it as a move.
  const moves = calls - lacking.length * rolls.length;
  const boxes = Math.floor(moves / rolls.length);
  const notes = [
    `score was tried with all ${counted(rolls.length, "roll")} in ${counted(boxes, "box", "boxes")}.`,
  ];
  if (lacking.length > 0)
    notes.push(`It returns undefined for ${listed(lacking)}, so nothing is known there.`);
  const faulted = disagreements.map(({ wrongScore }) => wrongScore!.box);
  if (faulted.length > 0 && disagreements.at(-1)!.kind !== "hang") {
    for (const { id, title } of yield* fitting(score, sheet, rolls, faulted))
      notes.push(`It fits ${title}: if that is its game, audit it as ${id}.`);
  }
  return { games: Math.min(moves, rolls.length), moves, cases: {}, disagreements, notes };
}
