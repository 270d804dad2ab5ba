import { useLayoutEffect, useRef } from "preact/hooks";
import type { Dialog, Viewer } from "../model/viewer.ts";
import { IconButton } from "../shell/icon.tsx";
import { Messages } from "../shell/messages.tsx";
import { EdgeCases } from "./edge-cases.tsx";
import { Help } from "./help.tsx";
import { NewGame } from "./new-game.tsx";
import { Paste } from "./paste.tsx";

const TITLES = {
  new: "New game",
  paste: "Paste a log or a transcript",
  cases: "Show me an edge case",
  help: "Help",
};

function Modal({ viewer, dialog }: { viewer: Viewer; dialog: Dialog }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current!.showModal(), []);
  const closed = () => viewer.dialog === dialog && viewer.set({ dialog: undefined });
  return (
    <dialog ref={element} aria-labelledby="dialog-title" onClose={closed}>
      <div class="dialog-head">
        <h2 id="dialog-title">{TITLES[dialog.kind]}</h2>
        <IconButton icon="close" label="Close" onClick={() => element.current!.close()} />
      </div>
      <Messages viewer={viewer} />
      {dialog.kind === "new" && <NewGame viewer={viewer} />}
      {dialog.kind === "paste" && (
        <Paste viewer={viewer} name={dialog.name} checkAtOnce={dialog.checkAtOnce} />
      )}
      {dialog.kind === "cases" && <EdgeCases viewer={viewer} />}
      {dialog.kind === "help" && <Help />}
    </dialog>
  );
}

export function Dialogs({ viewer }: { viewer: Viewer }) {
  return viewer.dialog ? <Modal key={viewer.dialog} viewer={viewer} dialog={viewer.dialog} /> : null;
}
