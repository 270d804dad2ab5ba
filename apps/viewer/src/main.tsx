import type { Exhibit } from "@dicetrace/replay";
import { render } from "preact";
import { followAddress } from "./model/address.ts";
import { Viewer } from "./model/viewer.ts";
import { App } from "./shell/app.tsx";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/panels.css";

const exhibits: Exhibit[] = JSON.parse(document.getElementById("exhibits")!.textContent!);
const viewer = new Viewer(exhibits);
followAddress(viewer);
render(<App viewer={viewer} />, document.getElementById("app")!);
