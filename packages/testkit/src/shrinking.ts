import {
  type CommonEvent,
  changedRules,
  InputError,
  type Move,
  resolveSetup,
  type Setup,
  type SetupInput,
  sum,
} from "@dicetrace/engine";
import type { Log } from "@dicetrace/log";
import type { Attempt, Kit } from "./kit.ts";
import { playedMoves, playScript } from "./scripts.ts";

/** One way to simplify a game. It is worked out only when it is tried. */
export type Candidate = () => Log | undefined;

/** The whole, then halves, quarters and so on, down to 1. */
function* halvings(whole: number): Generator<number> {
  for (let size = whole; size >= 1; size = Math.floor(size / 2)) yield size;
}

export function prefixesOf(log: Log): Log[] {
  return [...halvings(log.moves.length - 1)].map((cut) => ({ ...log, moves: log.moves.slice(0, -cut) }));
}

function turnsOf(moves: readonly Move[]): Move[][] {
  const turns: Move[][] = [[]];
  for (const move of moves) {
    turns.at(-1)!.push(move);
    if (move.events.some((event) => event.type === "TurnPassed")) turns.push([]);
  }
  return turns;
}

function* shorterScripts({ header, moves }: Log): Generator<() => Attempt[]> {
  const turns = turnsOf(moves);
  const round = header.setup.players.length;
  // Whole rounds first: taking one out leaves every later turn with its player.
  const sizes = [...halvings(Math.floor(turns.length / round))].map((rounds) => rounds * round);
  for (const size of new Set([...sizes, 1])) {
    for (let at = 0; at + size < turns.length; at += size) yield () => turns.toSpliced(at, size).flat();
  }
  for (const [index, move] of moves.entries()) {
    yield () => moves.toSpliced(index, 1);
    // What took two rolls might have been thrown at once.
    const rolled = (move.events as CommonEvent[]).find((event) => event.type === "Rolled");
    const earlier = moves[index - 1];
    if (rolled && earlier?.faces.length === rolled.dice.length) {
      yield () =>
        (moves as Attempt[]).toSpliced(index - 1, 2, { command: earlier.command, faces: rolled.dice });
    }
  }
}

function* lowerScripts({ moves }: Log): Generator<() => Attempt[]> {
  for (const [index, { command, faces }] of moves.entries()) {
    for (const lower of [faces.map(() => 1), faces.map((face) => Math.max(1, face - 1))]) {
      if (sum(lower) < sum(faces)) yield () => (moves as Attempt[]).with(index, { command, faces: lower });
    }
  }
}

function* plainerSetups(kit: Kit, setup: Setup, pins: SetupInput): Generator<SetupInput> {
  for (const [name] of changedRules(kit.game, setup).map((rule) => rule.split("="))) {
    const { [name!]: _changed, ...rules } = setup.rules;
    if (pins.rules?.[name!] === undefined) yield { ...setup, rules };
  }
  yield* kit.simplerSetups?.(setup, pins) ?? [];
}

/** Each candidate has fewer moves, fewer players, a plainer setup or lower dice, so shrinking ends. */
export function candidatesFor(kit: Kit, log: Log, pins: SetupInput): Candidate[] {
  const { game } = kit;
  const { setup } = log.header;
  const under = (input: SetupInput, script: readonly Attempt[]) => {
    try {
      return playScript(game, resolveSetup(game, input), script);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  const shortcut: Candidate = () => {
    const last = [...playedMoves(game, log)].at(-1);
    const script = last && kit.shortcut?.(last);
    return script && script.length < log.moves.length ? playScript(game, setup, script) : undefined;
  };
  const withoutSeat =
    (seat: number): Candidate =>
    () => {
      const others = [...playedMoves(game, log)].filter((move) => move.before.player !== seat);
      return under({ ...setup, players: setup.players.slice(0, -1) }, others);
    };
  const replayed = (script: () => Attempt[]) => () => playScript(game, setup, script());
  return [
    shortcut,
    ...(pins.players === undefined ? [...setup.players.keys()].map(withoutSeat) : []),
    ...[...shorterScripts(log)].map(replayed),
    ...[...plainerSetups(kit, setup, pins)].map((input) => () => under(input, log.moves)),
    ...[...lowerScripts(log)].map(replayed),
  ];
}
