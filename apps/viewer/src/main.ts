// One script is both the page and its worker, so that the page holds the games' code once.
import { serveJobs } from "./worker.ts";

if (typeof document === "undefined") serveJobs();
else void import("./page.tsx").then(({ startPage }) => startPage());
