// dicetrace beside boardgame.io, on the same two-player games on the classic board.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { play, replay, snakesAndLadders, writeLog } from "../dist/index.js";
import { alternate, median, report, spread } from "./measure.mjs";

process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  "boardgame.io/internal",
);

const CLASSIC = play(snakesAndLadders, { maxMoves: 0 }).header.setup.board;

function restOn({ size, jumps }) {
  const ends = new Map(jumps);
  return (square, face) => (square + face > size ? square : (ends.get(square + face) ?? square + face));
}

/** The peer at its fastest: its bare reducer with no client, no undo history, and the faces handed to it. */
function peerOn(board) {
  const restAfter = restOn(board);
  const game = ProcessGameConfig({
    disableUndo: true,
    setup: () => ({ positions: [0, 0] }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      roll({ G, ctx }, face) {
        G.positions[ctx.playOrderPos] = restAfter(G.positions[ctx.playOrderPos], face);
      },
    },
    endIf: ({ G, ctx }) => (G.positions.includes(board.size) ? { winner: ctx.currentPlayer } : undefined),
  });
  const reducer = CreateGameReducer({ game });
  const start = InitializeGame({ game, numPlayers: 2 });
  return {
    plays(faces) {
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
    },
    rebuilds(text) {
      const actions = JSON.parse(text).filter(
        (entry) => !entry.automatic && entry.action.type === "MAKE_MOVE",
      );
      return actions.reduce((state, { action }) => reducer(state, action), start).G.positions;
    },
  };
}

/** `options` has those of `play` for each game. */
function playingOn(board, options, which, target, { afresh = false } = {}) {
  const peer = peerOn(board);
  const logs = options.map((each) => play(snakesAndLadders, each));
  const games = logs.map((log) => log.moves.flatMap((move) => move.faces));
  for (const [index, log] of logs.entries())
    assert.deepEqual(peer.plays(games[index]).positions, replay(snakesAndLadders, log).scores);

  // The machine's answers are remembered for a setup, so a new name makes a round begin with none.
  let round = 0;
  const playAll = () => {
    const players = [`Ann ${afresh ? round++ : ""}`.trim(), "Bo"];
    return options.map((each) => play(snakesAndLadders, { ...each, setup: { ...each.setup, players } }));
  };
  const times = alternate(11, playAll, () => games.map(peer.plays), { warmUp: 3 });
  const rates = (side) =>
    spread(
      side.map((time) => (1000 * games.flat().length) / time),
      "moves/s",
    );
  const ratio = median(times.reference) / median(times.ours);
  report({
    work: `Playing ${which} into logs in memory`,
    ours: rates(times.ours),
    reference: `${rates(times.reference)}, boardgame.io`,
    result: `${ratio.toFixed(1)}× as fast`,
    target: `${target}×`,
    met: ratio >= target,
  });
}

export function playing() {
  const seeds = Array.from({ length: 200 }, (_, seed) => ({ seed }));
  playingOn(CLASSIC, seeds, "200 games on classic", 6);
  playingOn(CLASSIC, seeds, "the first 200 games of a setup", 6, { afresh: true });
  const board = { size: 100_000, jumps: [] };
  const long = { faces: endlessFaces(board, 10_000), setup: { board } };
  playingOn(board, [long], "10,000 moves whose answers never repeat", 2, { afresh: true });
}

/** Faces for a long game: a roll that would come near the end is passed over. */
function endlessFaces(board, count) {
  const restAfter = restOn(board);
  const faces = [];
  const positions = [0, 0];
  for (let word = 1; faces.length < count; word = (word * 48271) % 2147483647) {
    const face = (word % 6) + 1;
    const seat = faces.length % 2;
    const rest = restAfter(positions[seat], face);
    // From there nothing but a win or an overshoot could follow.
    if (rest >= board.size - 2) continue;
    positions[seat] = rest;
    faces.push(face);
  }
  return faces;
}

function replayingOn(board, which) {
  const peer = peerOn(board);
  const faces = endlessFaces(board, 10_000);
  const ours = writeLog(play(snakesAndLadders, { faces, setup: { board } }));
  const theirs = JSON.stringify(peer.plays(faces).log);
  const read = () => replay(snakesAndLadders, ours);
  assert.equal(read().moves, faces.length);
  assert.deepEqual(read().scores, peer.rebuilds(theirs));

  const times = alternate(11, read, () => peer.rebuilds(theirs), { warmUp: 3 });
  const ratio = median(times.reference) / median(times.ours);
  report({
    work: `Reading and replaying 10,000 moves from text, sums checked, ${which}`,
    ours: spread(times.ours, "ms"),
    reference: `${spread(times.reference, "ms")}, boardgame.io`,
    result: `${ratio.toFixed(1)}× as fast`,
    target: "25×",
    met: ratio >= 25,
  });
}

export function replaying() {
  replayingOn(CLASSIC, "on classic");
  replayingOn({ size: 100_000, jumps: [] }, "with no line repeated");
}
