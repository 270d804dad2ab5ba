// A worker thread that takes a share of working out a game's odds.
import { workerData } from "node:worker_threads";
import { builtInGame } from "@dicetrace/dicetrace/built-in";
import { partsOf } from "@dicetrace/parts";

const odds = await partsOf(builtInGame(workerData.game)!).odds?.();
odds?.share?.(workerData.job);
