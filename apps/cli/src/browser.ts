import { spawn, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const isAddress = (page: string) => /^https?:\/\//.test(page);

/** Windows' browser knows a file inside WSL only by its Windows path. */
function windowsPathOf(page: string): string | undefined {
  if (isAddress(page)) return page;
  const { status, stdout } = spawnSync("wslpath", ["-w", resolve(page)], { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

function openingCommand(page: string): [program: string, argument: string] | undefined {
  const { CI, SSH_CONNECTION, WSL_DISTRO_NAME, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (CI || SSH_CONNECTION) return undefined;
  const url = isAddress(page) ? page : pathToFileURL(page).href;
  if (process.platform === "darwin") return ["open", url];
  if (process.platform === "win32") return ["explorer", url];
  // WSL sets DISPLAY, but often has neither xdg-open nor a browser of its own.
  const windowsPath = WSL_DISTRO_NAME && windowsPathOf(page);
  if (windowsPath) return ["explorer.exe", windowsPath];
  return DISPLAY || WAYLAND_DISPLAY ? ["xdg-open", url] : undefined;
}

/** Opens a file or an http address if there is a desktop. The caller has printed it, so a failure needs no word. */
export function openInBrowser(page: string): void {
  const command = openingCommand(page);
  if (!command) return;
  const [program, argument] = command;
  spawn(program, [argument], { detached: true, stdio: "ignore" })
    .on("error", () => {})
    .unref();
}
