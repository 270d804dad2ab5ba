import { builtInGame } from "@dicetrace/dicetrace/built-in";
import { edgeCase, InputError, type Move, messageOf, type Setup, type SetupInput } from "@dicetrace/engine";
import { writeLog } from "@dicetrace/log";
import { type OddsGraph, partsOf } from "@dicetrace/parts";
import { find, showcase } from "@dicetrace/testkit";

type OnProgress = (share: number) => void;

const JOBS = {
  odds: async (
    { game, setup, moves }: { game: string; setup: Setup; moves: Move[] },
    onProgress: OnProgress,
  ): Promise<OddsGraph> =>
    (await partsOf(builtInGame(game)!).odds!()).graph(setup, moves, {
      note() {},
      open: () => undefined,
      nameOf: String,
      withProgress: (_title, work) => work(onProgress),
    }),

  /** The log of a game that shows an edge case: on the `preferred` setup if it can, else on one made for it. */
  find({ game: id, name, preferred }: { game: string; name: string; preferred?: Setup }): string {
    const game = builtInGame(id)!;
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

addEventListener(
  "message",
  async ({ data: { id, job, input } }: MessageEvent<{ id: number; job: keyof Jobs; input: never }>) => {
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
  },
);
