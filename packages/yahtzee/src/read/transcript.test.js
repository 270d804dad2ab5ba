import { InputError, Match, moveLines, Random, recorded, resolveSetup, seededDice } from "@dicetrace/engine";
import { linesOf } from "@dicetrace/log";
import { describe, expect, test } from "vitest";
import { yahtzee } from "../index.ts";
import { YAHTZEE } from "../sheets.ts";
import { transcriptsOf } from "./parts.ts";

const transcripts = transcriptsOf(YAHTZEE);

const host = { nameOf: (control) => `--${control}` };
const check = (text, common = {}) =>
  transcripts.checker(yahtzee, { common, fields: {}, seed: 0 }, host)(linesOf(text), "t.txt");
const verdictOf = (text, common) => check(`${text.replaceAll(" / ", "\n")}\n`, common).verdict();

function played(seed, players) {
  const match = new Match(yahtzee, resolveSetup(yahtzee, { players }));
  const moves = [];
  while (!match.state.over)
    moves.push(match.advance(yahtzee.auto(match.state, match.setup), seededDice(seed)));
  return { moves, lines: moves.flatMap((move) => moveLines(yahtzee, move, move.setup, move.after)) };
}

describe.each([[["Ann"]], [["Player 1", "Player 2"]], [["Salt and Pepper", "Salt", "Chance"]]])(
  "a game of %j",
  (players) => {
    const { moves, lines } = played(players.length, players);

    test("is read back to the same moves, whatever stands around its lines", () => {
      const noisy = lines.flatMap((line, index) => [
        `${players[0]}, keep FACES, reroll PLACES, score BOX or hint:`,
        "  ones   3  ← would score 2",
        "  [1] [2] [3] [4] [5]   2 rolls left",
        `\u001b[32m12:00:${10 + (index % 50)} [INFO] 🎲 ${line}\u001b[0m`,
      ]);
      for (const text of [lines, noisy]) {
        const transcript = check(text.join("\r\n"));
        expect([...transcript.moves]).toEqual(moves.map(recorded));
        expect(transcript.header.setup.players).toEqual(players);
        expect(transcript.verdict()).toMatchObject({ ok: true, over: true, winLineMissing: false });
      }
    });

    test("with one score or total changed is faulted on that line", () => {
      const scores = [...lines.keys()].filter((index) => /scored|of \d/.test(lines[index]));
      for (const index of scores.filter((_, at) => at % 4 === 0 || at === scores.length - 1)) {
        const changed = lines[index].replace(/(?<=scored |of )\d+/, (points) => Number(points) + 1);
        expect(verdictOf(lines.with(index, changed).join("\n")).fault.line).toBe(index + 1);
      }
    });
  },
);

const ROLL = "Ann rolled 3 3 3 4 5";
const turn = (dice, points, box) => `Ann rolled ${dice} / Ann scored ${points} in ${box}`;
const UPPER_63 = [
  turn("6 6 6 6 1", 24, "sixes"),
  turn("5 5 5 1 1", 15, "fives"),
  turn("4 4 4 1 1", 12, "fours"),
  turn("3 3 3 3 1", 12, "threes"),
].join(" / ");
const TWO_YAHTZEES = `${turn("2 2 2 2 2", 50, "yahtzee")} / ${turn("2 2 2 2 2", 10, "twos")} / Ann earned the yahtzee bonus of 100`;

