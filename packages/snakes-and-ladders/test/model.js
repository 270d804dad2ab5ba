// Snakes and Ladders again, written from the rules alone and sharing no code with the game.
// It counts a move out square by square, as a person would.
import fc from "fast-check";

export const DEFAULTS = {
  finish: "exact",
  chain: true,
  dice: 1,
  sides: 6,
  six: "plain",
  start: 0,
  entry: "any",
  capture: false,
  end: "first",
  solo: false,
};

export function modelStart({ players, positions, rules }) {
  const squares = positions ?? players.map(() => rules.start);
  return { squares, turn: 0, sixes: 0, began: squares[0], ranks: [], over: false };
}

/** One roll. Gives the next model state, with the events as text and the names of the edge cases. */
export function modelRoll({ board: { size, jumps }, rules }, before, total) {
  const game = {
    ...before,
    squares: [...before.squares],
    ranks: [...before.ranks],
    events: [],
    cases: new Set(),
  };
  const { turn: me, squares, events, cases } = game;
  const six = total === rules.dice * rules.sides;
  let again = six && rules.six !== "plain";
  const go = (type, to) => {
    events.push(`${type} ${me} ${squares[me]} ${to}`);
    squares[me] = to;
  };

  if (six && rules.six === "third-cancels" && game.sixes === 2) {
    go("Cancelled", game.began);
    cases.add("third-six");
    again = false;
  } else if (squares[me] === rules.start && rules.entry !== "any" && !rules.entry.includes(total)) {
    events.push(`Stayed ${me} ${squares[me]}`);
    cases.add("held-at-start");
  } else if (rules.finish === "exact" && total > size - squares[me]) {
    events.push(`Stayed ${me} ${squares[me]}`);
    cases.add("overshoot");
  } else {
    let at = squares[me];
    let left = total;
    for (; left > 0 && at < size; left--) at++;
    go("Moved", at);
    let story = "";
    if (left > 0 && rules.finish === "bounce") {
      for (; left > 0 && at > rules.start; left--) at--;
      go("Bounced", at);
      story = "b";
    }
    for (
      let jump = jumps.find(([from]) => from === at);
      jump;
      jump = rules.chain && jumps.find(([from]) => from === squares[me])
    ) {
      story += jump[1] > jump[0] ? "L" : "S";
      go(jump[1] > jump[0] ? "Climbed" : "Bitten", jump[1]);
    }
    const patterns = {
      ladder: /L/,
      snake: /S/,
      chain: /[LS]{2}/,
      "ladder-then-snake": /LS/,
      "snake-then-ladder": /SL/,
      bounce: /b/,
      "bounce-onto-snake": /bS/,
    };
    for (const [name, pattern] of Object.entries(patterns)) if (pattern.test(story)) cases.add(name);

    for (const other of squares.keys()) {
      if (other === me || squares[other] !== squares[me] || squares[me] === rules.start) continue;
      cases.add("shared-square");
      if (!rules.capture || squares[me] === size) continue;
      events.push(`Captured ${other} ${me} ${squares[me]} ${rules.start}`);
      cases.add("capture");
      squares[other] = rules.start;
    }
    if (squares[me] === size) {
      again = false;
      game.ranks.push(me);
      if (rules.end === "last") events.push(`Finished ${me} ${game.ranks.length}`);
      game.over = rules.end === "first" || squares.length - game.ranks.length < 2;
      if (game.over) {
        events.push(`Won ${game.ranks[0]}`);
        cases.add("win");
        if (story.endsWith("L")) cases.add("win-by-ladder");
        return game;
      }
    }
  }

  if (again) return { ...game, sixes: game.sixes + 1 };
  do game.turn = (game.turn + 1) % squares.length;
  while (squares[game.turn] === size);
  events.push(`TurnPassed ${game.turn}`);
  return { ...game, sixes: 0, began: squares[game.turn] };
}

export const totalsOf = ({ dice, sides }) =>
  Array.from({ length: dice * sides - dice + 1 }, (_, index) => dice + index);

/** The model's states, nearest first, each with the number of moves that lead to it. */
export function* modelStates(setup, start = modelStart(setup)) {
  const key = ({ squares, turn, sixes, began }) =>
    `${squares} ${turn} ${setup.rules.six === "third-cancels" ? [sixes, began] : ""}`;
  const queue = [{ game: start, moves: 0 }];
  const seen = new Set([key(start)]);
  for (const { game, moves } of queue) {
    for (const total of totalsOf(setup.rules)) {
      const next = modelRoll(setup, game, total);
      yield { game: next, moves: moves + 1 };
      if (!next.over && !seen.has(key(next))) queue.push({ game: next, moves: moves + 1 });
      seen.add(key(next));
    }
  }
}

export function hasLoop(jumps) {
  const to = new Map(jumps);
  return jumps.some(([from]) => {
    let at = from;
    for (let hops = 0; hops <= jumps.length && to.has(at); hops++) at = to.get(at);
    return to.has(at);
  });
}

function withoutLoops(jumps) {
  const kept = [];
  for (const jump of jumps) if (!hasLoop([...kept, jump])) kept.push(jump);
  return kept;
}

const mostly = (usual, ...others) => fc.constantFrom(usual, usual, ...others);

const houseRules = fc.record({
  finish: fc.constantFrom("exact", "bounce", "any"),
  chain: mostly(true, false),
  dice: mostly(1, 1, 2),
  sides: mostly(6, 2, 3, 4),
  six: fc.constantFrom("plain", "again", "third-cancels"),
  start: mostly(0, 1),
  entry: mostly("any", "any", [2, 6]),
  capture: mostly(false, true),
  end: mostly("first", "last"),
});

/** Small, dense, legal setups under any mix of house rules. */
export const setups = ({ mostSquares = 24, mostPlayers = 4, rules = {} } = {}) =>
  fc
    .tuple(fc.integer({ min: 3, max: mostSquares }), houseRules, fc.integer({ min: 1, max: mostPlayers }))
    .chain(([size, drawn, count]) => {
      const all = { ...drawn, solo: count === 1, ...rules };
      const square = (least, most) => fc.noBias(fc.integer({ min: least, max: most }));
      const jumps = fc.uniqueArray(fc.tuple(square(1, size - 1), square(all.start, size)), {
        selector: ([from]) => from,
        maxLength: Math.ceil(size / 2),
        size: "max",
      });
      const positions = fc.option(
        fc.array(square(all.start, size - 1), { minLength: count, maxLength: count }),
        { nil: undefined, freq: 2 },
      );
      return fc.record(
        {
          players: fc.constant(["Ann", "Bo", "Cy", "Di"].slice(0, count)),
          board: jumps.map((list) => ({
            size,
            jumps: withoutLoops(list),
          })),
          positions,
          rules: fc.constant(all),
        },
        { noNullPrototype: true },
      );
    });
