// What `fromReducer` and a match infer. This file is compiled against dist/, and never run.
import { fromReducer, snakesAndLadders, startMatch } from "dicetrace";
import { openMatch } from "dicetrace/node";
import { assertProperty, games, given } from "dicetrace/testing";
import * as fc from "fast-check";

const pig = fromReducer({
  id: "pig",
  title: "Pig",
  houseRules: { goal: { values: [100, 20], sentence: "The game is played to this many points." } },
  initial: (setup) => ({ banked: setup.players.map(() => 0), stake: 0, turn: 0 }),
  commands: (game) =>
    game.stake > 0 ? [{ type: "Roll" }, { type: "Hold", keep: game.stake }] : [{ type: "Roll" }],
  reduce(game, command, { roll, setup }) {
    // @ts-expect-error: there is no such command
    if (command.type === "Pass") return;
    if (command.type === "Hold") return { ...game, stake: command.keep % setup.rules.goal };
    game.stake += roll(6) + roll({ count: 2, sides: 6 }).length;
  },
  player: (game) => game.turn,
  winners: (game, { rules }) => (game.banked[0] >= rules.goal ? [0] : undefined),
  auto: (game) => (game.stake < 20 ? { type: "Roll" } : { type: "Hold", keep: 1 }),
  label: (command, game) => `${command.type} with ${game.stake}`,
  properties: [
    { name: "right", holds: ({ after, command }) => after.game.stake >= 0 || command.type === "Hold" },
    // @ts-expect-error: the data has no such field
    { name: "wrong", holds: ({ after }) => after.game.pot >= 0 },
  ],
});

given(pig, { rules: { goal: 20 } }).when({ type: "Roll" }, [2]);
// @ts-expect-error: there is no such command
given(pig).when({ type: "Pass" });

const sent = startMatch(pig).send(JSON.parse("{}"), { player: 0 });
sent.ok ? sent.move.after.game.banked.length : sent.message.length;
openMatch(pig, "pig.jsonl").close();

const setup = fc.integer({ min: 10, max: 40 }).map((size) => ({ board: { size } }));
games(snakesAndLadders, { setup });
assertProperty(snakesAndLadders, [], { setup });
// @ts-expect-error: a board is no number
games(snakesAndLadders, { setup: fc.record({ board: fc.nat() }) });
