// Loaded into a measured process: reports its peak resident memory, in MB, on file descriptor 3.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () =>
    require("node:fs").writeSync(3, String((process.resourceUsage().maxRSS * 1024) / 1e6)),
  );
}
