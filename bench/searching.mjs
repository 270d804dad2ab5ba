// The explorer beside xstate/graph, and the shortener beside games built by hand.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import {
  alternate,
  dicetrace,
  here,
  measuredDicetrace,
  median,
  report,
  run,
  scratch,
  spread,
} from "./measure.mjs";
import { released, releaseFolder } from "./release.mjs";

const EXHAUSTIVE = ["check", "snakes", "--exhaustive", "--json"];

function assertAllProven({ explored, properties }, moves) {
  assert.equal(explored.moves, moves);
  assert.ok(properties.every(({ proven }) => proven));
}

export function proving() {
  let ours;
  let theirs;
  const times = alternate(
    5,
    () => (ours = JSON.parse(dicetrace(EXHAUSTIVE).stdout)),
    () => (theirs = Number(run(process.execPath, [here("baselines/snakes_graph.mjs")]).stdout)),
  );
  assertAllProven(ours, 72_696);
  assert.equal(theirs, 12_270);
  const ratio = median(times.ours) / median(times.reference);
  report({
    work: `check snakes --exhaustive, with ${ours.properties.length} properties`,
    ours: spread(times.ours, "ms"),
    reference: `${spread(times.reference, "ms")}, xstate/graph on a bare machine`,
    result: `${ratio.toFixed(2)}× its time`,
    target: "at most 1.25×",
    met: ratio <= 1.25,
  });
}

/** The release takes over ten minutes for the whole search, so the two are compared on its first tenth. */
const A_TENTH = ["--players", "3", "--max-states", "156000"];

export function provingThree() {
  releaseFolder();
  const times = alternate(
    1,
    () => dicetrace([...EXHAUSTIVE, ...A_TENTH]),
    () => released([...EXHAUSTIVE, ...A_TENTH]),
  );
  const ratio = times.reference[0] / times.ours[0];
  const start = performance.now();
  const { stdout, megabytes } = measuredDicetrace([...EXHAUSTIVE, "--players", "3"]);
  const seconds = Math.round((performance.now() - start) / 1000);
  const result = JSON.parse(stdout);
  // SPIN counts 1,402,622 states. In a won one the winner is on 100 and the others on any of 77 squares; the rest have six moves.
  assertAllProven(result, (1_402_622 - 3 * 77 ** 2) * 6);

  const script = `
    import { snakesAndLadders as snakes } from ${JSON.stringify(here("../dist/index.js"))};
    import { assertProperty } from ${JSON.stringify(here("../dist/testing.js"))};
    assertProperty(snakes, snakes.properties, { setup: { players: 3 }, exhaustive: true });
    console.log(process.resourceUsage().maxRSS / 1024);`;
  const inLibrary = Number(run(process.execPath, ["--input-type=module", "--eval", script]).stdout);
  report({
    work: "check snakes --exhaustive --players 3, run once",
    ours: `${seconds} s for ${result.explored.states.toLocaleString("en")} states; its first tenth in ${spread(times.ours, "ms")}`,
    reference: `that tenth in ${spread(times.reference, "ms")}, the release`,
    result: `${ratio.toFixed(1)}× as fast; ${Math.round(megabytes)} MB, and ${Math.round(inLibrary)} MB through the library`,
    target: "5×, under 500 MB",
    met: ratio >= 5 && Math.max(megabytes, inLibrary) < 500,
  });
}

/** A turn that goes as far as one can: 17 places, or 11 if its first six brings a token out. */
const far = (token) => `6${token} 6${token} 5${token}`;
/** Three such turns bring a token from its yard to 45, while the opponent stays in the yard. */
const TO_45 = `${far("a")} 1 ${far("a")} 1 ${far("a")} 1`;

/**
 * Each bug is a wrong guard, beside the shortest game that was built by hand for it. In such a game `6a` is a roll of 6
 * that moves the first token, and a bare number is a roll after which nothing is moved.
 */
