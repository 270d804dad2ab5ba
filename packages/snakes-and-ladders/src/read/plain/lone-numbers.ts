// Some programs read a size, a count of dice or a menu choice beside the counted form, each as a bare number.
import { InputError, located, quote } from "@dicetrace/engine";
import { type BoardFile, setSize } from "../board-file.ts";
import { readCounted } from "./counted.ts";
import { type Entry, wrong } from "./entries.ts";

/** A 6 is more likely the die's faces. */
const MOST_DICE = 5;
const LARGEST_MENU_CHOICE = 9;

interface Extras {
  size?: Entry;
  dice?: Entry;
}

const isLone = (entry: Entry | undefined): entry is Entry =>
  entry?.label === "" && entry.numbers.length === 1;

const highestSquare = ({ jumps }: BoardFile) =>
  jumps.reduce((top, { from, to }) => Math.max(top, from, to), 0);

const strayNumber = (entry: Entry, why: string) =>
  wrong(
    entry,
    `${quote(entry.text)} ${why}. Give it a label, as in "size: 100", "dice: 2" or "players: 2", or start its line with # to skip it.`,
  );

/** The board in the other entries, if they are the whole counted form. */
function boardWithout(
  entries: readonly Entry[],
  extras: readonly (Entry | undefined)[],
  echoed: boolean,
): BoardFile | undefined {
  try {
    return readCounted(
      entries.filter((entry) => !extras.includes(entry)),
      { echoed, bothLists: true },
    );
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The places where a size and a count of dice are found: above the lists, below the names, or one in each. */
function placings(entries: readonly Entry[]): Extras[] {
  const numbered = entries.filter(({ numbers }) => numbers.length > 0);
  const [first, second] = numbered;
  const [lastButOne, last] = numbered.slice(-2);
  const all = [
    { size: last },
    { dice: last },
    { size: first, dice: second },
    { size: lastButOne, dice: last },
  ];
  return all.filter((extras) => Object.values(extras).every(isLone));
}

function withExtras(board: BoardFile, { size, dice }: Extras): BoardFile | undefined {
  const count = dice?.numbers[0] ?? 1;
  const hasRoom = size
    ? board.size === undefined && size.numbers[0]! >= Math.max(highestSquare(board), LARGEST_MENU_CHOICE + 1)
    : board.size !== undefined || count === 1;
  if (!hasRoom || count < 1) return undefined;
  // A number of players that is given nowhere else may be this one.
  const namesAreUncounted =
    board.players === undefined ||
    (!board.playersCounted && Array.isArray(board.players) && board.players.length === count);
  if (count > MOST_DICE || (count > 1 && namesAreUncounted))
    throw strayNumber(
      dice!,
      `could be a count of dice or of ${count > MOST_DICE ? "a die's faces" : "players"}`,
    );
  const note = ({ text, place }: Entry, meaning: string) =>
    board.notes.push(
      located({
        ...place,
        message: `${quote(text)} is read as ${meaning}, since only that fits the counts.`,
      }),
    );
  if (size) {
    setSize(board, size.numbers[0]!, size.place);
    note(size, "the size");
  }
  if (dice) {
    board.rules.push({ name: "dice", value: count, place: dice.place });
    note(dice, "the count of dice");
  }
  return board;
}

/** A small first number under which no jump fits is no size. */
function refuseMenuChoice(entries: readonly Entry[], board: BoardFile | undefined, echoed: boolean): void {
  const first = entries.find(({ numbers }) => numbers.length > 0);
  if (!isLone(first) || first.numbers[0]! > LARGEST_MENU_CHOICE) return;
  const holdsNoJump = ({ jumps, size = Infinity }: BoardFile) =>
    jumps.length > 0 && jumps.every(({ from, to }) => Math.max(from, to) > size);
  const isStray = board
    ? board.sizePlace === first.place && holdsNoJump(board)
    : boardWithout(entries, [first], echoed);
  if (isStray)
    throw strayNumber(
      first,
      "is too small for the board's size, and counts no list: it may be a choice from a menu",
    );
}

/** Reads a plain board. Only where its counts do not fit is a bare number taken for something else. */
export function readPlain(entries: readonly Entry[], echoed: boolean): BoardFile | undefined {
  let board: BoardFile | undefined;
  try {
    board = readCounted(entries, { echoed });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const extras of placings(entries)) {
      const rest = boardWithout(entries, Object.values(extras), echoed);
      const whole = rest && withExtras(rest, extras);
      if (whole) return whole;
    }
    refuseMenuChoice(entries, undefined, echoed);
    throw error;
  }
  if (board) refuseMenuChoice(entries, board, echoed);
  return board;
}
