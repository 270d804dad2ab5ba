import { DATA_ELEMENT, type PageData } from "@dicetrace/page";
import { render } from "preact";
import { followSaves } from "./live.ts";
import { followAddress } from "./model/address.ts";
import { loadGames } from "./model/games.ts";
import { restoreTheme } from "./model/theme.ts";
import { Viewer } from "./model/viewer.ts";
import { App } from "./shell/app.tsx";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/marks.css";
import "./styles/panels.css";
import "./styles/dialogs.css";

export async function startPage(): Promise<Viewer> {
  restoreTheme();
  const { logs, game, properties, live }: PageData = JSON.parse(
    document.getElementById(DATA_ELEMENT)!.textContent!,
  );
  const viewer = new Viewer(await loadGames(game, properties), logs);
  followAddress(viewer);
  if (live) void followSaves(viewer, live.version);
  addEventListener("storage", () => viewer.lookAtStorage());
  render(<App viewer={viewer} />, document.getElementById("app")!);
  return viewer;
}
