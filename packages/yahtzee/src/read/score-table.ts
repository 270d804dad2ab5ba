import {
  columns,
  counted,
  Decider,
  facesProblem,
  type Game,
  InputError,
  initialState,
  isRefusal,
  listed,
  located,
  quote,
  type Setup,
  sum,
} from "@dicetrace/engine";
import type { Line } from "@dicetrace/log";
import { type CheckedTable, sourceLines, wholeRows } from "@dicetrace/transcripts";
import { DICE, type Sheet, SIDES } from "../scoring.ts";
import { relativesOf } from "../sheets.ts";
import type { Box, CardEvent } from "../types.ts";
import { fitsNote, isWorth } from "./relatives.ts";
import { type Order, type Row, rowIn } from "./rows.ts";

/** How many hands five dice can show, where their order does not count. */
const HANDS = 252;
const MOST_FOREIGN_BOXES_NAMED = 20;

type Score = { points: number; rule: string };
type Scorer = (dice: number[], box: Box) => Score;

/** Asks the game's machine what a first turn scores, so that a variant's table is held to the variant. */
function scorerFor(game: Game, setup: Setup): Scorer {
  const decider = new Decider(game, setup);
  const start = initialState(game, setup);
  const known = new Map<string, Score>();
  function ask(dice: number[], box: Box): Score {
    const command = { type: "Score", box };
    const rolled = decider.play(start, { type: "Roll" }, dice, 1);
    const events = isRefusal(rolled) ? rolled : decider.decide(rolled.after, command, []);
    const scored = isRefusal(events)
      ? undefined
      : (events as CardEvent[]).find((event) => event.type === "Scored");
    if (scored) return { points: scored.points, rule: scored.rule ?? "one-box" };
    throw new InputError(
      `a score table cannot be held to ${game.title}: a first roll of ${dice.join(" ")} cannot be scored in ${box}.`,
    );
  }
  return (dice, box) => {
    const hand = dice.toSorted();
    const key = `${hand.join("")}${box}`;
    if (!known.has(key)) known.set(key, ask(hand, box));
    return known.get(key)!;
  };
}

const split = (numbers: number[], order: Order): [dice: number[], points: number] =>
  order === "points last" ? [numbers.slice(0, DICE), numbers[DICE]!] : [numbers.slice(1), numbers[0]!];

function fitsSheet(sheet: Sheet, row: Row): boolean {
  if (row.kind !== "row") return row.kind !== "foreign";
  const orders: Order[] = row.order ? [row.order] : ["points last", "points first"];
  return orders.some((order) => isWorth(sheet, row.box, ...split(row.numbers, order)));
}

/** A table's rows, read in one of the two orders. */
class Reading {
  fault: CheckedTable["fault"] = null;
  /** The first row whose faces no dice show, and how many there are. */
  impossible = { rows: 0, line: 0, why: "" };
  readonly boxes: Map<Box, { rows: number; wrong: number; hands: Set<string> }>;
  readonly #score: Scorer;

  constructor(sheet: Sheet, score: Scorer) {
    this.boxes = new Map(sheet.boxes.map((box) => [box, { rows: 0, wrong: 0, hands: new Set() }]));
    this.#score = score;
  }

  get wrong(): number {
    return sum(Array.from(this.boxes.values(), ({ wrong }) => wrong));
  }

  add({ box, numbers, failure }: Extract<Row, { kind: "row" }>, order: Order, line: number): void {
    const [dice, claimed] = split(numbers, order);
    const why = facesProblem(dice, { count: DICE, sides: SIDES });
    if (why) {
      this.impossible = this.impossible.rows > 0 ? this.impossible : { rows: 0, line, why };
      this.impossible.rows++;
      return;
    }
    const tally = this.boxes.get(box)!;
    tally.rows++;
    tally.hands.add(dice.toSorted().join(""));
    const { points, rule } = this.#score(dice, box);
    if (points === claimed) return;
    tally.wrong++;
    const message = `${dice.join(" ")} scores ${points} in ${box}, but the row says ${failure ?? claimed}.`;
    this.fault ??= { line, seq: 0, rule, message };
  }
}

