import { expect, test } from "vitest";
import { header, moveAt } from "../test/sample.js";
import { canonical } from "./index.ts";
import { migrationFrom } from "./migrations.ts";
import { LineWriter, writeLog } from "./writer.ts";

// The sums are zlib's, from a separate program written from docs/log-format.md.
const VECTOR = `{"format":"dicetrace","version":1,"game":"snakes-and-ladders","rulesVersion":1,"seed":7,"setup":{"players":["Ann","Zoë"],"board":{"size":36,"jumps":[[3,16],[30,4]]},"rules":{"finish":"exact"}},"sum":"721817a1"}
{"seq":1,"command":{"type":"Roll"},"faces":[3],"events":[{"type":"Rolled","player":0,"dice":[3],"rule":"die"},{"type":"Moved","player":0,"from":0,"to":3,"rule":"move"},{"type":"Climbed","player":0,"from":3,"to":16,"rule":"ladder"},{"type":"TurnPassed","player":1,"rule":"turn-order"}],"sum":"d240fb79"}
`;

test("a log is written as the test vector, whatever the order of its keys", () => {
  const backwards = (key, value) => {
    if (key === "sum") return undefined;
    return value.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  };
  const [first, move] = VECTOR.trim()
    .split("\n")
    .map((line) => JSON.parse(line, backwards));
  expect(writeLog({ header: first, moves: [move] })).toBe(VECTOR);
});

test("keys that look like numbers are ordered as text", () => {
  expect(canonical({ rule: 1, b: 1, 10: 1, 9: 1, B: 1, type: 1, gone: undefined })).toBe(
    '{"type":1,"10":1,"9":1,"B":1,"b":1,"rule":1}',
  );
});

test("no line is written that is past a limit", () => {
  const writer = new LineWriter();
  expect(writer.move(moveAt(1_000_000))).toContain('"seq":1000000');
  expect(() => writer.move(moveAt(1_000_001))).toThrow("limit of 1,000,000 moves");
  expect(() => writer.header({ ...header, game: "é".repeat(9_000_000) })).toThrow("limit of 16 MB");
  expect(() => writer.header({ ...header, deep: JSON.parse("[".repeat(64) + "]".repeat(64)) })).toThrow(
    "limit of 64 levels",
  );
});

test("a record goes through every migration after its version, in order", () => {
  const steps = [2, 3].map((to) => (record) => ({ trail: `${record.trail}→${to}` }));
  expect([1, 2, 3].map((version) => migrationFrom(version, steps)({ trail: `${version}` }).trail)).toEqual([
    "1→2→3",
    "2→3",
    "3",
  ]);
});
