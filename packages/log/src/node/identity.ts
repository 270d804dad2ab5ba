// One file can have many paths: through symbolic links, hard links, or a name in another case.
import fs from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

/** Where a write to this path would go, after every link. The file need not exist, but its folder must. */
export function targetOf(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync.native(path);
  const folder = fs.realpathSync.native(dirname(path));
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return join(folder, basename(path));
  const link = fs.readlinkSync(path);
  return targetOf(isAbsolute(link) ? link : folder + sep + link);
}

/** Equal for two paths or descriptors of one file, also of one that is yet to be made. */
export function identityOf(file: string | number): string | undefined {
  try {
    const found =
      typeof file === "number"
        ? fs.fstatSync(file, { bigint: true })
        : fs.statSync(file, { bigint: true, throwIfNoEntry: false });
    // Some network drives number every file 0.
    if (found && found.ino !== 0n) return `${found.dev}:${found.ino}`;
    return typeof file === "string" ? targetOf(file) : undefined;
  } catch {
    // Whoever opens such a path reports what is wrong with it.
    return undefined;
  }
}
