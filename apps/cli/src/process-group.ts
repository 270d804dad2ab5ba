/** Ends a process that was spawned as a group's leader, and all that it has started. */
export function endGroup(pid: number): void {
  try {
    if (process.platform !== "win32") process.kill(-pid, "SIGKILL");
    // Not imported, since every command starts with this file.
    else process.getBuiltinModule("node:child_process").spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
  } catch {
    // They have all ended.
  }
}