test.each([
  [
    turn("3 3 3 4 5", 9, "three-of-a-kind"),
    2,
    "of-a-kind",
    /3 3 3 4 5 scores 18 in three-of-a-kind, but the line says 9/,
  ],
  [turn("1 2 3 3 4", 0, "Small Straight"), 2, "straight", /scores 30/],
  [turn("1 2 3 3 4", 6, "one pair"), 2, "one-box", /no box "one pair"/],
  [`${turn("1 2 3 3 4", 1, "ones")} / ${turn("1 2 3 3 4", 1, "aces")}`, 4, "one-box", /used already/],
  ["Ann rolled 1 2 3 4 7", 1, "rolls", /cannot show 7/],
  [
    `${ROLL} / Ann kept 6 and rolled 1 1 1 1, making 6 1 1 1 1`,
    2,
    "rolls",
    /keeps 6, but the dice show 3 3 3 4 5/,
  ],
  [`${ROLL} / Ann kept 3 3 3 and rolled 1 1, making 3 3 3 3 1`, 2, "rolls", /make 3 3 3 1 1, but/],
  [
    `${ROLL}${" / Ann kept 3 3 3 4 and rolled 5, making 3 3 3 4 5".repeat(3)}`,
    4,
    "rolls",
    /three rolls at most/,
  ],
  [`${ROLL} / Bo rolled 1 1 1 1 1`, 2, "rounds", /Bo plays, but it is Ann's turn/],
  [`${UPPER_63} / ${ROLL}`, 8, "upper-bonus", /earns the upper bonus of 35 here, but no line says so/],
  [`${UPPER_63} / Ann earned the upper bonus of 50`, 9, "upper-bonus", /is 35/],
  [
    `${ROLL} / Ann scored 9 in threes / Ann earned the upper bonus of 35`,
    3,
    "upper-bonus",
    /no move earns it/,
  ],
  [`${ROLL} / Congratulations, Ann, you won with a total score of 0!`, 2, "win", /still has a box/],
  [`${turn("3 3 3 4 5", 1, "chance")} / Ann rolled 1 2 x / ${ROLL}`, 2, "chance", /scores 18/],
])("%s is a fault", (text, line, rule, message) => {
  expect(verdictOf(text).fault).toMatchObject({ line, rule, message: expect.stringMatching(message) });
});

test("a remark may follow a line", () => {
  expect(verdictOf("Ann rolled 6 6 6 6 6 - what luck! / Ann scored 50 in yahtzee (total: 50)")).toMatchObject(
    { ok: true, moves: 2 },
  );
});

test("a program may sort its dice", () => {
  expect(verdictOf(`${ROLL} / Ann kept 5 3 and rolled 6 1 2, making 1 2 3 5 6`)).toMatchObject({
    ok: true,
    moves: 2,
  });
});

test("a bonus of 100 suggests the joker rules", () => {
  expect(verdictOf(TWO_YAHTZEES).fits).toEqual([["joker=forced"], ["joker=free"]]);
  expect(verdictOf(TWO_YAHTZEES, { rules: { joker: "free" } }).ok).toBe(true);
});

test("all who tie must be named", () => {
  const { lines } = played(5, ["Ann"]);
  const turns = lines
    .slice(0, -1)
    .join("\n")
    .split(/\n(?=Ann rolled)/);
  const game = turns.flatMap((each) => [each, each.replaceAll("Ann", "Bo")]).join("\n");
  expect(verdictOf(`${game}\n${lines.at(-1).replace("Ann", "Bo and Ann")}`).ok).toBe(true);
  expect(verdictOf(`${game}\n${lines.at(-1)}`).fault.message).toMatch(
    /^Ann and Bo win with \d+, but the line names "Ann"/,
  );
  expect(verdictOf(game)).toMatchObject({ ok: true, winLineMissing: true });
  expect(verdictOf(`${game}\nAnn wins!\nBo wins!`).ok).toBe(true);
  expect(verdictOf(`${game}\nAnn wins!`).fault).toMatchObject({ rule: "win" });
});

test("a score that is no number is an error with its line", () => {
  expect(() => verdictOf("Ann rolled 6 6 6 1 2 / Ann scored NaN in sixes")).toThrow(/^t.txt:2: /);
});

test("a file that stops anywhere is not accused", () => {
  const text =
    `${UPPER_63} / Ann earned the upper bonus of 35 / ${ROLL} / Ann kept 3 3 and rolled 1 1 2, making 3 3 1 1 2 / Ann scored 0 in full-house`.replaceAll(
      " / ",
      "\n",
    );
  for (let length = ROLL.length; length <= text.length; length++)
    expect(check(text.slice(0, length)).verdict().fault, text.slice(length - 20, length)).toBe(null);
  expect(check(`${ROLL}\nAnn kept 3 3 and`).verdict().warnings).toEqual([
    expect.stringMatching(/^t.txt:2: .* stops in the middle/),
  ]);
});

test.each(["Ann rolled 35 times", "Ann rolled 0 yahtzees", "Ann scored 205 points in total"])(
  "%s is no move",
  (line) => {
    expect(verdictOf(`Ann rolled 6 6 6 1 2 / Ann scored 18 in sixes / ${line}`)).toMatchObject({
      ok: true,
      moves: 2,
      skipped: 1,
    });
  },
);

describe("the end of a game of two", () => {
  const { moves, lines } = played(2, ["Ann", "Bo"]);
  const [, total] = /score of (\d+)/.exec(lines.at(-1));
  const [winner, loser] = moves.at(-1).after.winners[0] === 0 ? ["Ann", "Bo"] : ["Bo", "Ann"];
  const ending = (line) => verdictOf(lines.with(-1, line).join("\n"));

  test.each([
    "NAME is the winner",
    "Winner: NAME",
    "The winner is NAME with TOTAL points",
    "Winner: NAME (TOTAL points)",
    "Player NAME won the game with a score of TOTAL",
    "NAME wins! Final score: TOTAL",
  ])("may be told as %s, which must be true", (wording) => {
    const told = (name, points) => ending(wording.replace("NAME", name).replace("TOTAL", points));
    expect(told(winner, total)).toMatchObject({ ok: true, winLineMissing: false });
    expect(told(loser, total).fault).toMatchObject({ rule: "win" });
    expect(told(winner, 1).ok).toBe(!wording.includes("TOTAL"));
  });

  test.each(["It's a tie!", "Winners: Ann, Bo", "The winners are Ann and Bo"])("is no tie: %s", (line) => {
    expect(ending(line).fault).toMatchObject({ rule: "win" });
  });

  test.each(["It's a tie!", "Winners: Ann, Bo"])("may be a tie: %s", (line) => {
    const turns = (name, box) =>
      `${name} rolled 1 2 2 4 6 / ${name} scored ${{ ones: 1, twos: 4, fours: 4, sixes: 6, chance: 15 }[box] ?? 0} in ${box}`;
    const game = YAHTZEE.boxes.flatMap((box) => [turns("Ann", box), turns("Bo", box)]).join(" / ");
    expect(verdictOf(`${game} / ${line}`)).toMatchObject({ ok: true, winLineMissing: false });
    expect(verdictOf(`${game} / Winner: Ann`).fault).toMatchObject({ rule: "win" });
  });

  test.each(["Round winner: Ann", "It's a tie!", "Winner: not known yet"])(
    "is not told by %s in mid-game",
    (line) => {
      expect(verdictOf(lines.toSpliced(4, 0, line).join("\n")).ok).toBe(true);
    },
  );
});

test("a line that cannot be read is an error, never skipped", () => {
  expect(() => verdictOf(`${ROLL} / Ann scored 18 somewhere / ${ROLL}`)).toThrow(
    /^t.txt:2: .* cannot be read/,
  );
});

test.each([[`${ROLL} / Ann rerolled and got 6 6 6 1 6 / Ann scored 24 in sixes`, 2]])(
  "%s is not blamed for a roll in other words",
  (text, line) => {
    expect(() => verdictOf(text)).toThrow(new RegExp(`^t.txt:${line}: .* cannot be read`));
  },
);

test.each(["Your roll: 5 4 3 3 3", "Reroll which of 1 2 3 4 5?", "Best hand so far: 6 6 6 6 6"])(
  "%s is no other roll, and excuses no wrong score",
  (noise) => {
    expect(verdictOf(`${ROLL} / ${noise} / Ann scored 30 in sixes`).fault.line).toBe(3);
  },
);

describe("a plain win line", () => {
  const { lines, moves } = played(2, ["Ann", "Bo"]);
  const totals = yahtzee.scores(moves.at(-1).after);
  const best = Math.max(...totals);
  const [winner, loser] = totals[0] === best ? ["Ann", "Bo"] : ["Bo", "Ann"];
  const endingWith = (line) => verdictOf(lines.with(-1, line).join("\n"));

  test.each([`${winner} wins!`, `${winner} won the game`, `Game over. ${winner} wins with ${best} points!`])(
    "%s is read",
    (line) => expect(endingWith(line)).toMatchObject({ ok: true, winLineMissing: false }),
  );

  test.each([`${loser} wins!`, `${winner} wins with a score of ${best + 1}`])("%s is a fault", (line) => {
    expect(endingWith(line).fault).toMatchObject({ rule: "win", line: lines.length });
  });

  test.each(["The highest score wins!", "Ann wins the toss", "We will see if Ann wins"])(
    "%s is noise",
    (line) => {
      expect(verdictOf(`${ROLL} / ${line}`).ok).toBe(true);
    },
  );
});

test("whatever is done to a transcript, it gives a verdict or a clear error", () => {
  const text = played(1, ["Ann", "Bo"]).lines.slice(0, 8).join("\n");
  const pieces = ["", "\n", " ", "9", "99999999999", ",", " kept ", " scored ", " rolled ", "__proto__"];
  const random = new Random(4);
  for (let run = 0; run < 300; run++) {
    const at = random.between(0, text.length);
    const edited =
      text.slice(0, at) +
      pieces[random.between(0, pieces.length - 1)] +
      text.slice(at + random.between(0, 12));
    try {
      expect(check(edited).verdict().fault?.message ?? "").not.toMatch(/undefined|NaN/);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
});

// A reader that took quadratic time would need minutes for one of these.
test.each(["rolled ", "1 ", "kept 1 ", '"', ',"', "Congratulations, "])(
  "a very long line of %j is read to an end",
  (unit) => {
    expect(() =>
      verdictOf(`${ROLL} / ${unit.repeat(200_000 / unit.length)}x / Ann scored 1 / ${ROLL}`),
    ).toThrow(InputError);
  },
);
