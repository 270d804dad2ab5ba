import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject } from "./sandbox.js";

const pages = ["README.md", ...fs.readdirSync(inProject("docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md"),
);
const textOf = (page) => fs.readFileSync(inProject(page), "utf8");
const blocksOf = (page) =>
  [...textOf(page).matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)].map(([, language, body]) => ({ language, body }));

function installProject() {
  fs.mkdirSync(box.path("node_modules/.bin"), { recursive: true });
  fs.symlinkSync(inProject(""), box.path("node_modules/dicetrace"));
  fs.symlinkSync(inProject("dist/cli.js"), box.path("node_modules/.bin/dicetrace"));
  for (const name of ["vitest", "fast-check", "xstate"])
    fs.symlinkSync(inProject(`node_modules/${name}`), box.path(`node_modules/${name}`));
  fs.symlinkSync(inProject("bench/node_modules/boardgame.io"), box.path("node_modules/boardgame.io"));
  fs.symlinkSync(inProject("node_modules/vitest/vitest.mjs"), box.path("node_modules/.bin/vitest"));
  fs.cpSync(inProject("examples"), box.path("examples"), {
    recursive: true,
    filter: (path) => !/test|tsconfig/.test(path),
  });
}

/** A line of `…` stands for any lines. */
function patternOf(shown) {
  const lines = shown.split("\n").slice(0, -1);
  return new RegExp(
    `^${lines.map((line) => (line.trim() === "…" ? "(.*\n)*" : `${line.replace(/[^\w\s]/g, "\\$&")}\n`)).join("")}$`,
  );
}

// A block that begins with a file's name in a comment is written to that file. Each `$` line of a console block
// is run, and its standard output must be the lines below it.
test.each(pages.filter((page) => textOf(page).includes("```console")))(
  "the examples in %s do what it says",
  { tags: "slow" },
  (page) => {
    installProject();
    const env = { ...box.env, NO_COLOR: "1", PATH: `${box.path("node_modules/.bin")}:${process.env.PATH}` };
    for (const { language, body } of blocksOf(page)) {
      const [, file] = /^(?:\/\/|#) ([\w.-]+\.\w+)\n/.exec(body) ?? [];
      if (file) box.write(file, body);
      for (const [, command, shown] of language === "console"
        ? body.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)
        : []) {
        const { status, stdout, stderr } = spawnSync("bash", ["-c", command], {
          cwd: box.cwd,
          env,
          encoding: "utf8",
        });
        expect(status, `${command}\n${stderr}`).toBe(command.includes("# exit 1") ? 1 : 0);
        expect(stdout, command).toMatch(patternOf(shown));
      }
    }
  },
);

test.each(pages)("the links in %s lead somewhere", (page) => {
  const targets = [...textOf(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, path]) =>
    inProject(`${page}/../${path}`),
  );
  expect(targets.filter((path) => !fs.existsSync(path))).toEqual([]);
});

test("the walk through Pig quotes its source", () => {
  const squeezed = (text) => text.replace(/\s+/g, "");
  const quoted = blocksOf("docs/adding-a-game.md").filter(
    ({ language, body }) => language === "js" && !body.startsWith("//"),
  );
  expect(quoted.length).toBeGreaterThan(2);
  for (const { body } of quoted) expect(squeezed(textOf("examples/pig/pig.mjs"))).toContain(squeezed(body));
});
