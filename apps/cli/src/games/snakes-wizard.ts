import { houseRules, InputError, playerProblems, quote, type SetupInput } from "@dicetrace/engine";
import {
  boardProblems,
  type DraftJump,
  type SnakesRules,
  type SnakesSetupInput,
  sizeProblem,
  snakesAndLadders,
  tooFewPlayers,
} from "@dicetrace/snakes-and-ladders";
import { yesOrNo } from "@dicetrace/snakes-and-ladders/read";
import { note } from "../output.ts";
import type { Prompter } from "../prompter.ts";

const ENDS = { ladder: ["foot", "top"], snake: ["head", "tail"] } as const;

async function answerTo(prompter: Prompter, question: string): Promise<string> {
  const answer = await prompter.ask(question);
  if (answer === undefined)
    throw new InputError(`the input ended at the question ${quote(question)}, so no game was started.`);
  return answer;
}

async function askNumber(
  prompter: Prompter,
  question: string,
  problemWith?: (number: number) => string | undefined,
): Promise<number> {
  for (;;) {
    const answer = await answerTo(prompter, question);
    const problem = /^[+-]?\d+$/.test(answer)
      ? problemWith?.(Number(answer))
      : `${quote(answer)} is not a whole number.`;
    if (!problem) return Number(answer);
    note(problem, "yellow");
  }
}

async function askYesOrNo(prompter: Prompter, question: string, ifEmpty?: boolean): Promise<boolean> {
  for (;;) {
    const answer = await answerTo(prompter, question);
    const yes = answer === "" ? ifEmpty : yesOrNo(answer);
    if (yes !== undefined) return yes;
    note("Answer y or n.", "yellow");
  }
}

export async function askForSetup(
  prompter: Prompter,
  given: SetupInput,
  offer: boolean,
): Promise<SnakesSetupInput> {
  if (
    offer &&
    (await askYesOrNo(
      prompter,
      "Play on the classic board? Otherwise the wizard builds your own. (Y/n)",
      true,
    ))
  )
    return given;
  const rules = houseRules(snakesAndLadders, given.rules) as SnakesRules;
  const size = await askNumber(prompter, "Board size, in squares:", sizeProblem);
  const players = await askNumber(
    prompter,
    "Number of players:",
    (count) => [...playerProblems(count), ...tooFewPlayers(count, rules)][0]?.message,
  );

  const jumps: DraftJump[] = [];
  for (const kind of ["ladder", "snake"] as const) {
    while (await askYesOrNo(prompter, `Add a ${kind}? (y/n)`)) {
      const from = await askNumber(prompter, `The ${kind}'s ${ENDS[kind][0]}:`);
      const to = await askNumber(prompter, `The ${kind}'s ${ENDS[kind][1]}:`);
      const problems = boardProblems({ size, jumps: [...jumps, { from, to, kind }] }, rules.start);
      if (problems.length === 0) jumps.push({ from, to, kind });
      else note([...problems.map(({ message }) => message), `The ${kind} is left out.`], "yellow");
    }
  }
  return { ...given, players, board: { size, jumps: jumps.map(({ from, to }) => [from, to]) } };
}
