import {
  type Game,
  InputError,
  Match,
  type Move,
  messageOf,
  offeredCommands,
  type Random,
  resolveSetup,
  type Setup,
  type SetupInput,
  type State,
} from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import { gameInWords } from "./describe.ts";
import type { Kit, Steering } from "./kit.ts";
import { logOf } from "./scripts.ts";

const SETUP_ATTEMPTS = 30;
const LONGEST_GAME = 600;

function drawSetup(kit: Kit, random: Random, pins: SetupInput): Setup {
  const { game } = kit;
  for (let attempt = 0; attempt < SETUP_ATTEMPTS; attempt++) {
    const rules = Object.entries(game.houseRules ?? {}).map(([name, { values }]) => [
      name,
      random.oneIn(3) ? values[0] : random.pick(values),
    ]);
    const players = pins.players ?? random.pick([1, 2, 2, 2, 3, 4]);
    const drawn = { ...pins, players, rules: { ...Object.fromEntries(rules), ...pins.rules } };
    try {
      return resolveSetup(game, kit.varySetup?.(random, drawn, pins) ?? drawn, random.between(0, 1e9));
    } catch (error) {
      // What was drawn does not go with what is pinned. If nothing does, the pins' own error is thrown below.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return resolveSetup(game, pins);
}

/** Any allowed command, or the game's own choice so that games end; fair dice, or streaks of one face. */
function anySteering(game: Game, random: Random, setup: Setup): Steering {
  const [whim, streak] = [random.pick([1, 2, 8]), random.pick([2, 1000, 1000])];
  let last = 1;
  const next = (state: State) => {
    const command =
      (random.oneIn(whim) ? undefined : game.auto?.(state, setup)) ??
      random.pick(offeredCommands(game, state, setup));
    const { count, sides } = game.dice(command, setup, state);
    const faces = Array.from({ length: count }, () => {
      if (last > sides || !random.oneIn(streak)) last = random.between(1, sides);
      return last;
    });
    return { command, faces };
  };
  return { next };
}

/** A whole game on a setup that keeps what `pins` names and varies the rest. */
export function generateGame(kit: Kit, random: Random, pins: SetupInput): Log {
  const setup = drawSetup(kit, random, pins);
  const steering = kit.steering?.(random, setup) ?? anySteering(kit.game, random, setup);
  const match = new Match(kit.game, setup);
  const moves: Move[] = [];
  try {
    while (moves.length < LONGEST_GAME && !match.state.over && !match.stuck) {
      const { command, faces } = steering.next(match.state);
      moves.push(match.advance(command, () => faces)!);
    }
  } catch (error) {
    const before = gameInWords(kit.game, logOf(kit.game, setup, moves)).join("\n  ");
    throw new InputError(`${messageOf(error)}\nThat came after this generated game:\n  ${before}`, {}, error);
  }
  return logOf(kit.game, setup, moves);
}
