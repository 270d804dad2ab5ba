import { describe, expect, test } from "vitest";
import { box } from "./each-sandbox.js";

const SMALL = "play snakes --board small --players Ann,Bo";
const GAME = [
  "Ann rolled a 3 and moved from 0 to 16",
  "Bo rolled a 1 and moved from 0 to 1",
  "Ann rolled a 6 and moved from 16 to 22",
  "Bo rolled a 2 and moved from 1 to 16",
];
const headerOf = (name) => JSON.parse(box.read(name).split("\n")[0]);

test("a game is told word for word, to the console, to a file and again by replay", () => {
  box.write("faces.txt", "\ufeff3, 1\r\n6 2 # and no more\r\n");
  const played = box.run(`${SMALL} --auto --faces @faces.txt --out g.jsonl --transcript t.txt`);
  expect(played.status).toBe(0);
  expect(played.lines).toEqual(GAME);
  expect(box.read("t.txt")).toEqual(played.stdout);
  expect(played.stderr).toContain("dicetrace resume g.jsonl");
  expect(box.run("replay g.jsonl").stdout).toEqual(played.stdout);
  expect(box.run("replay - --to 1", box.read("g.jsonl")).lines).toEqual(GAME.slice(0, 1));
  expect(box.run("replay g.jsonl --to 1 --events").lines[2]).toMatch(
    /1 +Climbed +Ann climbed a ladder from 3 to 16 +\[ladder\]/,
  );
});

test("--json prints one object and nothing else", () => {
  const state = expect.objectContaining({ over: true, positions: [34, 36] });
  const summary = {
    status: 0,
    game: "snakes-and-ladders",
    moves: 2,
    over: true,
    players: ["Ann", "Bo"],
    winners: ["Bo"],
    scores: [34, 36],
    state,
  };
  expect(box.json(`${SMALL} --positions 34,35 --auto --faces 5,1`)).toEqual({
    ...summary,
    log: "recordings/snakes-and-ladders-1.jsonl",
  });
  expect(box.json("replay recordings/snakes-and-ladders-1.jsonl")).toEqual(summary);
  expect(box.json("play snakes --nonsense")).toEqual({
    status: 2,
    error: { message: expect.stringContaining("--nonsense") },
  });
});

test("a seed gives the same log, resumed or not", () => {
  for (const game of ["snakes", "yahtzee"]) {
    const whole = box.run(`play ${game} --auto --seed 5 --out whole.jsonl --force`);
    const parts = [
      box.run(`play ${game} --auto --seed 5 --max-moves 7 --out parts.jsonl --force`),
      box.run("resume parts.jsonl --auto"),
    ];
    expect(box.read("parts.jsonl")).toEqual(box.read("whole.jsonl"));
    expect(parts[0].stdout + parts[1].stdout).toEqual(whole.stdout);
  }
});

