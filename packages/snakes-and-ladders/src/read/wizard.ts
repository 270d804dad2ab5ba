import { houseRules, InputError, playerProblems, quote, type SetupInput } from "@dicetrace/engine";
import type { Questions } from "@dicetrace/parts";
import { boardProblems, type DraftJump, sizeProblem } from "../board.ts";
import { snakesAndLadders } from "../game.ts";
import { tooFewPlayers } from "../setup.ts";
import type { SnakesRules, SnakesSetupInput } from "../types.ts";
import { yesOrNo } from "./plain/wizard-answers.ts";

const ENDS = { ladder: ["foot", "top"], snake: ["head", "tail"] } as const;

async function answerTo(questions: Questions, question: string): Promise<string> {
  const answer = await questions.ask(question);
  if (answer === undefined)
    throw new InputError(`the input ended at the question ${quote(question)}, so no game was started.`);
  return answer;
}

async function askNumber(
  questions: Questions,
  question: string,
  problemWith?: (number: number) => string | undefined,
): Promise<number> {
  for (;;) {
    const answer = await answerTo(questions, question);
    const problem = /^[+-]?\d+$/.test(answer)
      ? problemWith?.(Number(answer))
      : `${quote(answer)} is not a whole number.`;
    if (!problem) return Number(answer);
    questions.object(problem);
  }
}

async function askYesOrNo(questions: Questions, question: string, ifEmpty?: boolean): Promise<boolean> {
  for (;;) {
    const answer = await answerTo(questions, question);
    const yes = answer === "" ? ifEmpty : yesOrNo(answer);
    if (yes !== undefined) return yes;
    questions.object("Answer y or n.");
  }
}

export async function askForSetup(
  questions: Questions,
  given: SetupInput,
  offer: boolean,
): Promise<SnakesSetupInput> {
  if (
    offer &&
    (await askYesOrNo(
      questions,
      "Play on the classic board? Otherwise the wizard builds your own. (Y/n)",
      true,
    ))
  )
    return given;
  const rules = houseRules(snakesAndLadders, given.rules) as SnakesRules;
  const size = await askNumber(questions, "Board size, in squares:", sizeProblem);
  const players = await askNumber(
    questions,
    "Number of players:",
    (count) => [...playerProblems(count), ...tooFewPlayers(count, rules)][0]?.message,
  );

  const jumps: DraftJump[] = [];
  for (const kind of ["ladder", "snake"] as const) {
    while (await askYesOrNo(questions, `Add a ${kind}? (y/n)`)) {
      const from = await askNumber(questions, `The ${kind}'s ${ENDS[kind][0]}:`);
      const to = await askNumber(questions, `The ${kind}'s ${ENDS[kind][1]}:`);
      const problems = boardProblems({ size, jumps: [...jumps, { from, to, kind }] }, rules.start);
      if (problems.length === 0) jumps.push({ from, to, kind });
      else questions.object([...problems.map(({ message }) => message), `The ${kind} is left out.`]);
    }
  }
  return { ...given, players, board: { size, jumps: jumps.map(({ from, to }) => [from, to]) } };
}
