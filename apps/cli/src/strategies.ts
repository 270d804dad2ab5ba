import { type Game, type Setup, type Strategy, seatStrategies, strategyNames } from "@dicetrace/engine";
import { partsOf } from "@dicetrace/parts";
import { bestPlay } from "@dicetrace/replay";
import { hostFor } from "./host.ts";
import { withProgress } from "./output.ts";

/** `--strategy` as the library takes it, for each seat. Best play is solved here, with progress and the cache. */
export async function strategiesOf(
  game: Game,
  setup: Setup,
  { strategy, maxStates }: { strategy: string; maxStates?: number },
): Promise<(string | Strategy)[]> {
  const names = strategyNames(game, setup, strategy);
  if (!names.includes("best")) return names;
  const odds = await partsOf(game).odds?.();
  const best =
    odds?.best?.(setup, hostFor(game)) ??
    withProgress("Solving", (onProgress) =>
      bestPlay({ game, setup, seats: seatStrategies(game, setup, names), maxStates, onProgress }),
    );
  return names.map((name) => (name === "best" ? best : name));
}
