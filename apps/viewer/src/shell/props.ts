import type { Scene } from "@dicetrace/ui";
import type { OpenGame } from "../model/open-game.ts";
import type { Viewer } from "../model/viewer.ts";

/** What each part of a game's screen is given. */
export interface GameProps {
  viewer: Viewer;
  game: OpenGame;
  scene: Scene;
}
