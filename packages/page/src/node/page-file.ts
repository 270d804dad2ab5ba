import fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@dicetrace/engine";
import type { PageData } from "../data.ts";
import { dataAsScript, type StreamedText } from "../script.ts";

const SLOT = 'type="application/json">';

/** The built viewer, with no game in it. It lies in the package's `dist`, as this code does unless it is run from source. */
function emptyPage(): string {
  for (let folder = fileURLToPath(import.meta.url); folder !== dirname(folder); folder = dirname(folder)) {
    const path = join(dirname(folder), "dist", "viewer.html");
    if (fs.existsSync(path)) return fs.readFileSync(path, "utf8");
  }
  throw new InputError(
    "dist/viewer.html is missing from this installation of dicetrace. Install or build it again.",
  );
}

/** The viewer with this data inside, as the pieces of one HTML file. */
export function* pageParts(data: PageData<StreamedText>): Generator<string> {
  const page = emptyPage();
  const start = page.lastIndexOf(SLOT) + SLOT.length;
  yield page.slice(0, start);
  yield* dataAsScript(data);
  yield page.slice(page.indexOf("</script>", start));
}
