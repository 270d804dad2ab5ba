import { downloadLog, downloadPage, openFiles } from "../model/files.ts";
import type { Recording } from "../model/recording.ts";
import type { Dialog, Viewer } from "../model/viewer.ts";
import { Die } from "./die.tsx";
import { IconButton } from "./icon.tsx";

function switchTheme(): void {
  const { style } = document.documentElement;
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}

function OpenGame({ viewer, current }: { viewer: Viewer; current: Recording }) {
  const { recordings } = viewer;
  const close = () => {
    if (!current.saveKey || confirm("Delete this saved game from the browser?")) viewer.close(current);
  };
  return (
    <div class="open-game">
      <select
        aria-label="Shown game"
        value={recordings.indexOf(current)}
        onChange={(event) => viewer.select(recordings[Number(event.currentTarget.value)])}
      >
        {recordings.map(({ name, narrator }, index) => (
          <option key={index} value={index}>
            {name} · {narrator.title}
          </option>
        ))}
      </select>
      <IconButton
        icon="download"
        label="Download log"
        title="Download the log"
        onClick={() => downloadLog(current)}
      />
      <IconButton
        icon="share"
        label="Save as a page"
        title="Save as a page to send"
        onClick={() => downloadPage(current)}
      />
      <IconButton
        icon="close"
        label={current.saveKey ? "Delete game" : "Close game"}
        title={current.saveKey ? "Delete this game" : "Close this game"}
        onClick={close}
      />
    </div>
  );
}

export function Header({ viewer }: { viewer: Viewer }) {
  const show = (kind: Dialog["kind"]) => () => viewer.set({ dialog: { kind } });
  const pick = async ({ currentTarget: picker }: { currentTarget: HTMLInputElement }) => {
    await openFiles(viewer, picker.files ?? []);
    picker.value = "";
  };
  return (
    <header>
      <h1>
        <Die face={3} />
        dicetrace
      </h1>
      {viewer.current && <OpenGame viewer={viewer} current={viewer.current} />}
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
    </header>
  );
}
