import fs from "node:fs";
import { type Exhibit, exhibitsAsScript } from "@dicetrace/replay";
import type { OutFiles } from "./out-files.ts";

const SLOT = '<script id="exhibits" type="application/json">';

/** Writes the viewer with these logs inside, and gives its path. */
export function writeViewer(exhibits: readonly Exhibit[], out: OutFiles, stem: string): string {
  const page = fs.readFileSync(new URL("./viewer.html", import.meta.url), "utf8");
  const start = page.lastIndexOf(SLOT) + SLOT.length;
  const data = exhibitsAsScript(exhibits);
  return out.save(stem, ".html", [page.slice(0, start), data, page.slice(page.indexOf("</script>", start))]);
}
