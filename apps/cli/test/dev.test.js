// Which saves `dev` sees, and what it takes for an endless loop. The page's side is in the viewer's tests.
import fs from "node:fs";
import { dirname } from "node:path";
import { afterEach, expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { PIG } from "./sandbox.js";

const SLOW = { tags: ["slow"], timeout: 120_000 };
const SOON = { timeout: 60_000, interval: 100 };
let server;

afterEach(async () => {
  server.child.kill("SIGINT");
  await server.ended;
});

function write(file, text) {
  fs.mkdirSync(dirname(box.path(file)), { recursive: true });
  box.write(file, text);
}

/** Pig, whose losing face is the default export of `helper`. */
const pigWith = (helper) =>
  `import bad from "${helper}";\n${fs.readFileSync(PIG, "utf8").replace("faces[0] === 1,", "faces[0] === bad,")}`;

async function start(game) {
  server = box.start(`dev ${game} --no-open --port 0 --seed 1`);
  const address = await new Promise((resolve) =>
    server.child.stdout.once("data", (text) => resolve(String(text).trim())),
  );
  const status = async () => (await fetch(`${address}status`)).json();
  return {
    address,
    status,
    loaded: () => expect.poll(async () => (await status()).version, SOON).toBeDefined(),
    saw: (file, added) =>
      expect
        .poll(async () => (await status()).saved?.edits, SOON)
        .toMatchObject([{ file, line: 1, added: [added] }]),
  };
}

test(
  "a missing import is seen to appear in a new folder, and so is a save once that was made again",
  SLOW,
  async () => {
    write("pig.mjs", pigWith("./sub/bad.ts"));
    const dev = await start("pig.mjs");
    await expect.poll(async () => (await dev.status()).problem, SOON).toContain("./sub/bad.ts");
    write("sub/bad.ts", "export default 1;");
    await dev.loaded();

    fs.rmSync(box.path("sub"), { recursive: true });
    write("sub/bad.ts", "export default 2;");
    await dev.saw("sub/bad.ts", "export default 2;");
    write("sub/bad.ts", "export default 3;");
    await dev.saw("sub/bad.ts", "export default 3;");
  },
);

test.each(["dist", "node_modules/games", "c#"])("a save under %s is seen", SLOW, async (folder) => {
  write(`${folder}/pig.mjs`, pigWith("./bad.ts"));
  write(`${folder}/bad.ts`, "export default 1;");
  const dev = await start(`${folder}/pig.mjs`);
  await dev.loaded();
  expect(await (await fetch(dev.address)).text()).not.toContain('"whyNoCode":');
  write(`${folder}/bad.ts`, "export default 2;");
  await dev.saw("bad.ts", "export default 2;");
});

test("a save deep in a linked package's JavaScript is seen", SLOW, async () => {
  write("pig.mjs", pigWith("house"));
  write("house/package.json", '{ "name": "house", "type": "module", "exports": "./index.js" }');
  write("house/index.js", 'export { default } from "./bad.js";');
  write("house/bad.js", "debugger; export default 1;");
  fs.mkdirSync(box.path("node_modules"));
  fs.symlinkSync(box.path("house"), box.path("node_modules/house"), "junction");
  const dev = await start("pig.mjs");
  await dev.loaded();
  write("house/bad.js", "export default 2;");
  await dev.saw("house/bad.js", "export default 2;");
});

test(
  "code that is kept waiting is in no endless loop, and a thread that is in one is replaced",
  SLOW,
  async () => {
    const pig = fs.readFileSync(PIG, "utf8");
    const loops = "if (setup.players[0] === 'Loop') for (;;); ";
    write(
      "pig.mjs",
      pig.replace(
        "initial: ({ players }) => ({",
        `initial: (setup, { players } = setup) => (() => { ${loops} })() ?? ({`,
      ),
    );
    write(
      "slow.mjs",
      'import pig from "./pig.mjs";\nif (!globalThis.document) await new Promise((go) => setTimeout(go, 12_000));\nexport default pig;',
    );
    box.run(["play", PIG, ..."--players Loop,Bo --auto --faces 4 --out loop.jsonl".split(" ")]);
    box.run(["play", PIG, ..."--players Ann,Bo --auto --faces 4 --out fine.jsonl".split(" ")]);
    const dev = await start("slow.mjs");
    await dev.loaded();

    const body = (name) => JSON.stringify({ logs: [{ name, text: box.read(name) }] });
    const decide = (name) =>
      fetch(`${dev.address}decide`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: body(name),
      });
    expect(await (await decide("loop.jsonl")).text()).toContain("Does it have an endless loop?");
    expect((await (await decide("fine.jsonl")).json()).logs).toMatchObject([{ log: { failures: [] } }]);
  },
);
