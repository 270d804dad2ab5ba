import { describePlace, type Place, type Places } from "@dicetrace/page";
import type { GameProps } from "../shell/props.ts";

interface Props extends GameProps {
  part(places: Places): Place | null | undefined;
  /** Words to put in front. */
  before?: string;
}

/** Where a part of the game is written, if that is known. */
export function At({ viewer, game, part, before }: Props) {
  const { id, places } = viewer.games.outside ?? {};
  const place = places && id === game.playback.header.game ? part(places) : undefined;
  // A guard or an action may bear a name that every object has.
  return place?.file ? (
    <small class="place">
      {before}
      {describePlace(place)}{" "}
    </small>
  ) : null;
}
