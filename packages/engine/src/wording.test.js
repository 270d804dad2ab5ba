import { expect, test } from "vitest";
import { InputError, located, messageOf, refuseAll } from "./errors.ts";
import { checkOptions } from "./options.ts";
import { columns, counted, grouped, indented, listed, percent, quote, signed, suggest } from "./wording.ts";

test("a quote stays on one line, and is cut after 120 characters", () => {
  expect(quote("a\nb")).toEqual('"a\\nb"');
  expect(quote([1])).toBe("[1]");
  expect(quote(undefined)).toBe("nothing");
  expect(quote("x".repeat(118))).toBe(`"${"x".repeat(118)}"`);
  expect(quote("x".repeat(119))).toBe(`"${"x".repeat(119)}…`);
});

test("numbers and lists read as prose", () => {
  expect([999, 1000, 1234567].map(grouped)).toEqual(["999", "1,000", "1,234,567"]);
  expect(counted(1, "move")).toBe("1 move");
  expect(counted(0, "move")).toBe("0 moves");
  expect(counted(2, "die", "dice")).toBe("2 dice");
  expect(percent(0.5079)).toBe("50.8%");
  expect(percent(0.5079, 2)).toBe("50.79%");
  expect(signed(-1.25, 2)).toBe("−1.25");
  expect(signed(0, 1)).toBe("+0.0");
  expect(listed([])).toBe("");
  expect(listed([1])).toBe("1");
  expect(listed([1, 2])).toBe("1 and 2");
  expect(listed([1, 2, 3], "or")).toBe("1, 2 or 3");
});

test.each([
  ["SNAEKS", ["size", "snakes"], "Did you mean snakes? Known: size, snakes."],
  ["snakes", ["SNAKES", "size"], "Did you mean SNAKES? Known: SNAKES, size."],
  ["cat", ["bat", "hat"], "Did you mean bat? Known: bat, hat."],
  ["sxxx", ["size"], "Known: size."],
  ["bounce-on-snak", ["bounce-onto-snake"], "Did you mean bounce-onto-snake? Known: bounce-onto-snake."],
  ["boardSize", ["board", "SIZE"], "Did you mean SIZE? Known: board, SIZE."],
  ["x", [], "There are none."],
])("for %s among %j: %s", (given, known, text) => {
  expect(suggest(given, known)).toBe(text);
});

test("columns line up", () => {
  const rows = [
    ["a", "100", "x"],
    ["long", "2", ""],
  ];
  expect(columns(rows, [1])).toEqual(["a     100  x", "long    2"]);
  expect(
    columns([
      ["", "b"],
      ["cc", "d"],
    ]),
  ).toEqual(["    b", "cc  d"]);
});

test("each line is indented by two spaces", () => {
  expect(indented(["a", " b"])).toEqual(["  a", "   b"]);
});

test("an error names as much of its place as is known", () => {
  const places = [{}, { line: 7 }, { file: "b.txt" }, { file: "b.txt", line: 7 }];
  expect(places.map((place) => located({ ...place, message: "bad" }))).toEqual([
    "bad",
    "line 7: bad",
    "b.txt: bad",
    "b.txt:7: bad",
  ]);
  expect(new InputError("bad", places[3])).toMatchObject({
    name: "InputError",
    message: "b.txt:7: bad",
    reason: "bad",
    line: 7,
  });
  expect(new InputError("bad", {}, 3).cause).toBe(3);
  expect("cause" in new InputError("bad")).toBe(false);
  expect(messageOf(new Error("a"))).toBe("a");
  expect(messageOf(3)).toBe("3");
});

test("problems are listed at once, up to 200", () => {
  const problems = (count) => Array.from({ length: count }, (_, line) => ({ line, message: "bad" }));
  expect(() => refuseAll([])).not.toThrow();
  expect(() => refuseAll(problems(2))).toThrow(/^line 0: bad\nline 1: bad$/);
  expect(() => refuseAll([...problems(1), ...problems(1)])).toThrow(/^line 0: bad$/);
  expect(() => refuseAll(problems(203))).toThrow(/line 199: bad\n… and 3 more problems.$/);
});

test("an option that a function does not have is refused by name", () => {
  expect(() => checkOptions("play", { seed: 1 }, ["seed"])).not.toThrow();
  expect(() => checkOptions("fork", { sed: 1 }, ["seed"])).toThrow(
    /^fork has no option "sed". Did you mean seed\? Known: seed.$/,
  );
  expect(() => checkOptions("play", { players: 3 }, ["setup"])).toThrow(
    "Players, rules and boards go in setup.",
  );
});
