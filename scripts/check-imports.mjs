// Holds the source to the directions of import in docs/architecture.md.
import fs from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

/** The general packages. Each may import those before it. */
const LAYERS = [
  "graph",
  "solver",
  "engine",
  "odds",
  "log",
  "replay",
  "transcripts",
  "page",
  "testkit",
  "ui",
  "parts",
];
const GAMES = fs.readdirSync("packages").filter((name) => ![...LAYERS, "dicetrace"].includes(name));
const LIST_OF_GAMES = "packages/dicetrace/src/games.ts";
const A_GAMES_WORD = /\b(snakes?|ladders?|squares?|yahtzee|pig|ludo)\b/i;
/** The help's examples are of real games. */
const EXAMPLE_LINE = /^.*["`].*dicetrace \w+ .*$/gm;

/** @param {string} folder @returns {string[]} */
function sourcesIn(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((found) => {
    if (found.isDirectory()) {
      return ["node_modules", "test"].includes(found.name) ? [] : sourcesIn(`${folder}/${found.name}`);
    }
    return /\.(tsx?|mjs)$/.test(found.name) ? [`${folder}/${found.name}`] : [];
  });
}

/**
 * The file of the project that an import leads to, if it leads to one.
 * @param {string} file @param {string} target @returns {string | undefined}
 */
function resolved(file, target) {
  if (target.startsWith(".")) return posix.join(posix.dirname(file), target.replace(/\?.*/, ""));
  const [scope, name, ...entry] = target.split("/");
  if (scope !== "@dicetrace") return undefined;
  const { exports } = JSON.parse(fs.readFileSync(`packages/${name}/package.json`, "utf8"));
  return posix.join(`packages/${name}`, exports[[".", ...entry].join("/")]);
}

/** @param {string} file */
const packageOf = (file) => file.split("/")[1] ?? "";

/** @param {string} file */
const mayUseNode = (file) => /^apps\/cli\/|\/node\/|^packages\/dicetrace\/src\/(node|testing)\.ts/.test(file);

/**
 * Why a file may not import something, if it may not.
 * @param {string} file @param {string} target
 */
function whyForbidden(file, target) {
  if (file.startsWith("examples/")) {
    const allowed = /^(\.\/|dicetrace(\/testing)?$|xstate$)/.test(target);
    return allowed ? undefined : "an example uses only dicetrace and xstate";
  }
  const own = packageOf(file);
  const imported = resolved(file, target);
  const needsNode = target.startsWith("node:") || imported?.includes("/node/");
  if (needsNode && !mayUseNode(file)) return "this must run in a browser";
  if (target === "fast-check" && own !== "testkit") return "fast-check stays in testkit";
  if (!imported || imported === "package.json" || file === LIST_OF_GAMES) return undefined;

  const other = packageOf(imported);
  if (other === own) return undefined;
  if (target.startsWith(".")) return "another package is imported by its name";
  if (GAMES.includes(other)) return `only ${LIST_OF_GAMES} imports a game`;
  if (GAMES.includes(own) && !LAYERS.includes(other)) return "a game imports only the general packages";
  const pointsDown = !LAYERS.includes(own) || LAYERS.slice(0, LAYERS.indexOf(own)).includes(other);
  return pointsDown ? undefined : `imports point ${LAYERS.toReversed().join(" → ")}`;
}

/** @param {string} file @param {string} text */
function gameWordIn(file, text) {
  const isGeneral = file.startsWith("apps/") || LAYERS.includes(packageOf(file));
  const word = isGeneral && A_GAMES_WORD.exec(text.replace(EXAMPLE_LINE, ""));
  return word ? [`${file} is for any game, but says "${word[0]}".`] : [];
}

/** Imports of types count too: a reader follows them. @param {Map<string, string[]>} graph */
function circlesIn(graph) {
  /** @type {string[]} */
  const circles = [];
  const finished = new Set();
  /** @param {string} file @param {string[]} path */
  function visit(file, path) {
    if (finished.has(file)) return;
    if (path.includes(file)) {
      circles.push(`An import circle: ${[...path.slice(path.indexOf(file)), file].join(" → ")}.`);
      return;
    }
    for (const next of graph.get(file) ?? []) visit(next, [...path, file]);
    finished.add(file);
  }
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

const files = ["packages", "apps", "examples"].flatMap(sourcesIn);
/** @type {Map<string, string[]>} */
const graph = new Map();
const problems = [];
for (const file of files) {
  const text = fs.readFileSync(file, "utf8");
  const targets = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  graph.set(
    file,
    targets.flatMap((target) => resolved(file, target) ?? []),
  );
  for (const target of targets) {
    const why = whyForbidden(file, target);
    if (why) problems.push(`${file} imports ${target}, but ${why}.`);
  }
  problems.push(...gameWordIn(file, text));
}
problems.push(...circlesIn(graph));

console.log(problems.join("\n") || `The imports of ${files.length} files point the right way, in no circle.`);
process.exitCode = problems.length > 0 ? 1 : 0;
