import { builtInGame } from "@dicetrace/dicetrace/built-in";
import {
  edgeCase,
  type Game,
  InputError,
  type Move,
  messageOf,
  type Setup,
  type SetupInput,
} from "@dicetrace/engine";
import { writeLog } from "@dicetrace/log";
import { type OddsGraph, oddsOf } from "@dicetrace/parts";
import { find, showcase } from "@dicetrace/testkit";
import { importGame } from "./model/games.ts";
import { pageHost } from "./model/host.ts";

type OnProgress = (share: number) => void;

/** A built-in game by its id, or an outside one by the address of its module. */
interface NamedGame {
  id: string;
  url?: string;
}

const gameOf = async ({ id, url }: NamedGame): Promise<Game> => (url ? importGame(url) : builtInGame(id)!);

const JOBS = {
  async odds(input: NamedGame & { setup: Setup; moves: Move[] }, onProgress: OnProgress): Promise<OddsGraph> {
    const odds = await oddsOf(await gameOf(input));
    return odds.graph(input.setup, input.moves, pageHost({ onProgress }));
  },

  /** The log of a game that shows an edge case: on the `preferred` setup if it can, else on one made for it. */
  async find({
    name,
    preferred,
    ...named
  }: NamedGame & { name: string; preferred?: Setup }): Promise<string> {
    const game = await gameOf(named);
    const inputs: SetupInput[] = [...(preferred ? [preferred] : []), showcase(game, name)];
    for (const input of inputs) {
      const setup = { ...input, rules: { ...input.rules, ...edgeCase(game, name).needs } };
      const { log } = find(game, { case: name }, { setup });
      if (log) return writeLog(log);
    }
    throw new InputError(`no game was found that shows ${name}.`);
  },
};

export type Jobs = typeof JOBS;
export type Reply = { id: number } & ({ progress: number } | { result: unknown } | { error: string });

async function serve({
  data: { id, job, input },
}: MessageEvent<{ id: number; job: keyof Jobs; input: never }>) {
  const reply = (message: Reply) => postMessage(message);
  let percent = -1;
  const onProgress = (progress: number) => {
    if (Math.floor(progress * 100) > percent) reply({ id, progress });
    percent = Math.floor(progress * 100);
  };
  try {
    reply({ id, result: await JOBS[job](input, onProgress) });
  } catch (error) {
    reply({ id, error: messageOf(error) });
  }
}

export function serveJobs(): void {
  addEventListener("message", serve);
}
