// `npm run bench` measures every row; `npm run bench -- solving viewing` only those named.
import { availableParallelism, cpus } from "node:os";
import { reloading } from "./dev.mjs";
import { analysingPig, analysingUr, simulatingPig } from "./odds.mjs";
import { playing, replaying } from "./peer.mjs";
import { analysing, auditing, simulating, solving, starting } from "./processes.mjs";
import { scaling } from "./scaling.mjs";
import { proving, provingThree, shortening } from "./searching.mjs";
import { verifying } from "./verifying.mjs";
import { viewing } from "./viewer.mjs";

const ROWS = {
  playing,
  replaying,
  verifying,
  simulating,
  simulatingPig,
  solving,
  starting,
  analysing,
  analysingPig,
  analysingUr,
  auditing,
  scaling,
  viewing,
  reloading,
  proving,
  provingThree,
  shortening,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
const unknown = names.find((name) => !(name in ROWS));
if (unknown) throw new Error(`There is no row ${unknown}. The rows are: ${Object.keys(ROWS).join(", ")}`);

console.log(
  `Node ${process.version}, ${availableParallelism()} × ${cpus()[0].model}. Each figure is a median (least–most).\n`,
);
for (const name of names) await ROWS[name]();
