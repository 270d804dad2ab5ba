import { expect, test } from "vitest";
import { everyThrow, someThrows } from "./throws.ts";

const told = (throws) => [...throws].map((faces) => faces.join("")).join(" ");

test("every throw comes once, lowest first", () => {
  expect(told(everyThrow({ count: 2, sides: 3 }))).toBe("11 12 13 21 22 23 31 32 33");
  expect(told(everyThrow({ count: 3, sides: 2 }))).toBe("111 112 121 122 211 212 221 222");
});

test("no dice fall in one way", () => {
  expect([...everyThrow({ count: 0, sides: 6 })]).toEqual([[]]);
});

test("up to 10,000 throws are listed once, and more are made as they are asked for", () => {
  const firstOf = ([first]) => first;
  expect(firstOf(everyThrow({ count: 4, sides: 10 }))).toBe(firstOf(everyThrow({ count: 4, sides: 10 })));
  const [first, second] = everyThrow({ count: 10, sides: 100 });
  expect(told([first, second])).toBe("1111111111 1111111112");
});

test("some throws are all those of two dice, or of one large die", () => {
  expect(someThrows({ count: 2, sides: 6 }, [])).toHaveLength(36);
  expect(someThrows({ count: 1, sides: 100 }, [[7]])).toHaveLength(100);
});

test("of more dice, they are the last six used that fit, and those with all faces alike", () => {
  const used = ["1231", "1232", "1233", "2131", "2132", "2133", "3121", "12", "1234"].map((text) =>
    [...text].map(Number),
  );
  expect(told(someThrows({ count: 4, sides: 3 }, used))).toBe("1232 1233 2131 2132 2133 3121 1111 2222 3333");
});
