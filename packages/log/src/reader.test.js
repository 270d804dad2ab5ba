import { InputError } from "@dicetrace/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { header, lines, moveAt, moves, text, unsealed } from "../test/sample.js";
import { LogDamage } from "./format.ts";
import { linesOf } from "./lines.ts";
import { LogReader, readLog } from "./reader.ts";
import { Repeats } from "./repeats.ts";
import { writeLog } from "./writer.ts";

const bytes = Buffer.from(text);
const lineEnds = [...bytes.keys()].filter((at) => bytes[at] === 10);
const joined = (list) => `${list.join("\n")}\n`;

function outcomeOf(content, options) {
  try {
    return readLog(content, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { error };
  }
}

test("a log cut at any byte after its header opens with every whole move", () => {
  for (let length = 1; length <= bytes.length; length++) {
    const outcome = outcomeOf(bytes.subarray(0, length));
    const whole = lineEnds.filter((end) => end <= length).length;
    const torn = lineEnds.includes(length) || lineEnds.includes(length - 1) ? null : whole + 1;
    if (whole === 0) expect(outcome.error).toBeInstanceOf(InputError);
    else
      expect(outcome, `cut at ${length}`).toEqual({
        header,
        moves: moves.slice(0, whole - 1),
        sealed: true,
        torn,
      });
  }
});

test("a flip of any bit is reported on its line", () => {
  for (let at = 0; at < bytes.length - 1; at++) {
    for (let bit = 1; bit < 256; bit *= 2) {
      const { error } = outcomeOf(Uint8Array.from(bytes).with(at, bytes[at] ^ bit));
      expect(error?.line, `bit ${bit} of byte ${at}`).toBe(lineEnds.filter((end) => end < at).length + 1);
      if (!/format version/.test(error.message)) expect(error).toBeInstanceOf(LogDamage);
    }
  }
});

describe.each([
  ["sealed", lines],
  ["unsealed", unsealed.trimEnd().split("\n")],
])("in a log that is %s", (_, all) => {
  test.each([
    ["missing", [0, 1, 4], 3, /move 2 should be here, but this is move 4: a line is missing/],
    ["repeated", [0, 1, 2, 2, 3], 4, /a line is repeated/],
    ["reordered", [0, 2, 1, 3], 2, /out of order/],
    ["the header again", [0, 1, 0], 3, /second header/],
    ["a missing header", [1, 2], 1, /header is missing/],
  ])("a line that is %s is reported", (_name, order, line, message) => {
    const { error } = outcomeOf(joined(order.map((index) => all[index])), { file: "a.jsonl" });
    expect(error.constructor).toEqual(LogDamage);
    expect(error.line).toEqual(line);
    expect(error.message).toEqual(expect.stringMatching(message));
    expect(error.message).toMatch(new RegExp(`^a.jsonl:${line}: `));
  });
});

test("lines that repeat earlier ones give moves of their own, and are checked all the same", () => {
  const many = Array.from({ length: 20 }, (_, index) => moveAt(index + 1));
  const long = writeLog({ header, moves: many });
  const read = readLog(long).moves;
  read[0].events[0].player = read[6].events[0].player = 9;
  expect(read.slice(7)).toEqual(many.slice(7));
  const all = long.split("\n");
  expect(outcomeOf(all.with(14, all[15].replace('"seq":15', '"seq":14')).join("\n")).error.line).toBe(15);
});

test("the moves before the damage can be used", () => {
  const seen = [];
  const reader = new LogReader(linesOf(joined(lines.with(3, lines[3].replace("talk", "tale")))));
  expect(() => {
    for (const move of reader.moves) seen.push(move);
  }).toThrow("line 4: this line does not match its sum");
  expect(seen).toEqual(moves.slice(0, 2));
});

const resorted = (line) =>
  JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).reverse()), null, 1).replaceAll(
    "\n",
    "",
  );

test.each([
  ["CRLF", text.replaceAll("\n", "\r\n")],
  ["CR", text.replaceAll("\n", "\r")],
  ["a BOM", `\ufeff${text}`],
  ["empty lines", `\n \n${text.replaceAll("\n", "\n\t\n")}`],
  ["no last line end", text.trimEnd()],
  ["other spacing and key order", joined(lines.map(resorted))],
  ["escapes", text.replaceAll("é", "\\u00e9")],
])("a log saved with %s reads the same, in any encoding and in chunks of any size", (_, saved) => {
  const utf16 = Buffer.from(`\ufeff${saved.replace("\ufeff", "")}`, "utf16le");
  for (const content of [saved, Buffer.from(saved), utf16, Buffer.from(utf16).swap16(), utf16.subarray(2)]) {
    expect(readLog(content)).toEqual({ header, moves, sealed: true, torn: null });
    if (typeof content === "string") continue;
    expect([...linesOf([...content].map((byte) => Uint8Array.of(byte)))]).toEqual([...linesOf(content)]);
  }
});

