// A worker thread that shares the solver's work.
import { workerData } from "node:worker_threads";
import { work } from "@dicetrace/yahtzee/odds";

work(workerData);
