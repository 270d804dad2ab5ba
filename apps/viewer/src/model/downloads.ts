import { DATA_ELEMENT, dataAsScript } from "@dicetrace/page";
import type { Games } from "./games.ts";
import { type Entry, nameOf, type OpenGame } from "./open-game.ts";

function download(name: string, extension: string, text: string): void {
  const link = document.createElement("a");
  link.download = `${name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}_-]+/gu, "-")}${extension}`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const downloadLog = (entry: Entry): void => download(nameOf(entry), ".jsonl", entry.log.text);

/** A copy of this page with one game inside, which opens at the current step. */
export function downloadPage({ log, cursor, playback, failures }: OpenGame, games: Games): void {
  const { outside } = games;
  const properties = games.properties && { ...games.properties, list: undefined };
  const logs = [{ ...log, step: cursor.step, failures }];
  const game = outside?.id === playback.header.game ? outside : undefined;
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.removeAttribute("style");
  page.querySelector("#app")!.replaceChildren();
  page.querySelector(`#${DATA_ELEMENT}`)!.textContent = [...dataAsScript({ logs, game, properties })].join(
    "",
  );
  download(log.name, ".html", `<!doctype html>\n${page.outerHTML}`);
}
