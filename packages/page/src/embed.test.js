import { applyChanges } from "@dicetrace/engine";
import { play, replay } from "@dicetrace/replay";
import { expect, test } from "vitest";
import { ADD, countingGame, ROLL } from "../../engine/test/counting-game.js";
import { dataAsScript, embed, svgAt } from "./index.ts";

const drawn = ({ points, showing }) => `<svg>${"·".repeat(showing)}${points}</svg>`;
const game = countingGame({
  draw: drawn,
  properties: [{ name: "nobody scores", holds: ({ after }) => after.points[0] === 0 }],
});
const log = play(game, { commands: [ROLL, ADD, ROLL], faces: [1, 2, 1, 1] });

test("without a game's code, a page has each step's state, scores and board, and each move's guards", () => {
  const { precomputed, failures } = JSON.parse(JSON.stringify(embed(game, log, { builtIn: false })));
  const { initial, steps, moves } = precomputed;
  for (const { changes } of steps) applyChanges(initial, changes);
  expect(initial).toEqual(replay(game, log).state);
  expect(steps.map(({ scores }) => scores[0])).toEqual([0, 0, 3, 3, 3]);
  expect(steps.map((_, step) => svgAt(steps, step))).toEqual([
    "<svg>0,0</svg>",
    "<svg>···0,0</svg>",
    "<svg>···3,0</svg>",
    "<svg>3,0</svg>",
    "<svg>··3,0</svg>",
  ]);
  expect(moves[1].guards).toMatchObject([{ name: "reachesTen", answer: false }]);
  expect(failures).toMatchObject([{ seq: 2, rule: "nobody scores" }]);
});

test("a page that has the game gets only the verdicts of other properties", () => {
  const properties = [{ name: "one move", holds: ({ seq }) => seq === 1 }];
  const { precomputed, failures } = embed(game, log, { builtIn: true, properties });
  expect(precomputed).toBeUndefined();
  expect(failures.map(({ rule }) => rule)).toEqual(["one move"]);
});

test("a log opens whole though its game is faulty, or cannot draw", () => {
  const faulty = { ...game, dice: async () => {}, draw: ({ no }) => no.such };
  const { precomputed, failures } = embed(faulty, log, { builtIn: false });
  expect(precomputed.moves).toHaveLength(3);
  expect(precomputed.notes).toEqual([expect.stringMatching(/^The game's draw function failed at step 0/)]);
  expect(failures).toMatchObject([{ kind: "throw", seq: 1, message: expect.stringContaining("is async") }]);
});

test("no text can end the page's script, and a text in pieces reads as one", () => {
  const data = {
    game: { id: "</script>" },
    logs: [
      { name: "<!--", text: ['a"\n', "</script>"] },
      { name: "b", text: "c" },
    ],
  };
  const script = [...dataAsScript(data)].join("");
  expect(script).not.toContain("<");
  expect(JSON.parse(script).logs).toEqual([
    { name: "<!--", text: 'a"\n</script>' },
    { name: "b", text: "c" },
  ]);
  expect(JSON.parse(script).game.id).toBe("</script>");
});
