// The engine accepts whatever the machine does, so a command that `commands` hides may still be played.
import { type Command, diceFor, InputError, reducerOf, spelledOut, throwsOf } from "@dicetrace/engine";
import { canonical } from "@dicetrace/log";
import type { Broken } from "./claims.ts";
import type { Explorer } from "./explorer.ts";
import type { Walker } from "./walker.ts";
import { logOf, type Played, type SearchNode } from "./walker.ts";

/** The throws of one command, up to the first that is not accepted. A game need not be ready for what it does not offer. */
function* triesOf(walker: Walker, node: SearchNode, command: Command): Generator<Played | undefined> {
  try {
    for (const { faces } of throwsOf(diceFor(walker.game, command, walker.setup, node.state))) {
      const trial = walker.stepOffered(node, { command, faces });
      if (trial.error) break;
      yield trial;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  yield undefined;
}

/** Tries in each state the commands that only other states offered, for as many moves as the search took. Yields those that are accepted. */
export function* unofferedMoves(explorer: Explorer, onProgress: (share: number) => void): Generator<Played> {
  const { walker, commands, explored, ends } = explorer;
  // The machine of a reducer refuses whatever its own `commands` do not offer.
  if (reducerOf(walker.game)?.commands === walker.game.commands) return;
  let tried = 0;
  for (let state = 0; state < explored.states && commands.size > 1; state++) {
    if (ends.has(state)) continue;
    onProgress(Math.max(tried / explored.moves, state / explored.states));
    const node = explorer.nodeAt(state);
    const offered = new Set(walker.commandsAt(node).map(canonical));
    for (const [text, command] of commands) {
      for (const trial of offered.has(text) ? [] : triesOf(walker, node, command)) {
        if (++tried > explored.moves) return;
        if (trial) yield trial;
      }
    }
  }
}

export function acceptedUnoffered(trial: Played): Broken {
  const { seq, command, faces, before } = trial.move;
  const name = "the game accepts only what it offers";
  const how = `${spelledOut(command)} is not on offer here, but the machine accepts it.`;
  const title = "A command that is not on offer is accepted";
  const failure = {
    kind: "property",
    title,
    rule: name,
    seq,
    message: how,
    attempt: { command, faces },
    before,
  } as const;
  return { name, log: logOf(trial), failure, how };
}
