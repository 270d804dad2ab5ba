// What has been released stays. The files in fixtures/ are never made again: they are only added to.
import fs from "node:fs";
import { expect, test } from "vitest";
import { box } from "./each-sandbox.js";
import { inProject } from "./sandbox.js";

const fixture = (name) => inProject(`apps/cli/test/fixtures/${name}`);
const released = JSON.parse(fs.readFileSync(fixture("released.json"), "utf8"));

test.each(released.logs)(
  "$file opens whole, and its command still writes the same moves",
  ({ file, command, moves, scores }) => {
    expect(box.json(["replay", fixture(file)])).toMatchObject({ status: 0, moves, scores, over: true });
    expect(box.json(["verify", fixture(file)]).ok).toBe(true);
    box.run(`${command} --out again.jsonl`);
    expect(box.read("again.jsonl")).toBe(fs.readFileSync(fixture(file), "utf8"));
  },
);

test.each(Object.entries(released.flags))("%s keeps its flags, and has an example", (command, flags) => {
  const { status, stdout } = box.run([command, "--help"]);
  expect(status).toBe(0);
  expect(stdout).toEqual(expect.stringMatching(new RegExp(`Examples?:\n.*dicetrace ${command} `)));
  expect(stdout.match(/(?<=^ {2})--[\w-]+/gm)).toEqual(expect.arrayContaining(flags.split(" ")));
});

test.each(Object.entries(released.exports))(
  "the entry %s exports what was released, and nothing by accident",
  async (entry, { values, types }) => {
    expect(Object.keys(await import(inProject(`dist/${entry}.js`))).sort()).toEqual(values.split(" ").sort());
    const declared = fs.readFileSync(inProject(`dist/${entry}.d.ts`), "utf8").match(/^export \{(.*)\}/m)[1];
    expect(declared.match(/\w+(?=,|\s*$)/g).sort()).toEqual(`${values} ${types}`.split(" ").sort());
  },
);