describe("typed play", () => {
  test("Enter or roll makes a move, anything else is refused, and the end of input stops the game", () => {
    const { status, lines, stderr } = box.run(`${SMALL} --faces 3,1,6`, "\r\njump\nROLL\n");
    expect(status).toBe(0);
    expect(lines).toEqual(GAME.slice(0, 2));
    expect(stderr).toMatch(/"jump" is not a command.*\n.*rule die:[\s\S]*the input ended/);
  });

  test("real dice are asked for until the answer fits", () => {
    expect(box.run(`${SMALL} --faces ask`, "\n7\nthree\n3\n1\n").lines).toEqual(GAME.slice(0, 2));
    expect(box.run(`${SMALL} --faces ask --force`, "9\n").stderr).toContain("6 sides cannot show 9");
  });

  test("Yahtzee shows the dice, the card and each open box's points, and a refusal draws no dice", () => {
    const typed = [
      "roll",
      "keep 5",
      "keep 6 6 6",
      "reroll 5",
      "reroll 1",
      "score Full House",
      "roll",
      "score fh",
    ];
    const { lines, stderr } = box.run(
      "play yahtzee --players Ann --faces 6,1,6,2,6,2,3,2,1,1,1,1,1 --out y.jsonl",
      typed.join("\n"),
    );
    expect(lines).toEqual([
      "Ann rolled 6 1 6 2 6",
      "Ann kept 6 6 6 and rolled 2 3, making 6 2 6 3 6",
      "Ann kept 2 3 6 6 and rolled 2, making 6 2 6 3 2",
      "Ann scored 0 in full-house",
      "Ann rolled 1 1 1 1 1",
    ]);
    expect(stderr).toMatch(
      /sixes +· +← would score 18[\s\S]*Total +0[\s\S]*\[6\] \[1\] \[6\] \[2\] \[6\] +2 rolls left/,
    );
    expect(stderr.match(/rule [\w-]+:/g)).toEqual(["rule rolls:", "rule rolls:", "rule one-box:"]);
    expect(box.json("replay y.jsonl").moves).toBe(5);
  });

  test("the wizard asks again, drops a jump that breaks the board, and goes on to the game", () => {
    const answers = [
      "many",
      "1",
      "36",
      "1",
      "2",
      "maybe",
      "YES",
      "3",
      "x",
      "16",
      "y",
      "3",
      "9",
      "N",
      "y",
      "16",
      "3",
      "y",
      "30",
      "4",
      "no",
      "",
    ];
    const { lines, stderr } = box.run(
      "play snakes --wizard --faces 3 --out g.jsonl",
      `${answers.join("\n")}\n`,
    );
    expect(headerOf("g.jsonl").setup.board).toEqual({
      size: 36,
      jumps: [
        [3, 16],
        [30, 4],
      ],
    });
    expect(lines).toEqual(["Player 1 rolled a 3 and moved from 0 to 16"]);
    expect(stderr).toMatch(/2 or more[\s\S]*two or more players[\s\S]*same square[\s\S]*loop: 3 → 16 → 3/);
  });
});

test("flags set a board's size and add to its jumps", () => {
  box.run(
    "play snakes --board small --size 40 --ladders 5-9 --snakes 39-1 --rule finish=bounce --max-moves 0 --out g.jsonl",
  );
  expect(headerOf("g.jsonl").setup).toMatchObject({
    board: {
      size: 40,
      jumps: [
        [3, 16],
        [5, 9],
        [30, 4],
        [39, 1],
      ],
    },
    rules: { finish: "bounce" },
  });
});

test.each([
  ["play chess", /no game "chess"/],
  ["play snakes --faces 3,7", /--faces: a die with 6 sides cannot show 7/],
  ["play snakes --seed 4294967296", /--seed takes a whole number from 0/],
  ["play snakes --rule finish", /--rule takes NAME=VALUE/],
  ["play snakes --board nowhere.txt", /cannot read nowhere.txt: there is no such file/],
  ["play snakes --board .", /it is a folder/],
  ["play snakes --snakes 12-40", /--snakes: the snake 12 → 40 goes up/],
  ["play snakes --size 9 --snakes 2-1,3-1,4-1,5-1,6-1,7-1", /nobody can win/],
  ["play snakes --wizard", /the input ended at the question/],
  ["play snakes --out no/g.jsonl", /there is no folder no/],
  ["play yahtzee --board small", /--board does not apply to Yahtzee/],
  ["play yahtzee --auto --strategy clever", /no strategy "clever"/],
])("%s is an error, and writes nothing", (command, message) => {
  expect(box.run(command)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(box.files()).toEqual([]);
});

test("no file is replaced without --force, and an input not even then", () => {
  box.write("mine.txt", "1\n30 4\n0\n");
  for (const flags of ["--out mine.txt", "--transcript mine.txt", "--board mine.txt --out mine.txt --force"])
    expect(box.run(`play snakes --auto ${flags}`).status).toBe(2);
  expect(box.files()).toEqual(["mine.txt"]);
  expect(box.read("mine.txt")).toBe("1\n30 4\n0\n");
});

test("the demo records both games and writes the viewer", () => {
  const { status, stdout } = box.run([]);
  expect(status).toBe(0);
  expect(stdout).toEqual(
    expect.stringMatching(/wins the game[\s\S]*Congratulations, .* you won with a total score of \d+!/),
  );
  expect(box.json("verify recordings/snakes-and-ladders-1.jsonl recordings/yahtzee-1.jsonl").ok).toBe(true);
  expect(box.read("recordings/demo-1.html")).toContain('"name":"yahtzee-1.jsonl"');
});
