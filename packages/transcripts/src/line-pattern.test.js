import { expect, test } from "vitest";
import { LinePattern } from "./line-pattern.ts";

const pattern = (text) => new LinePattern(text, ["roll", "from", "to"], "--line");

test.each([
  ["{name} ->[+{roll}]-> {to}", "Mary Ann ->[+4]-> 14", { name: "Mary Ann", numbers: { roll: 4, to: 14 } }],
  ["{NAME}   WÜRFELT {roll}.", "Jörg würfelt 3.", { name: "Jörg", numbers: { roll: 3 } }],
  ["{name} {roll} {to}", "Player 1 4 14", { name: "Player 1", numbers: { roll: 4, to: 14 } }],
  ["{*}{from}-{to}{*}", "at 12-16!", { numbers: { from: 12, to: 16 } }],
  ["{*}: {name} is on {to}", "12: Bo is on -3", { name: "Bo", numbers: { to: -3 } }],
  ["(.*) {roll} {x y}", "(.*) 2 {x y}", { numbers: { roll: 2 } }],
])("%s reads %s", (text, line, match) => {
  expect(pattern(text).match(line)).toEqual(match);
});

test.each(["Mia got 4 more", "got 4", "Mia got four", "Mia got 4.5"])(
  "a pattern is the whole line, so not %s",
  (line) => {
    expect(pattern("{name} got {roll}").match(line)).toBeUndefined();
  },
);

test.each([
  ["{name} {dice}", /has no field \{dice\}. The fields are \{name\}, \{roll\}/],
  ["{to} {to}", /has \{to\} twice/],
  ["{roll}{to}", /nothing between \{roll\} and \{to\}/],
])("%s is refused", (text, message) => {
  expect(() => pattern(text)).toThrow(message);
});

// With backtracking this would take longer than the test may.
test.each(["a ", "1", "1 a"])("a very long line of %j is matched in one pass", (unit) => {
  const line = unit.repeat(300_000);
  expect(pattern("{*}a{*}a{*} {name} {*}{roll}{*}a{*}!").match(line)).toBeUndefined();
});
