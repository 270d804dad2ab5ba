// Snakes and Ladders as someone might write it, with a switch for each bug and each harmless habit.
// It shares no code with the game. As a program: node program.js QUIRK…
import fs from "node:fs";
import { fileURLToPath } from "node:url";

const OWN_JUMPS = [
  [4, 25],
  [13, 46],
  [27, 5],
  [33, 49],
  [43, 18],
  [54, 31],
  [62, 81],
  [66, 45],
  [89, 53],
];

function readSetup(has, input, print) {
  const words = input.split(/\s+/).filter(Boolean);
  const next = (prompt) => {
    if (has("prompts")) print(`${prompt}: `, "");
    return words.shift();
  };
  const number = (word) => {
    if (has("strict") && !/^\d+$/.test(word)) throw new TypeError(`${word} is no number`);
    return Number(word);
  };
  const list = (what, item) => Array.from({ length: number(next(`Enter the number of ${what}`)) }, item);
  const ends = () =>
    has("commas") ? `${next("Enter a pair")}`.split(",") : [next("Enter its start"), next("Enter its end")];
  const pair = () => ends().map(number);
  function jumps(what) {
    const pairs = has("wizard") ? [] : list(what, pair);
    while (has("wizard") && next("Add one? (y/n)") === "y") pairs.push(pair());
    if (has("refuses square 0") && pairs.flat().includes(0)) throw new RangeError("there is no square 0");
    return pairs.filter(([from, to]) => !has("checks") || to < from === (what === "snakes"));
  }

  if (has("menu") && next("1 to play, 2 to quit") !== "1") throw new RangeError("no such choice");
  let size = has("reads the size") || has("wizard") ? number(next("Enter the size")) : 100;
  if (has("reads the side")) size = number(next("Enter the side")) ** 2;
  const seated = has("wizard") && list("players", (_, seat) => `Player ${seat + 1}`);
  const kinds = has("ladders first") || has("wizard") ? ["ladders", "snakes"] : ["snakes", "ladders"];
  const given = has("own board") ? OWN_JUMPS : kinds.flatMap(jumps);
  const names =
    seated || (has("own names") ? ["Player 1", "Player 2"] : list("players", () => next("Enter a name")));
  if (has("size last")) size = number(next("Enter the size"));
  if (has("takes the rest for names"))
    names.push(...input.slice(input.trimEnd().length + 1).replaceAll("\n", " "));
  if (has("alphabet")) names.sort();
  if (has("hash order")) names.sort((a, b) => (a.charCodeAt(1) % 5) - (b.charCodeAt(1) % 5));
  return { size: has("ignores the size") ? 100 : size, jumps: jumpsKept(has, given, size), names };
}

function jumpsKept(has, jumps, size) {
  const isSnake = ([from, to]) => to < from;
  const isLost = ([from, to]) =>
    has("no jumps") ||
    has(to < from ? "no snakes" : "no ladders") ||
    (has("no jump to 0") && to === 0) ||
    (has(to < from ? "no last snake" : "no last ladder") && from === size - 1);
  const kept = jumps.filter((jump) => !isLost(jump));
  return new Map(kept.map((jump) => (isSnake(jump) && has("snakes backwards") ? jump.toReversed() : jump)));
}

function dieOf(has, random) {
  const fair = () => 1 + Math.floor(random() * 6);
  const first = fair();
  if (has("stuck die")) return () => first;
  if (has("no six")) return () => 1 + Math.floor(random() * 5);
  if (has("zero to five")) return () => fair() - 1;
  if (has("two dice")) return () => fair() + fair();
  return fair;
}

/** Plays one game. `print` may throw to stop it. */
export function play(quirks, input, random, print) {
  const has = (quirk) => quirks.includes(quirk);
  const { size, jumps, names } = readSetup(has, input, print);
  const die = dieOf(has, random);
  const mostJumps = has("no chain") ? 1 : has("chain of two") ? 2 : 50;
  const squares = names.map(() => (has("starts on 1") ? 1 : 0));
  let roll;

  function landingOf(from, roll) {
    if (from + roll <= size || has("runs past") || has("passing wins")) return from + roll;
    if (has("throws at an overshoot")) throw new RangeError("off the board");
    return has("bounces") ? 2 * size - from - roll : undefined;
  }

  function tell(name, roll, from, path) {
    const to = path.at(-1) ?? from;
    if (has("scoreboard"))
      return print(
        `${name} gets ${roll}\n${names.map((each, seat) => `${each}: ${squares[seat]}`).join(" | ")}`,
      );
    if (!has("chatty")) return print(`${name} rolled a ${roll} and moved from ${from} to ${to}`);
    print(`${name}, press Enter to roll the dice.`);
    print(`${name} rolled ${roll}`);
    if (path.length === 0) print(`${name} needs an exact roll and stays at ${from}`);
    for (const [index, end] of path.slice(1).entries()) {
      print(`${end > path[index] ? "Ladder" : "Snake"} from ${path[index]} to ${end}!`);
    }
    return print(`${name} is now at ${to}`);
  }

  /** Gives whether the player has won. */
  function turn(seat) {
    const from = squares[seat];
    if (seat === 0 || !has("one roll a round")) roll = die();
    while (has("rerolls") && from + roll > size) roll = die();
    const landing = landingOf(from, roll);
    const path = landing === undefined ? [] : [landing];
    while (path.length <= mostJumps && jumps.has(path.at(-1))) path.push(jumps.get(path.at(-1)));
    squares[seat] = path.at(-1) ?? from;
    const judged = has("ladder does not win") ? landing : squares[seat];
    const wins = !has("never ends") && (judged === size || (has("passing wins") && judged > size));
    const isSilent = (landing === undefined && has("silent overshoot")) || (wins && has("silent win"));
    if (!isSilent) tell(names[seat], roll, from, has("shows the landing") ? path.slice(0, 1) : path);
    if (wins) print(`${names[seat]} wins the game`);
    return wins || (has("six again") && roll === 6 && turn(seat));
  }

  for (let rounds = 0, over = false; !over; rounds++) {
    if (rounds === 20_000) throw new RangeError("spinning");
    if (has("turn limit") && rounds === 150) return;
    for (const seat of names.keys()) {
      if (!over || has("finishes the round")) over = turn(seat) || over;
      if (has("stops on 95") && squares[seat] >= 95) return;
    }
  }
  if (has("throws after the win")) throw new TypeError("no players are left");
  while (has("offers another game")) print("Play again? (y/n)");
}

/** A small generator that is good enough for dice (a Weyl sequence through MurmurHash3's finaliser). */
export function seeded(seed) {
  const mix = (word) => {
    const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let state = mix(seed + 1);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const print = (text, end = "\n") => process.stdout.write(text + end);
  play(process.argv.slice(2), fs.readFileSync("/dev/stdin", "utf8"), Math.random, print);
}
