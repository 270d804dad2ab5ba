import fs from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@dicetrace/engine";
import { createFile } from "@dicetrace/log/node";
import { note } from "./output.ts";
import { tellSupervisor } from "./supervised.ts";

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual =
    process.platform === "darwin"
      ? join(homedir(), "Library", "Caches")
      : (LOCALAPPDATA ?? join(homedir(), ".cache"));
  return join(XDG_CACHE_HOME || usual, "dicetrace");
}

/** Files that can be made again. Trouble with them costs time and nothing else. */
export const diskCache = {
  read(name: string): Uint8Array | undefined {
    try {
      return fs.readFileSync(join(cacheFolder(), name));
    } catch {
      return undefined;
    }
  },

  write(name: string, parts: Uint8Array[]): void {
    try {
      fs.mkdirSync(cacheFolder(), { recursive: true });
      const path = join(cacheFolder(), name);
      tellSupervisor({ type: "writing", path });
      createFile(path, parts, true);
    } catch (error) {
      note(`The result is not cached, so it will be worked out again next time (${messageOf(error)}).`);
    }
  },
};
