import { describe, expect, test } from "vitest";
import { counter, facesOf, gameOf, race, rolls, setupsOf, walkerOf } from "../test/small-games.js";
import { shorten } from "./shortener.ts";

const lastOf = (walker, script) => [...walker.play(script)].at(-1);
const times = (count, ...faces) => Array(count).fill(faces).flat();
const reaches =
  (goal) =>
  ({ move }) =>
    move.after.at >= goal;

describe("shortening", () => {
  function shortened(game, pins, start, matters, shortest = false) {
    const shares = [];
    const trial = lastOf(walkerOf(game, start.setup), rolls(...start.faces));
    const found = shorten(setupsOf(game, pins), { trial, shortest }, matters, (share) => shares.push(share));
    return {
      faces: facesOf(found.trial.path),
      shortest: found.shortest,
      setup: found.trial.walker.setup,
      shares,
    };
  }

  test("leaves a shortest game on a pinned setup as it is, and tries nothing", () => {
    const found = shortened(counter(), { players: 2 }, { faces: [2, 2] }, reaches(3), true);
    expect(found).toMatchObject({ faces: [2, 2], shortest: true, shares: [] });
  });

  test("proves a shallow game shortest without aiming, and reports each move as progress", () => {
    const found = shortened(counter(), { players: 2 }, { faces: [1, 1, 1, 1, 1] }, reaches(5));
    expect(found).toMatchObject({ faces: [1, 2, 2], shortest: true });
    expect(found.shares.length).toBeLessThan(50);
    expect(found.shares[1]).toBeGreaterThan(found.shares[0]);
  });

  test("proves a game shortest that was so already", () => {
    expect(shortened(counter(), { players: 2 }, { faces: [2, 2] }, reaches(4))).toMatchObject({
      faces: [2, 2],
      shortest: true,
    });
  });

  test("proves it too where the search runs out of states first", () => {
    const decide = (_state, _command, [face]) => ({ at: face });
    const matters = ({ path }) => path.length === 5;
    expect(shortened(counter({ decide }), { players: 2 }, { faces: times(5, 1) }, matters).shortest).toBe(
      true,
    );
  });

  test("goes on from a shortest game if a plainer setup will do", () => {
    const start = { setup: { players: 3, rules: { fast: true } }, faces: [1, 1, 1, 1] };
    const matters = ({ move }) => move.before.at[0] > 0 && move.before.player === 0;
    expect(shortened(race(), {}, start, matters, true)).toMatchObject({
      faces: [1, 1],
      shortest: true,
      setup: { players: ["Player 1"], rules: { fast: false } },
    });
  });

  test("searches again when only the short game fits a plainer setup", () => {
    // Played without the house rule, the long game passes 3 and 4, and the short one, 2 2, ends on 4.
    const start = { setup: { players: 1, rules: { fast: true } }, faces: [1, 1, 3, 3] };
    const matters = ({ move: { before, after, setup } }) =>
      setup.rules.fast ? after.at[0] >= 8 && before.at[0] % 6 !== 2 : after.at[0] === 4 && before.at[0] === 2;
    expect(shortened(race(), {}, start, matters)).toMatchObject({
      shortest: true,
      setup: { rules: { fast: false } },
    });
  });

  test("aims at a game too deep to search, and does not call it shortest", () => {
    // Every state is new, so the search gets no deeper than 13 moves.
    const decide = ({ at, past }, _command, [face]) => ({ at: at + face, past: past + face });
    const game = counter({ initial: () => ({ at: 0, past: "" }), decide });
    const found = shortened(game, { players: 2 }, { faces: times(40, 1) }, reaches(40));
    expect(found).toMatchObject({ faces: times(20, 2), shortest: false });
  });

  test("finds a quicker way to the same fault, to which no small change leads", () => {
    // The first roll picks a road. That of a 1 takes 40 moves and that of a 2 takes 20, and every state is new.
    const decide = ({ road, past }, _command, [face]) => ({ road: road || face, past: past + face });
    const game = counter({ initial: () => ({ road: 0, past: "" }), decide });
    const matters = ({ move: { after } }) =>
      after.past.length === 40 / after.road && (after.road === 1 || after.past.endsWith("21"));
    const { faces, shortest } = shortened(game, { players: 2 }, { faces: times(40, 1) }, matters);
    expect([faces.length, faces[0], shortest]).toEqual([20, 2, false]);
  });

  /** The length to which a game of these commands is shortened. Its past is in its state, so no search gets far. */
  function lengthAfter(types, matters) {
    const game = gameOf({
      initial: () => ({ needed: 0, idle: 0, past: "" }),
      dice: { Idle: [0, 2], Wait: [0, 2], Need: [0, 2] },
      decide: ({ needed, idle, past }, { type }) => ({
        needed: needed + Number(type === "Need"),
        idle: idle + 2 * Number(type === "Idle"),
        past: past + type[0],
      }),
    });
    const trial = lastOf(
      walkerOf(game),
      types.map((type) => ({ command: { type }, faces: [] })),
    );
    const found = shorten(setupsOf(game, {}, false), { trial, shortest: false }, ({ move }) =>
      matters(move.after),
    );
    return found.trial.path.length;
  }

  test("leaves out the moves that are beside the point", () => {
    expect(lengthAfter(times(12, "Idle", "Need"), ({ needed }) => needed === 12)).toBe(12);
  });

  test("takes out together the moves that matter only together", () => {
    const matters = ({ needed, idle }) => needed === idle && needed >= 10;
    expect(lengthAfter(times(15, "Need", "Need", "Idle"), matters)).toBe(15);
  });
});
