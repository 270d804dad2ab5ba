import { expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject } from "./sandbox.js";

const TINY = "--size 8 --ladders 2-5";
const importing = (names) => `import { ${names} } from ${JSON.stringify(inProject("dist/index.js"))};\n`;

test("every shipped property of Snakes is proven on classic, in the states and moves that SPIN counts", {
  tags: "slow",
}, () => {
  const report = box.json("check snakes --exhaustive");
  // SPIN's 12,270 states, but for the won games, which our turnStart and rolls tell apart.
  expect(report.explored).toMatchObject({ states: 13_656, moves: 72_696, complete: true });
  expect(report.properties.filter(({ proven }) => !proven)).toEqual([]);
  expect(report).toMatchObject({ status: 0, sampled: { games: 0 }, exhaustive: { complete: true } });
});

test("--where sees every throw, not only each total, and proves nothing of the history", () => {
  const find = (where) =>
    box.json([..."find snakes --rule dice=2".split(" "), ...TINY.split(" "), "--where", where]);
  expect(find("faces[0] - faces[1] === 5")).toMatchObject({ status: 0, faces: [6, 1], proven: true });
  expect(find("after.positions[0] === 2")).toMatchObject({ status: 1, found: false, proven: true });
  expect(find("history.length === 1")).toMatchObject({ moves: 2, proven: false, depth: 0 });
});

test.each([
  ["--where after.", "takes a JavaScript expression"],
  ["--where positions[0]>3", "positions is not defined"],
  ["--where after.player=1", "read only"],
  ["--where true --case win", "cannot be used with"],
  ["--seed 1", "--case NAME or --where"],
])("find snakes %s is refused", (flags, message) => {
  expect(box.run(`find snakes ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("a search that ends at its bound exits 0, says how far it got, and which property reads the history", () => {
  box.write("p.mjs", 'export default [{ name: "counted", holds: ({ seq }) => seq > 0 }];');
  const { status, stdout } = box.run("check snakes --exhaustive --max-states 50 --properties p.mjs");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /counted \(not proven: it reads the history\)[\s\S]*up to 2 moves[\s\S]*ended at its bound/,
  );
});

test.each([
  ["an inherited property", "({ context }) => context.at >= 7", "the winner stands on the last square"],
  [
    "a guard that throws",
    "({ context }) => context.at === 7 ? context.no.such : context.at === 8",
    "variant.mjs:2",
  ],
])("the view command of %s makes a page that shows it", (_, wins, shown) => {
  const variant = `{ ...snakes, machine: snakes.machine.provide({ guards: { wins: ${wins} } }) }`;
  box.write("variant.mjs", `${importing("snakesAndLadders as snakes")}export default ${variant};`);
  const report = box.json(`check variant.mjs ${TINY} --exhaustive --bail`);
  const { view } = report.properties.find(({ ok }) => !ok);
  expect(report.status).toBe(1);
  expect(box.run(`${view.replace("dicetrace ", "")} --out page.html`).status).toBe(0);
  expect(/"failures":\[(.*?)\]/.exec(box.read("page.html"))[1]).toContain(shown);
});

test("find does not take a list for true, and doubts a field that no move has", () => {
  const asking = (where) => box.run(["find", "snakes", "--size", "4", "--where", where]);
  expect(asking("events.filter(({ type }) => type === 'Won')").stderr).toContain(
    "gave a list, not true or false",
  );
  expect(asking("after.position?.includes(3)").stderr).toContain(
    'no move that was tried has a field "position"',
  );
  expect(asking("after.positions.includes(5)")).toMatchObject({ status: 1, stderr: "" });
});
