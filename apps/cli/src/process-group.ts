import { spawnSync } from "node:child_process";

/** Ends a process that was spawned as a group's leader, and all that it has started. */
export function endGroup(pid: number): void {
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all ended.
  }
}
