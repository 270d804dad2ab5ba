import { downloadLog } from "../model/downloads.ts";
import type { OpenGame } from "../model/open-game.ts";
import type { Viewer } from "../model/viewer.ts";
import type { GameProps } from "./props.ts";

/** What is amiss with a game's save, and what to do about it. It stays for as long as it is true. */
function saveNotice(
  viewer: Viewer,
  game: OpenGame,
): { text: string; label: string; remedy(): void } | undefined {
  const { save, log } = game;
  switch (save?.standing) {
    case "behind":
      return {
        text: "This game has moved on in another tab, so this one is behind and will change nothing.",
        label: "Catch up",
        remedy: () => viewer.catchUp(save),
      };
    case "deleted":
      return {
        text: "This game was deleted in another tab.",
        label: "Save it again",
        remedy() {
          save.write(log.text);
          viewer.changed();
        },
      };
    case "unsaved":
      return {
        text: "This browser will not store the game, so a reload would lose its last moves. Its log can be opened and played on.",
        label: "Download it",
        remedy: () => downloadLog(game),
      };
    default:
      return undefined;
  }
}

export function Notices({ viewer, game }: GameProps) {
  const notice = saveNotice(viewer, game);
  return (
    <>
      {notice && (
        <p class="notice" role="alert">
          {notice.text}{" "}
          <button type="button" class="link" onClick={notice.remedy}>
            {notice.label}
          </button>
        </p>
      )}
      {game.live?.match.stuck && <p class="notice">This game can no longer end.</p>}
    </>
  );
}

function codeNote({ games: { outside } }: Viewer, { log, playback }: OpenGame): string[] {
  if (playback.game || !log.precomputed) return [];
  const why = outside?.whyNoCode ? `: ${outside.whyNoCode.replace(/\.$/, "")}` : "";
  const note = `This game is shown from data, and cannot be played or branched, as the page does not have its code${why}.`;
  return [note, ...log.precomputed.notes];
}

/** What is worth knowing of a log, and is no fault. */
export function Footnotes({ viewer, game }: GameProps) {
  const { torn } = game.playback;
  const notes = [
    ...codeNote(viewer, game),
    ...(game.log.transcript?.notes ?? []),
    ...(torn ? [`Line ${torn} is torn, and is left out.`] : []),
  ];
  if (notes.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: many notes scroll, and keys must reach them
    <div class="footnotes faint" tabIndex={0}>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}