function reportOf({ boxes }: Reading, foreign: ReadonlyMap<string, number>): CheckedTable["report"] {
  const counts = Array.from(boxes, ([box, { rows, wrong, hands }]) => ({
    box,
    rows,
    wrong,
    hands: hands.size,
  }));
  const cells = counts.map(({ box, rows, wrong, hands }) => [
    box,
    `${rows}`,
    `${wrong}`,
    `${hands} of ${HANDS}`,
  ]);
  return {
    json: {
      boxes: Object.fromEntries(counts.map(({ box, ...numbers }) => [box, numbers])),
      skippedBoxes: Object.fromEntries(foreign),
    },
    lines: columns([["box", "rows", "wrong", "hands seen"], ...cells], [1, 2, 3]),
  };
}

function foreignNote(foreign: ReadonlyMap<string, number>, title: string): string {
  const names = Array.from(foreign, ([name, rows]) => `${quote(name)} ×${rows}`);
  const shown =
    names.length > MOST_FOREIGN_BOXES_NAMED ? [...names.slice(0, MOST_FOREIGN_BOXES_NAMED), "more"] : names;
  const boxes = foreign.size === 1 ? "a box" : "boxes";
  return `skipped ${counted(sum([...foreign.values()]), "row")} for ${boxes} that ${title} lacks: ${listed(shown)}.`;
}

const EXAMPLE =
  'A row has five faces, a box and its points, as in "3,3,3,4,5,three of a kind,18". Start any other line with #.';

/** Holds every row against the rules. No row is kept: both orders are tallied, and the better one is reported. */
export function checkScoreTable(
  sheet: Sheet,
  game: Game,
  setup: Setup,
  lines: Iterable<Line>,
  file: string,
): CheckedTable {
  const score = scorerFor(game, setup);
  const last = new Reading(sheet, score);
  const first = new Reading(sheet, score);
  const foreign = new Map<string, number>();
  const refused: { line: number; why: string }[] = [];
  const count = { rows: 0, unordered: 0, other: 0, broken: 0 };
  let fitting = relativesOf(sheet);
  for (const source of sourceLines(wholeRows(lines, ({ number }) => ({ file, line: number })))) {
    const row = rowIn(sheet, source);
    const { line } = source;
    fitting = fitting.filter((other) =>
      fitsSheet(other, row.kind === "foreign" ? rowIn(other, source) : row),
    );
    if (row.kind === "row") {
      last.add(row, row.order ?? "points last", line);
      first.add(row, row.order ?? "points first", line);
      count.rows++;
      if (!row.order) count.unordered++;
    } else if (row.kind === "foreign") foreign.set(row.name, (foreign.get(row.name) ?? 0) + 1);
    // A title may have a few numbers.
    else if (row.kind === "other" || (count.rows === 0 && row.numbers < DICE))
      count.other += Number(source.text !== "");
    else if (count.broken++ === 0)
      refused.push({ line, why: `${quote(source.shown)} cannot be read: ${row.why}` });
  }

  const margin = first.impossible.rows - last.impossible.rows;
  const reading = (margin || first.wrong - last.wrong) < 0 ? first : last;
  const { fault, impossible } = reading;
  if (impossible.rows > 0)
    refused.push({ line: impossible.line, why: `this row cannot be read: ${impossible.why}` });
  const [refusal] = refused.sort((a, b) => a.line - b.line);
  if (refusal && !(fault && fault.line < refusal.line))
    throw new InputError(`${refusal.why}. ${EXAMPLE}`, { file, line: refusal.line });
  if (count.rows === 0) {
    const only =
      foreign.size > 0 ? ` It has ${foreignNote(foreign, game.title).replace("skipped ", "only ")}` : "";
    throw new InputError(`this file has no row of a score table.${only} ${EXAMPLE}`, { file });
  }

  const unread = count.broken + impossible.rows;
  const notes = [
    count.unordered > 0 &&
      margin === 0 &&
      `every number could be a face, so the ${reading === first ? "first" : "last"} in each row is taken for its points.`,
    foreign.size > 0 && foreignNote(foreign, game.title),
    ...(fault || foreign.size > 0 ? fitting.map(fitsNote) : []),
    count.other > 0 && `skipped ${counted(count.other, "line that is no row", "lines that are no rows")}.`,
    refusal && `${counted(unread, "row")} after the fault cannot be read, from line ${refusal.line} on.`,
  ].flatMap((message) => (message ? [located({ file, message })] : []));
  const skipped = count.other + sum([...foreign.values()]);
  return {
    kind: "table",
    game,
    fault,
    rows: count.rows - impossible.rows,
    skipped,
    report: reportOf(reading, foreign),
    notes,
  };
}
