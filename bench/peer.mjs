// dicetrace beside boardgame.io, on the same two-player games on the classic board.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { play, readLog, replay, snakesAndLadders, writeLog } from "../dist/index.js";
import { alternate, median, report, spread } from "./measure.mjs";

process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  "boardgame.io/internal",
);

const JUMPS = new Map(play(snakesAndLadders, { maxMoves: 0 }).header.setup.board.jumps);
const restAfter = (square, face) =>
  square + face > 100 ? square : (JUMPS.get(square + face) ?? square + face);

// The peer at its fastest: its bare reducer with no client, no undo history, and the faces handed to it.
const game = ProcessGameConfig({
  disableUndo: true,
  setup: () => ({ positions: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, ctx }, face) {
      G.positions[ctx.playOrderPos] = restAfter(G.positions[ctx.playOrderPos], face);
    },
  },
  endIf: ({ G, ctx }) => (G.positions.includes(100) ? { winner: ctx.currentPlayer } : undefined),
});
const reducer = CreateGameReducer({ game });
const start = InitializeGame({ game, numPlayers: 2 });

function peerPlays(faces) {
  let state = start;
  const log = [];
  for (const face of faces) {
    state = reducer(state, {
      type: "MAKE_MOVE",
      payload: { type: "roll", args: [face], playerID: state.ctx.currentPlayer },
    });
    log.push(...state.deltalog);
  }
  return { positions: state.G.positions, log };
}

function peerRebuilds(text) {
  const actions = JSON.parse(text).filter((entry) => !entry.automatic && entry.action.type === "MAKE_MOVE");
  return actions.reduce((state, { action }) => reducer(state, action), start).G.positions;
}

export function playing() {
  const seeds = Array.from({ length: 200 }, (_, seed) => seed);
  const logs = seeds.map((seed) => play(snakesAndLadders, { seed }));
  const games = logs.map((log) => log.moves.flatMap((move) => move.faces));
  for (const [index, log] of logs.entries())
    assert.deepEqual(peerPlays(games[index]).positions, replay(snakesAndLadders, log).scores);

  const times = alternate(
    11,
    () => seeds.map((seed) => play(snakesAndLadders, { seed })),
    () => games.map(peerPlays),
    { warmUp: 3 },
  );
  const rates = (side) =>
    spread(
      side.map((time) => (1000 * games.flat().length) / time),
      "moves/s",
    );
  const ratio = median(times.reference) / median(times.ours);
  report({
    work: "Playing 200 games through the machine into logs in memory",
    ours: rates(times.ours),
    reference: `${rates(times.reference)}, boardgame.io`,
    result: `${ratio.toFixed(1)}× as fast`,
    target: "5×",
    met: ratio >= 5,
  });
}

/** Faces for a long game: a roll that would win is passed over. */
function endlessFaces(count) {
  const [faces, positions] = [[], [0, 0]];
  for (let word = 1; faces.length < count; word = (word * 48271) % 2147483647) {
    const [face, seat] = [(word % 6) + 1, faces.length % 2];
    const rest = restAfter(positions[seat], face);
    // From 99 nothing but a win or an overshoot could follow.
    if (rest >= 98) continue;
    positions[seat] = rest;
    faces.push(face);
  }
  return faces;
}

export function replaying() {
  const faces = endlessFaces(10_000);
  const [ours, theirs] = [writeLog(play(snakesAndLadders, { faces })), JSON.stringify(peerPlays(faces).log)];
  const read = () => replay(snakesAndLadders, ours);
  assert.equal(read().moves, faces.length);
  assert.deepEqual(read().scores, peerRebuilds(theirs));

  const times = alternate(11, read, () => peerRebuilds(theirs), { warmUp: 3 });
  const ratio = median(times.reference) / median(times.ours);
  const kept = alternate(
    11,
    () => replay(snakesAndLadders, readLog(ours)),
    () => {},
    { warmUp: 3 },
  ).ours;
  report({
    work: "Reading and replaying 10,000 moves from text, sums checked",
    ours: `${spread(times.ours, "ms")}; keeping every move with readLog, ${spread(kept, "ms")}`,
    reference: `${spread(times.reference, "ms")}, boardgame.io`,
    result: `${ratio.toFixed(1)}× as fast`,
    target: "25×",
    met: ratio >= 25,
  });
}
