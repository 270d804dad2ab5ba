import { builtInGame } from "@dicetrace/dicetrace/built-in";
import { edgeCase, type Game, InputError, type Move, type Setup, type SetupInput } from "@dicetrace/engine";
import { writeLog } from "@dicetrace/log";
import { answerCall } from "@dicetrace/page";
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
  async odds(input: NamedGame & { setup: Setup; moves: Move[] }, tell: OnProgress): Promise<OddsGraph> {
    let percent = -1;
    const onProgress = (share: number) => {
      if (Math.floor(share * 100) > percent) tell(share);
      percent = Math.floor(share * 100);
    };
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

export function serveJobs(): void {
  addEventListener("message", ({ data }) => answerCall(JOBS, data, (answer) => postMessage(answer)));
}
