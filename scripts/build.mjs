// Builds dist/: the library with its types, the command, and the viewer's page.
import fs from "node:fs";
import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { build as buildPage } from "vite";
import { withoutParts } from "./without-parts.mjs";

const { dependencies, peerDependencies } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const library = { index: "packages/dicetrace/src/index.ts", testing: "packages/dicetrace/src/testing.ts" };
const external = Object.keys({ ...dependencies, ...peerDependencies }).map(
  (name) => new RegExp(`^${name}(/|$)`),
);

/** Left to itself, the bundler makes thirty small files of what every command needs, and each is a wait at start-up. */
const CHUNKS = [
  {
    name: "core",
    test: /packages.(dicetrace.src.(games|built-in)|(engine|log|replay|parts|transcripts|page).src.[\w-]+)\.ts/,
    priority: 1,
  },
  { name: "files", test: /packages.(log|page).src.node./ },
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
