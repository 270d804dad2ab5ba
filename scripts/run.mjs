// The entry for every npm script. It needs only Node and npm: it installs and builds when something has changed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { whyUnsupported } from "../apps/cli/src/node-version.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifest = JSON.parse(fs.readFileSync(join(root, "package.json"), "utf8"));

/**
 * Runs a program in the project's folder.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
function exitCodeOf(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) console.error(`${program} could not be run: ${error.message}`);
  return status ?? 1;
}

/** Runs a program, and ends this script if it fails. @param {Parameters<typeof exitCodeOf>} call */
function run(...call) {
  const code = exitCodeOf(...call);
  if (code !== 0) process.exit(code);
}

/** Standard output is kept for the command's own results. @type {import("node:child_process").StdioOptions} */
const QUIET = ["ignore", 2, 2];

/** @param {string} name @param {string} bin */
const binOf = (name, bin) => join(root, "node_modules", name, bin);

/** @param {string} name @param {string} bin @param {string[]} args */
const tool = (name, bin, ...args) => run(process.execPath, [binOf(name, bin), ...args]);

/** @param {string} path @returns {string[]} */
function filesIn(path) {
  if (!fs.statSync(join(root, path)).isDirectory()) return [path];
  const names = fs
    .readdirSync(join(root, path))
    .filter((name) => name !== "node_modules" && !name.includes(".test."));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/**
 * Runs `step` unless it last ran on the same content of `inputs`, with the same Node: that decides which binaries are installed.
 * @param {string} stamp @param {string[]} inputs @param {() => void} step
 */
function whenChanged(stamp, inputs, step) {
  const hash = createHash("sha1").update(`${process.version} ${process.platform} ${process.arch}`);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(fs.readFileSync(join(root, file)));
  const path = join(root, stamp);
  const digest = hash.digest("hex");
  if (fs.existsSync(path) && fs.readFileSync(path, "utf8") === digest) return;
  step();
  fs.writeFileSync(path, digest);
}

/** @param {string[]} args */
function pnpm(...args) {
  // During `npm install -g`, npm's own settings would send the inner install to the global folder.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location|dry_run)$/i.test(name),
  );
  // Without --ignore-scripts, pnpm would call `prepare`, and so this script, again.
  const flags = [
    "--frozen-lockfile",
    "--ignore-scripts",
    "--prod=false",
    "--config.confirmModulesPurge=false",
    "--config.updateNotifier=false",
  ];
  const env = Object.fromEntries(inherited);
  run("npx", ["--yes", manifest.packageManager, ...args, ...flags], {
    stdio: QUIET,
    env,
    shell: process.platform === "win32",
  });
}

function build() {
  whenChanged("node_modules/.installed", ["pnpm-lock.yaml"], () => pnpm("install"));
  const sources = [
    "package.json",
    "pnpm-lock.yaml",
    "tsconfig.json",
    "packages",
    "apps",
    "scripts/build.mjs",
    "scripts/without-parts.mjs",
  ];
  whenChanged("dist/.built", sources, () => run(process.execPath, ["scripts/build.mjs"], { stdio: QUIET }));
}

/** Only the benchmark and a slow test of the manual use it, so the usual install goes without its many packages. */
function installBoardgameIo() {
  whenChanged("bench/node_modules/.installed", ["bench/pnpm-lock.yaml"], () =>
    pnpm("install", "--dir", "bench", "--ignore-workspace"),
  );
}

/** @type {Record<string, (args: string[]) => unknown>} */
const TASKS = {
  build() {},
  async start(args) {
    process.chdir(process.env.INIT_CWD ?? process.cwd());
    process.env.DICETRACE_COMMAND = "npm start --";
    process.argv.splice(2, Infinity, ...args);
    await import(new URL(`../${manifest.bin.dicetrace}`, import.meta.url).href);
  },
  test(args) {
    if (args.length > 0) {
      installBoardgameIo();
      return tool("vitest", "vitest.mjs", "run", ...args);
    }
    tool("vitest", "vitest.mjs", "run", "--tagsFilter=!slow");
    run(process.execPath, ["scripts/browser-tests.mjs", "--grep-invert=@slow"]);
  },
  "test:slow"() {
    installBoardgameIo();
    tool("vitest", "vitest.mjs", "run", "--tagsFilter=slow");
    run(process.execPath, ["scripts/browser-tests.mjs", "--grep=@slow"]);
  },
  "test:watch": (args) => tool("vitest", "vitest.mjs", "watch", ...args),
  dev: (args) => tool("vite", "bin/vite.js", "apps/viewer", ...args),
  lint() {
    tool("@biomejs/biome", "bin/biome", "ci", "--error-on-warnings");
    tool("typescript", "bin/tsc");
    tool("typescript", "bin/tsc", "--project", "examples");
    run(process.execPath, ["scripts/check-imports.mjs"]);
  },
  async mutate(args) {
    const { MUTATED } = await import(new URL("../stryker.config.js", import.meta.url).href);
    const named = args.filter((word) => word in MUTATED);
    const stryker = binOf("@stryker-mutator/core", "bin/stryker.js");
    const flags = args.filter((word) => !named.includes(word));
    for (const name of named.length > 0 ? named : Object.keys(MUTATED)) {
      process.env.MUTATED_PACKAGE = name;
      // One low score must not hide the other packages' scores.
      if (exitCodeOf(process.execPath, [stryker, "run", ...flags]) !== 0) process.exitCode = 1;
    }
  },
  bench(args) {
    installBoardgameIo();
    run(process.execPath, ["bench/run.mjs", ...args]);
  },
};

const [task = "", ...args] = process.argv.slice(2);
const chosen = TASKS[task];
if (!chosen) throw new Error(`Give one of: ${Object.keys(TASKS).join(", ")}`);
const unsupported = whyUnsupported(manifest.engines.node);
if (unsupported) {
  console.error(`error: ${unsupported}`);
  process.exit(2);
}
build();
await chosen(args);
