#!/usr/bin/env bash
# Installs the package in an empty folder and uses it: the command, the viewer, an outside game and the types.
# It installs from a tarball, or from the given source, such as git+file://$PWD.
# PEERS pins other versions of the peer dependencies: PEERS="xstate@5.31.0 fast-check@4.0.0". fast-check 5 needs Node 22.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

[ $# -gt 0 ] || npm pack --silent "$project" > /dev/null
echo '{ "type": "module" }' > package.json
npm install --silent "${1:-$folder/$(ls ./*.tgz)}" ${PEERS:-}

npm ls xstate fast-check | grep -Eo "(xstate|fast-check)@[0-9.]+" | sort -u
npx dicetrace play node_modules/dicetrace/examples/ludo/ludo.ts --auto --seed 1 | grep 'wins the game'
cp -r node_modules/dicetrace/examples "$project/type-tests" .
npx dicetrace play snakes --auto --seed 1 --out game.jsonl | grep 'wins the game'
npx dicetrace play examples/pig/pig.mjs --auto --seed 1 | grep 'wins the game'
npx dicetrace play examples/ludo/ludo.ts --auto --seed 1 --out ludo.jsonl | grep 'wins the game'
npx dicetrace check examples/ludo/ludo.ts --runs 3 --max-states 500 --seed 1 > /dev/null
npx dicetrace view ludo.jsonl --game examples/ludo/ludo.ts --no-open --out ludo.html
npx dicetrace view game.jsonl --no-open --out game.html
grep -q '"name":"game.jsonl"' game.html

cat > use.ts <<'TS'
import { play, replay, snakesAndLadders, verify, yahtzee } from "dicetrace";
import { openMatch } from "dicetrace/node";
import { analyze, assertAgrees, assertProperty, find, games, given } from "dicetrace/testing";
import * as fc from "fast-check";

const log = play(snakesAndLadders, { setup: { board: "small" }, faces: [3] });
const squares: number[] = replay(snakesAndLadders, log).state.positions;
if (squares[0] !== 16 || !find(yahtzee, { case: "tie" }).found) throw new Error("wrong result");
assertProperty(yahtzee, { name: "five dice", holds: ({ after }) => after.dice.length <= 5 }, { runs: 2 });
await fc.assert(fc.property(games(snakesAndLadders), (game) => verify(snakesAndLadders, game).ok), { numRuns: 5 });
let shortest = Infinity;
const short = fc.property(games(snakesAndLadders), ({ moves }) => {
  if (moves.length >= 3) shortest = moves.length;
  return moves.length < 3;
});
await (async () => fc.assert(short, { seed: 1 }))().catch(() => {});
if (shortest !== 3) throw new Error(`a game was shrunk to ${shortest} moves, not 3`);
await assertAgrees(yahtzee, { score: (dice, box) => (box === "chance" ? dice.reduce((a, b) => a + b) : undefined) });
const setup = fc.integer({ min: 8, max: 12 }).map((size) => ({ board: { size } }));
assertProperty(snakesAndLadders, { name: "onward", holds: ({ after }) => after.positions.length > 0 }, { setup, runs: 2 });
if (!(games(yahtzee) instanceof fc.Arbitrary)) throw new Error("another fast-check was loaded");
// Each roll of one die wins a board of six squares with the chance 1/6, so the first player has 6/11.
const first = analyze(snakesAndLadders, { setup: { board: { size: 6 } } }).game.winChances?.[0] ?? 0;
if (Math.abs(first - 6 / 11) > 1e-9) throw new Error("wrong odds");
const match = openMatch(yahtzee, "match.jsonl");
if (!match.send({ type: "Roll" }).ok) throw new Error("a roll was refused");
match.close();
export function mistakes() {
  // @ts-expect-error: Yahtzee has no positions
  replay(yahtzee, log).state.positions;
  // @ts-expect-error: there is no such box
  given(yahtzee).when({ type: "Score", box: "sevens" });
}
TS
tsc() { node "$project/node_modules/typescript/bin/tsc" "$@"; }
tsc --project examples --declaration
# Each block of the manual's variants that begins with a file's name.
awk '/^```/ { file = "" } /^\/\/ [a-z-]+\.ts$/ { file = $2 } file { print > file }' node_modules/dicetrace/docs/variants.md
tsc --strict --declaration --module nodenext --target es2022 ./*.ts
node use.js
echo "The installed package works."
