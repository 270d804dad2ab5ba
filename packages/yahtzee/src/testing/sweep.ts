import { counted, grouped } from "@dicetrace/engine";
import { everyThrow, nodeAfter, type Scope, type Sweep, type Walker } from "@dicetrace/testkit";
import { DICE, SIDES } from "../scoring.ts";

const isAscending = (faces: readonly number[]) =>
  faces.every((face, place) => face >= (faces[place - 1] ?? 0));

/** An order in which no two dice that were neighbours still are. */
const SHUFFLE = [2, 0, 3, 1, 4];

/** Scores a first roll in every box. A quick sweep has each hand in two orders, and a whole one in all. */
export function scoringSweep(walker: Walker, { quick }: Scope): Sweep {
  const every = [...everyThrow({ count: DICE, sides: SIDES })];
  const hands = every.filter(isAscending);
  const rolls = quick ? [...hands, ...hands.map((hand) => SHUFFLE.map((place) => hand[place]!))] : every;
  let scored = 0;
  let moves = 0;
  return {
    *trials(onProgress) {
      for (const faces of rolls) {
        onProgress(scored / rolls.length);
        const rolled = walker.step(walker.start, { command: { type: "Roll" }, faces });
        const node = rolled && nodeAfter(rolled);
        // A variant may roll other dice, which is then left to the sampling.
        if (!node) continue;
        yield rolled;
        for (const { command } of walker.choicesAt(node)) {
          const trial = command.type === "Score" && walker.step(node, { command, faces: [] });
          if (!trial) continue;
          moves++;
          yield trial;
        }
        scored++;
      }
    },
    coverage: () => ({
      description: `${scored === every.length ? "all" : `${grouped(scored)} of the`} ${grouped(every.length)} rolls, in every box of an empty card (${counted(moves, "move")})`,
      complete: scored === every.length,
    }),
  };
}
