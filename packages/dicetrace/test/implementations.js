// Small programs as a user might write them from the rules. `bug` plants a mistake that a public program has made.
import { LudoModel } from "../../../examples/ludo/test/model.js";

export const ludoWith = (bug) => ({ start: (setup) => new LudoModel(setup, bug) });

export function snakesWith(bug) {
  function start({ board, players }) {
    const { size } = board;
    const known = board.jumps.filter(([from, to]) => bug !== "snakes are ignored" || to > from);
    const jumps = new Map(
      known.map(([from, to]) => (bug === "snakes run backwards" && to < from ? [to, from] : [from, to])),
    );
    const mostJumps = { "no jumps": 0, "no chains": 1, "chains stop after two": 2 }[bug] ?? 100;
    const seats = [...players.keys()];
    if (bug === "turns follow the alphabet") seats.sort((a, b) => players[a].localeCompare(players[b]));
    const positions = players.map(() => 0);
    let turn = 0;

    function play({ faces: [roll] }) {
      const seat = seats[turn % seats.length];
      let at = positions[seat] + roll;
      if (at > size && bug === "passing the end wins") at = size;
      if (at > size && bug === "an overshoot is rolled again") return { positions, over: false };
      const landed = at;
      if (at > size && bug !== "it runs on past the end") at = positions[seat];
      else for (let taken = 0; taken < mostJumps && jumps.has(at); taken++) at = jumps.get(at);
      positions[seat] = at;
      let over = (bug === "a ladder does not win" ? landed : at) === size && bug !== "it never ends";
      if (bug === "the round goes on") over = positions.includes(size) && seat === seats.at(-1);
      if (over && bug === "it throws after the win") throw new RangeError("no next player");
      turn++;
      return { positions, over };
    }
    return { play };
  }
  return { start };
}

const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

export function scoreWith(bug) {
  return (dice, box) => {
    const counts = [1, 2, 3, 4, 5, 6].map((face) => dice.filter((die) => die === face).length);
    const shape = counts.filter(Boolean).sort().join("");
    const faces = [...new Set(dice)].sort().join("");
    const most = Math.max(...counts);
    switch (box) {
      case "three-of-a-kind":
        if (most < 3) return 0;
        return bug === "only the three are summed" ? 3 * (counts.indexOf(most) + 1) : total(dice);
      case "four-of-a-kind":
        return most >= 4 ? total(dice) : 0;
      case "full-house":
        return shape === "23" || (bug === "any two faces are a full house" && shape === "14") ? 25 : 0;
      case "small-straight":
        if (bug === "a gap counts as a run") return faces.length >= 4 ? 30 : 0;
        return /1234|2345|3456/.test(bug === "a pair breaks the run" ? dice.sort().join("") : faces) ? 30 : 0;
      case "large-straight":
        return /12345|23456/.test(faces) || (bug === "1 3 4 5 6 is large" && faces === "13456") ? 40 : 0;
      case "yahtzee":
        return most === 5 ? 50 : 0;
      case "chance":
        return total(dice);
      default:
        return counts[UPPER.indexOf(box)] * (UPPER.indexOf(box) + 1);
    }
  };
}

export function yahtzeeWith(bug) {
  const score = scoreWith(bug);
  function totalOf(card) {
    const upper = total(UPPER.map((box) => card[box] ?? 0));
    return total(Object.values(card)) + (upper >= (bug === "the bonus needs 64" ? 64 : 63) ? 35 : 0);
  }
  function start({ players }) {
    const cards = players.map(() => ({}));
    let dice = [];
    let turn = 0;
    function play({ command, faces }) {
      if (command.type === "Roll") dice = faces;
      if (command.type === "Reroll") for (const place of command.places.sort()) dice[place] = faces.shift();
      if (command.type === "Score") cards[turn++ % cards.length][command.box] = score(dice, command.box);
      const scores = cards.map(totalOf);
      const best = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
      const winners = turn < 13 * cards.length ? [] : best;
      return { scores, winners: bug === "a tie names one winner" ? winners.slice(0, 1) : winners };
    }
    return { play };
  }
  return { start };
}
