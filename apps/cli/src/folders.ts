import fs from "node:fs";
import { join } from "node:path";
import { InputError } from "@dicetrace/engine";
import { attempt } from "@dicetrace/log/node";

/** A lock, a failure, the torn end of a log and an unfinished draft, by the name of the file that they go with. */
const KEPT_BESIDE = /^(.+?)\.(?:lock(?:\.lock)?|failure|torn(?:-\d+)?|dicetrace-\d+\.tmp)$/;
/** The viewer's pages go to the same folder as the logs. */
const PAGE = /\.html$/;

function statOf(path: string): fs.BigIntStats | undefined {
  try {
    return fs.statSync(path, { bigint: true });
  } catch {
    // Reading it will say what is wrong.
    return undefined;
  }
}

function filesIn(folder: string, setAside: readonly fs.BigIntStats[]): string[] {
  const names = attempt("read", folder, () => fs.readdirSync(folder));
  const isWanted = (path: string) => {
    const found = statOf(path);
    return (
      !found || (found.isFile() && !setAside.some(({ dev, ino }) => dev === found.dev && ino === found.ino))
    );
  };
  const files = names
    .filter((name) => !name.startsWith(".") && !KEPT_BESIDE.test(name) && !PAGE.test(name))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((name) => join(folder, name))
    .filter(isWanted);
  if (files.length > 0) return files;
  throw new InputError("this folder has no log or transcript directly in it.", { file: folder });
}

/** The paths, with each folder replaced by the files directly in it, less those that a flag names. */
export function withFoldersOpened(paths: readonly string[], namedByFlags: readonly string[]): string[] {
  const setAside = namedByFlags.flatMap((path) => statOf(path) ?? []);
  return paths.flatMap((path) =>
    path !== "-" && statOf(path)?.isDirectory() ? filesIn(path, setAside) : [path],
  );
}
