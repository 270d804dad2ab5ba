import { InputError, quote } from "@dicetrace/engine";
import { type BoardFile, emptyBoardFile, setSize } from "./board-file.ts";
import type { Entry } from "./entries.ts";

export function yesOrNo(answer: string): boolean | undefined {
  if (/^y(es)?$/i.test(answer)) return true;
  return /^no?$/i.test(answer) ? false : undefined;
}

/** The board in a list of answers to the wizard, or `undefined` if that is not what the lines are. */
export function readWizardAnswers(
  entries: readonly Entry[],
  file: string | undefined,
  echoed: boolean,
): BoardFile | undefined {
  const start = entries.findIndex((entry) => entry.numbers.length > 0);
  const answers = entries.slice(Math.max(0, start)).filter((entry) => entry.answer !== "");
  const [size, players, first] = answers;
  if (
    !size?.numbers[0] ||
    size.numbers.length > 1 ||
    players?.numbers.length !== 1 ||
    yesOrNo(first?.answer ?? "") === undefined
  )
    return undefined;

  let at = 2;
  const next = <T>(expected: string, read: (entry: Entry) => T | undefined): T => {
    const entry = answers[at++];
    const value = entry && read(entry);
    if (value !== undefined) return value;
    const found = entry ? `not ${quote(entry.answer)}` : "but the file ends";
    throw new InputError(`the wizard's next answer is ${expected}, ${found}.`, {
      file,
      line: (entry ?? answers.at(-1)!).line,
    });
  };
  const square = (entry: Entry) => (entry.numbers.length === 1 ? entry.numbers[0] : undefined);

  const board: BoardFile = {
    ...emptyBoardFile(),
    players: players.numbers[0],
    playerPlaces: [{ file, line: players.line }],
  };
  setSize(board, size.numbers[0], { file, line: size.line });
  for (const kind of ["ladder", "snake"] as const) {
    while (next(`y or n, for another ${kind}`, (entry) => yesOrNo(entry.answer))) {
      const place = { file, line: answers[at]?.line };
      board.jumps.push({
        kind,
        from: next(`where the ${kind} starts`, square),
        to: next(`where the ${kind} ends`, square),
        place,
      });
    }
  }
  const extra = answers[at];
  if (extra && !echoed)
    throw new InputError(`${quote(extra.text)} comes after the wizard's last answer.`, {
      file,
      line: extra.line,
    });
  return board;
}
