import { spawn } from "node:child_process";
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { createFile } from "@dicetrace/log/node";
import { type Exhibit, exhibitsAsScript } from "@dicetrace/replay";
import type { OutFlags } from "./flags.ts";
import { recordingPath } from "./out-files.ts";

const SLOT = '<script id="exhibits" type="application/json">';

/** Writes the viewer with these logs inside, and gives its path. */
export function writeViewer(
  exhibits: readonly Exhibit[],
  { out, force = false }: OutFlags,
  stem: string,
): string {
  const page = fs.readFileSync(new URL("./viewer.html", import.meta.url), "utf8");
  const start = page.lastIndexOf(SLOT) + SLOT.length;
  const data = exhibitsAsScript(exhibits);
  const path = out ?? recordingPath(stem, ".html");
  createFile(path, [page.slice(0, start), data, page.slice(page.indexOf("</script>", start))], force);
  return path;
}

function opener(): string | undefined {
  if (process.env.CI || process.env.SSH_CONNECTION) return undefined;
  if (process.platform === "darwin") return "open";
  if (process.platform === "win32") return "explorer";
  return process.env.DISPLAY || process.env.WAYLAND_DISPLAY ? "xdg-open" : undefined;
}

/** Opens a page if there is a desktop. The caller has printed its path, so a failure needs no word. */
export function openInBrowser(path: string): void {
  const program = opener();
  if (program)
    spawn(program, [pathToFileURL(path).href], { detached: true, stdio: "ignore" })
      .on("error", () => {})
      .unref();
}
