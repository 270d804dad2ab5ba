// Builds dist/: the library with its types, the command, and the viewer's page.
import fs from "node:fs";
import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { build as buildPage } from "vite";
import { withoutParts } from "./without-parts.mjs";

const { dependencies, peerDependencies } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const library = Object.fromEntries(
  ["index", "node", "testing"].map((name) => [name, `packages/dicetrace/src/${name}.ts`]),
);
const external = Object.keys({ ...dependencies, ...peerDependencies }).map(
  (name) => new RegExp(`^${name}(/|$)`),
);

/**
 * Left to itself, the bundler makes thirty small files of what every command needs, and each is a wait at start-up.
 * A group also takes what its files import. An application's bundler leaves out whole files that it does not use,
 * so all that a match needs is kept apart from the built-in games and the odds.
 */
const CHUNKS = [
  { name: "match", test: /packages.((engine|log).src.[\w-]+|replay.src.recorded-match)\.ts/, priority: 3 },
  { name: "files", test: /packages.log.src.node./, priority: 2 },
  {
    name: "core",
    test: /packages.(dicetrace.src.(games|built-in)|(replay|parts|transcripts|page).src.[\w-]+)\.ts/,
    priority: 1,
  },
];

fs.rmSync("dist", { recursive: true, force: true });

await build({
  input: {
    ...library,
    cli: "apps/cli/src/main.ts",
    command: "apps/cli/src/command.ts",
    "dev-thread": "apps/cli/src/dev/thread.ts",
    thread: "apps/cli/src/thread.ts",
  },
  platform: "node",
  external,
  plugins: [withoutParts("view")],
  output: { dir: "dist", format: "esm", codeSplitting: { groups: CHUNKS } },
});
fs.chmodSync("dist/cli.js", 0o755);

await build({
  input: library,
  platform: "node",
  external,
  plugins: [dts({ emitDtsOnly: true, eager: true, tsconfig: "packages/dicetrace/tsconfig.json" })],
  logLevel: "silent",
  output: { dir: "dist", format: "esm" },
});

await buildPage({ root: "apps/viewer", logLevel: "warn" });
