#!/usr/bin/env bash
# Installs the package in an empty folder and uses it: the command, the viewer, an outside game and the types.
# It installs from a tarball, or from the given source, such as git+file://$PWD.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

[ $# -gt 0 ] || npm pack --silent "$project" > /dev/null
echo '{ "type": "module" }' > package.json
npm install --silent "${1:-$folder/$(ls ./*.tgz)}"

cp node_modules/dicetrace/examples/pig/pig.mjs .
npx dicetrace play snakes --auto --seed 1 --out game.jsonl | grep 'wins the game'
npx dicetrace play ./pig.mjs --auto --seed 1 | grep 'wins the game'
npx dicetrace view game.jsonl --no-open --out game.html
grep -q '"name":"game.jsonl"' game.html

cat > use.ts <<'TS'
import { play, replay, snakesAndLadders, yahtzee } from "dicetrace";
import { assertProperty, find, given } from "dicetrace/testing";

const log = play(snakesAndLadders, { setup: { board: "small" }, faces: [3] });
const squares: number[] = replay(snakesAndLadders, log).state.positions;
if (squares[0] !== 16 || !find(yahtzee, { case: "tie" }).found) throw new Error("wrong result");
assertProperty(yahtzee, { name: "five dice", holds: ({ after }) => after.dice.length <= 5 }, { runs: 2 });
export function mistakes() {
  // @ts-expect-error: Yahtzee has no positions
  replay(yahtzee, log).state.positions;
  // @ts-expect-error: there is no such box
  given(yahtzee).when({ type: "Score", box: "sevens" });
}
TS
node "$project/node_modules/typescript/bin/tsc" --strict --module nodenext --target es2022 use.ts
node use.js
echo "The installed package works."
