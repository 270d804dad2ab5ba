import { quote } from "@dicetrace/engine";
import { type BoardFile, emptyBoardFile, setSize } from "../board-file.ts";
import { type Entry, wrong } from "./entries.ts";

export function yesOrNo(answer: string): boolean | undefined {
  if (/^y(es)?$/i.test(answer)) return true;
  return /^no?$/i.test(answer) ? false : undefined;
}

const onlyNumber = (entry: Entry | undefined) => (entry?.numbers.length === 1 ? entry.numbers[0] : undefined);

/** The board in a list of answers to the wizard, or `undefined` if that is not what the lines are. */
export function readWizardAnswers(entries: readonly Entry[], echoed: boolean): BoardFile | undefined {
  const start = entries.findIndex((entry) => entry.numbers.length > 0);
  const answers = entries.slice(Math.max(0, start)).filter((entry) => entry.answer !== "");
  const [size, players] = answers.slice(0, 2).map(onlyNumber);
  if (!size || players === undefined || yesOrNo(answers[2]?.answer ?? "") === undefined) return undefined;

  let at = 2;
  const next = <T>(expected: string, read: (entry: Entry) => T | undefined): T => {
    const entry = answers[at++];
    const value = entry && read(entry);
    if (value !== undefined) return value;
    const found = entry ? `not ${quote(entry.answer)}` : "but the file ends";
    throw wrong(entry ?? answers.at(-1)!, `the wizard's next answer is ${expected}, ${found}.`);
  };

  const board: BoardFile = { ...emptyBoardFile(), players, playerPlaces: [answers[1]!.place] };
  setSize(board, size, answers[0]!.place);
  for (const kind of ["ladder", "snake"] as const) {
    while (next(`y or n, for another ${kind}`, (entry) => yesOrNo(entry.answer))) {
      const place = answers[at]?.place;
      const from = next(`where the ${kind} starts`, onlyNumber);
      board.jumps.push({ kind, from, to: next(`where the ${kind} ends`, onlyNumber), place });
    }
  }
  const extra = answers[at];
  if (extra && !echoed) throw wrong(extra, `${quote(extra.text)} comes after the wizard's last answer.`);
  return board;
}