const LUDO_BUGS = {
  "nobody is captured": ["captures: () => false", `${far("a")} 6a 1a 6a 6a 4a`],
  "a block stops nobody": ["blocked: () => false", `${far("a")} 6a 6b 6 6a 6a 3`],
  "home needs no exact roll": ["overshoots: () => false", `${TO_45} 6a 6`],
  "a third six is played once a token is home": [
    "thirdSix: (now) => right.thirdSix(now) && !own(now).includes(56)",
    `${TO_45} 6a 5a 1 6b 6b 6`,
  ],
  "a token past 43 captures nobody": [
    "captures: (now) => right.captures(now) && own(now)[now.event.command.token] < 44",
    `${far("a")} ${far("a")} ${far("a")} 6a 3a ${far("a")} 2a 3a`,
  ],
  "two tokens home win": [
    "wins: (now) => right.wins(now) || (own(now).includes(56) && own(now)[now.event.command.token] + now.event.state.rolls.at(-1) === 56)",
    `${TO_45} 6b 6b 5a 1 6a 6b 5b 1 ${far("b")} 1 ${far("b")} 1 5b`,
  ],
  "nobody ever wins": [
    "wins: () => false",
    `${TO_45} 6b 6b 5a 1 6a 6b 5b 1 ${far("b")} 1 ${far("b")} 1 6c 6c 5b 1 ${far("c")} 1 ${far("c")} 1 6c 6d 5c 1 6d 6d 5c 1 ${far("d")} 1 ${far("d")} 1 6d 4d`,
  ],
};

function typedMoves(byHand) {
  return byHand
    .split(" ")
    .flatMap(([face, token]) => [
      { command: { type: "Roll" }, faces: [Number(face)] },
      ...(token ? [{ command: { type: "Move", token: "abcd".indexOf(token) }, faces: [] }] : []),
    ]);
}

function plant(guard) {
  const source = [
    `import ludo from ${JSON.stringify(here("../examples/ludo/ludo.ts"))};`,
    "const right = ludo.machine.implementations.guards;",
    "const own = ({ event: { state } }) => state.tokens[state.player];",
    `export default { ...ludo, machine: ludo.machine.provide({ guards: { ${guard} } }) };`,
  ];
  fs.writeFileSync(join(scratch, "planted.ts"), source.join("\n"));
}

/** The JSON of a command that finds a fault. */
const faultOf = (args) =>
  JSON.parse(
    spawnSync(process.execPath, [here("../dist/cli.js"), ...args, "--json"], {
      cwd: scratch,
      encoding: "utf8",
    }).stdout,
  );

/** Plays a game built by hand, and makes sure that its last move is the first to break a property. */
function lengthByHand(byHand) {
  const moves = typedMoves(byHand);
  const input = moves
    .map(({ command: { token } }) => (token === undefined ? "roll" : `move ${token + 1}`))
    .join("\n");
  const faces = moves.flatMap((move) => move.faces).join();
  dicetrace(["play", "planted.ts", "--faces", faces, "--out", "by-hand.jsonl", "--force"], { input });
  const { files } = faultOf([
    "verify",
    "by-hand.jsonl",
    "--game",
    "planted.ts",
    "--properties",
    "planted.ts",
  ]);
  assert.equal(files[0].fault.seq, moves.length);
  return moves.length;
}

export function shortening() {
  for (const [bug, [guard, byHand]] of Object.entries(LUDO_BUGS)) {
    plant(guard);
    const reference = lengthByHand(byHand);
    const start = performance.now();
    const { properties } = faultOf([
      "check",
      "planted.ts",
      "--players",
      "2",
      "--no-vary",
      "--bail",
      "--seed",
      "1",
    ]);
    const seconds = (performance.now() - start) / 1000;
    const { moves } = properties.find(({ ok }) => !ok);
    report({
      work: `check of a Ludo in which ${bug}`,
      ours: `${moves} moves, in ${seconds.toFixed(1)} s`,
      reference: `${reference} moves, built by hand`,
      result: `${(moves / reference).toFixed(2)}× its length`,
      target: "at most 1.25×, within 20 s",
      met: moves <= 1.25 * reference && seconds <= 20,
    });
  }
}
