// Runs a reducer on the faces so far. Its dice are found by stopping it when it asks for more.
import { copyOf, isNested } from "./copying.ts";
import { needProblem } from "./dice-need.ts";
import type { Command, DiceNeed, Setup } from "./game.ts";
import { assertData } from "./patches.ts";
import { quote } from "./wording.ts";

export interface Roll {
  /** The face of one die with so many sides. */
  (sides: number): number;
  /** The faces of some dice. A `next` gets those of this roll. */
  (dice: DiceNeed): number[];
}

export interface Reducing<G = unknown, C = Command, U = Setup> {
  /** Changes `game`, or returns a new one. It is run again for each roll, so it must do nothing else. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function that is declared elsewhere to return void must fit.
  reduce(game: G, command: C, tools: { roll: Roll; setup: U }): NoInfer<G> | void;
  /** Makes each call of `Math.random` within `reduce` a die with so many sides. */
  mathRandom?: number;
}

export interface Question {
  data: unknown;
  setup: Setup;
  command: Command;
  faces: readonly number[];
}

export type Reduced = { wants: DiceNeed } | { data: unknown } | { error: unknown };

const STOP = new Error("reduce is stopped here, and will be run again with these dice thrown.");
const NO_MATH_RANDOM =
  "it calls Math.random. Use roll instead, or tell fromReducer which die each such call is, as in mathRandom: 6.";

export function reduced(reducer: Reducing, { data, setup, command, faces }: Question): Reduced {
  const { mathRandom } = reducer;
  let used = 0;
  // The reducer may catch what is thrown at it, so that is noted as well.
  let stopped: Reduced | undefined;
  function stop(why: Reduced): never {
    stopped ??= why;
    throw STOP;
  }

  function roll(asked: number | DiceNeed): number | number[] {
    const own: number[] = [];
    let dice: DiceNeed | undefined = isNested(asked) ? asked : { count: 1, sides: asked };
    for (; dice; dice = dice.next?.([...own])) {
      const problem = needProblem(dice);
      if (problem) stop({ error: new Error(`it rolls ${quote(dice)}. ${problem}`) });
      if (used + dice.count > faces.length) stop({ wants: dice });
      for (let die = 0; die < dice.count; die++) own.push(faces[used++]!);
    }
    return isNested(asked) ? own : own[0]!;
  }

  const { random } = Math;
  Math.random = () =>
    mathRandom
      ? ((roll(mathRandom) as number) - 0.5) / mathRandom
      : stop({ error: new Error(NO_MATH_RANDOM) });
  try {
    const copy = copyOf(data);
    const returned = reducer.reduce(copy, copyOf(command), { roll: roll as Roll, setup });
    if (returned instanceof Promise) {
      returned.catch(() => {});
      throw new Error("it returned a promise. It must do its work at once.");
    }
    if (stopped) return stopped;
    if (returned !== undefined && isNested(data) && !isNested(returned))
      throw new Error(
        `it returned ${quote(returned)}. It must change game and return nothing, or return a new one.`,
      );
    const after = returned === undefined ? copy : returned;
    assertData(after);
    return { data: after };
  } catch (error) {
    return stopped ?? { error };
  } finally {
    Math.random = random;
  }
}