test("text that is not UTF-8 is read as Windows' Western code page", () => {
  expect([...linesOf(Buffer.from("Zoë\r\nBo", "latin1"))].map((line) => line.text)).toEqual(["Zoë", "Bo"]);
});

test("sums are on every line or on none, unless they are ignored", () => {
  expect(readLog(unsealed)).toEqual({ header, moves, sealed: false, torn: null });
  const bare = unsealed.split("\n");
  expect([0, 2].map((index) => outcomeOf(joined(lines.with(index, bare[index]))).error.line)).toEqual([1, 3]);
  expect(outcomeOf(bare.with(3, lines[3]).join("\n")).error.message).toMatch(
    /^line 4: this line has a sum, though others do not/,
  );
  expect(readLog(text.replaceAll("talk", "tale"), { ignoreSums: true }).moves[3].events[0].rule).toBe("tale");
});

test.each([
  ["", "this file is empty"],
  ["Ann rolled a 4\n", "line 1: this is not a log"],
  ['{"size": 36}\n', "this is not a log"],
  [text.replace('"version":1', '"version":2'), "format version 2, and this dicetrace reads up to version 1"],
  [
    unsealed.replace('"faces":[2]', '"faces":"2"'),
    'line 2: this is not a move: "faces" must be a list of whole numbers, not "2".',
  ],
  [unsealed.replace('"seed":7', '"seed":-7'), 'line 1: in the header, "seed" must be'],
  [`${lines[0]}\n${"[".repeat(100_000)}\n`, "line 2: this is nested past the limit of 64 levels"],
])("bad input %#", (content, message) => {
  expect(() => readLog(content)).toThrow(message);
});

test("a line with no end is refused before it is all read", () => {
  let chunks = 0;
  function* endless() {
    for (; ; chunks++) yield new Uint8Array(65_536).fill(97);
  }
  expect(() => [...linesOf(endless(), "big")]).toThrow("big:1: this line is past the limit of 16 MB.");
  expect(chunks).toBe(256);
});

test("the move after the millionth is refused", { tags: "slow" }, () => {
  function* endless() {
    const rest = JSON.stringify(moveAt(1)).slice('{"seq":1'.length);
    yield { text: JSON.stringify(header), number: 1, ended: true };
    for (let seq = 1; ; seq++) yield { text: `{"seq":${seq}${rest}`, number: seq + 1, ended: true };
  }
  expect(() => {
    for (const _move of new LogReader(endless()).moves);
  }).toThrow("line 1000002: this game goes past the limit of 1,000,000 moves.");
});

test("whatever is done to a sealed log, it reads as a beginning of itself or gives a clear error", () => {
  const edit = fc.tuple(
    fc.nat(bytes.length),
    fc.oneof(fc.nat(3), fc.nat(400)),
    fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom("\n", " ", "{", '"', ",", "0").map(Buffer.from),
    ),
  );
  const outcomes = { read: 0, refused: 0 };
  const sound = (edits) => {
    const edited = edits.reduce(
      (all, [at, cut, added]) => Buffer.concat([all.subarray(0, at), added, all.subarray(at + cut)]),
      bytes,
    );
    const outcome = outcomeOf(edited);
    outcomes[outcome.error ? "refused" : "read"]++;
    if (!outcome.error && outcome.sealed)
      expect([outcome.header, outcome.moves]).toEqual([header, moves.slice(0, outcome.moves.length)]);
  };
  fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), sound), { seed: 7, numRuns: 5000 });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100);
});

test("logs that are read with one memory of repeats share their moves, and damage is still noticed", () => {
  const repeats = new Repeats();
  const movesOf = (content) => [...new LogReader(linesOf(content), { repeats }).moves];
  const [first, second] = [movesOf(text), movesOf(text)];
  expect(second).toEqual(moves);
  expect(second[0].events).toBe(first[0].events);
  expect(() => movesOf(joined(lines.with(3, lines[3].replace("talk", "tale"))))).toThrow(LogDamage);
});
