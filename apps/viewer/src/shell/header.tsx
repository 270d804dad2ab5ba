import { type CommonEvent, counted, listed } from "@dicetrace/engine";
import { Die } from "@dicetrace/ui";
import { downloadLog, downloadPage } from "../model/downloads.ts";
import { type Entry, nameOf } from "../model/open-game.ts";
import { openFiles } from "../model/opening.ts";
import type { Playback } from "../model/playback.ts";
import { switchTheme } from "../model/theme.ts";
import type { Dialog, Viewer } from "../model/viewer.ts";
import { IconButton } from "./icon.tsx";

const MOST_NAMES = 8;

function progressOf({ moves, setup: { players } }: Playback): string {
  const events = (moves.at(-1)?.events ?? []) as CommonEvent[];
  const winners = events.find((event) => event.type === "Won")?.players.map((seat) => players[seat] ?? "");
  const more = players.length > MOST_NAMES ? ` and ${players.length - MOST_NAMES} more` : "";
  const names = players.slice(0, MOST_NAMES).join(", ") + more;
  return `${names} · ${winners ? `${listed(winners) || "nobody"} won` : counted(moves.length, "move")}`;
}

function titleOf(entry: Entry): string {
  if ("problem" in entry) return `${nameOf(entry)} · damaged`;
  const { playback, save } = entry;
  return [nameOf(entry), save && progressOf(playback), playback.narrator.title].filter(Boolean).join(" · ");
}

function GameList({ viewer }: { viewer: Viewer }) {
  const { entries, current, open } = viewer;
  const close = (entry: Entry) => {
    const isAtStake = entry.save && !entry.save.isOutdated;
    if (!isAtStake || confirm(`Delete this game from the browser?\n\n${titleOf(entry)}`)) viewer.close(entry);
  };
  return (
    <div class="open-game">
      <select
        aria-label="Shown game"
        value={current?.address ?? ""}
        onChange={(event) => viewer.show(event.currentTarget.value)}
      >
        {!current && (
          <option value="" disabled>
            Choose a game
          </option>
        )}
        {entries.map((entry) => (
          <option key={entry.address} value={entry.address}>
            {titleOf(entry)}
          </option>
        ))}
      </select>
      {current && (
        <IconButton
          icon="download"
          label="Download log"
          title="Download the log"
          onClick={() => downloadLog(current)}
        />
      )}
      {open && (
        <IconButton
          icon="share"
          label="Save as a page"
          title="Save as a page to send"
          onClick={() => downloadPage(open, viewer.games)}
        />
      )}
      {current && (
        <IconButton
          icon="close"
          label={current.save ? "Delete game" : "Close game"}
          title={current.save ? `Delete ${nameOf(current)}` : "Close this game"}
          onClick={() => close(current)}
        />
      )}
    </div>
  );
}

export function Header({ viewer }: { viewer: Viewer }) {
  const { banner } = viewer;
  const show = (kind: Dialog["kind"]) => () => viewer.ask({ kind });
  const pick = async ({ currentTarget: picker }: { currentTarget: HTMLInputElement }) => {
    // Space is now for the game, not for choosing again.
    picker.blur();
    await openFiles(viewer, picker.files ?? []);
    picker.value = "";
  };
  return (
    <header>
      <h1>
        <Die face={3} />
        dicetrace
      </h1>
      {viewer.entries.length > 0 && <GameList viewer={viewer} />}
      <nav aria-label="Games">
        <button type="button" onClick={show("new")}>
          New game
        </button>
        <label class="button">
          Open
          <input type="file" class="unseen" multiple onChange={pick} />
        </label>
        <button type="button" onClick={show("paste")}>
          Paste
        </button>
        <button type="button" onClick={show("cases")}>
          Edge cases
        </button>
      </nav>
      <div class="extras">
        <IconButton icon="theme" label="Light or dark" title="Light or dark" onClick={switchTheme} />
        <button type="button" class="icon" aria-label="Help" title="Help (?)" onClick={show("help")}>
          ?
        </button>
      </div>
      {banner && (
        <p tabIndex={0} class={`banner ${banner.tone}`} role={banner.tone === "bad" ? "alert" : undefined}>
          {banner.text}
        </p>
      )}
    </header>
  );
}
