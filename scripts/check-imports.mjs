// Holds the source to the directions of import in docs/architecture.md.
import fs from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import ts from "typescript";

/** Each may import those before it. */
const LAYERS = ["engine", "log", "replay", "testkit"];
const GAMES = fs.readdirSync("packages").filter((name) => ![...LAYERS, "dicetrace"].includes(name));
const NAMES_A_GAME = new RegExp(
  [...GAMES.map((game) => game.split("-")[0]), String.raw`\bpig\b`].join("|"),
  "i",
);

/**
 * Why a file may not import something, if it may not.
 * @param {string} file @param {string} target
 */
function whyRefused(file, target) {
  const [group = "", room = "", , folder = "", deeper] = file.split("/");
  const [, other = "", entry] = target.startsWith("@dicetrace/") ? target.split("/") : [];
  const inGameCore = GAMES.includes(room) && deeper === undefined;
  if (group === "examples")
    return ["dicetrace", "xstate"].includes(target) ? undefined : "an example uses only dicetrace and xstate";
  if (target.startsWith(".")) {
    const inner = relative(join(group, room, "src"), join(dirname(file), target));
    if (inner.startsWith("..") && !target.endsWith("package.json"))
      return "another package is imported by its name";
    return (inGameCore || (room === "log" && folder !== "node")) && inner.includes(sep)
      ? "a core never loads its extras"
      : undefined;
  }
  const needsNode = target.startsWith("node:") || entry === "node";
  if (needsNode && room !== "cli" && folder !== "node" && !file.endsWith("dicetrace/src/testing.ts"))
    return "this must run in a browser";
  if (target === "fast-check" && room !== "testkit") return "fast-check stays in testkit";
  if (!other) return undefined;
  if (LAYERS.includes(room) && !LAYERS.slice(0, LAYERS.indexOf(room)).includes(other))
    return `imports point ${LAYERS.toReversed().join(" → ")}`;
  if (inGameCore && other !== "engine") return "a game's core imports only the engine";
  if (GAMES.includes(room) && !LAYERS.includes(other)) return "a game knows no other game";
  return group === "apps" && GAMES.includes(other) && folder !== "games"
    ? "an app meets games only in its games folder"
    : undefined;
}

/** @param {string} folder @returns {string[]} */
function sourcesIn(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((found) => {
    if (found.isDirectory()) return found.name === "node_modules" ? [] : sourcesIn(`${folder}/${found.name}`);
    return /\.(tsx?|mjs)$/.test(found.name) ? [`${folder}/${found.name}`] : [];
  });
}

const files = ["packages", "apps", "examples"].flatMap(sourcesIn);
const problems = files.flatMap((file) => {
  const text = fs.readFileSync(file, "utf8");
  const named = LAYERS.includes(file.split("/")[1] ?? "") && NAMES_A_GAME.exec(text);
  const imports = ts.preProcessFile(text).importedFiles.flatMap(({ fileName }) => {
    const why = whyRefused(file, fileName);
    return why ? [`${file} imports ${fileName}, but ${why}.`] : [];
  });
  return named ? [...imports, `${file} names a game: ${named[0]}.`] : imports;
});

console.log(problems.join("\n") || `The imports of ${files.length} files point the right way.`);
process.exitCode = problems.length > 0 ? 1 : 0;
