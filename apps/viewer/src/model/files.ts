// Games on their way into and out of the page.
import { InputError } from "@dicetrace/engine";
import { linesOf, looksLikeLog, peek, textOf } from "@dicetrace/log";
import { exhibitsAsScript } from "@dicetrace/replay";
import { VIEWS } from "../games/index.ts";
import type { FormInput } from "../games/view.ts";
import type { Recording } from "./recording.ts";
import type { Viewer } from "./viewer.ts";

export const transcriptView = VIEWS.find((view) => view.transcripts)!;

const LARGEST_FILE = 400 * 1024 * 1024;

/** Opens a log or a transcript. Throws, with the open game untouched, if it is neither. */
export function openContent(
  viewer: Viewer,
  name: string,
  content: string | Uint8Array,
  form?: FormInput,
): void {
  const text = () => textOf(linesOf(content, name));
  const isLog = looksLikeLog(peek(linesOf(content, name), 2).first);
  const exhibit = isLog ? { name, text: text() } : transcriptView.transcripts!.read(name, content, form);
  if (exhibit) viewer.open(exhibit);
  else viewer.set({ dialog: { kind: "paste", name, text: text() } });
}

export async function openFiles(viewer: Viewer, files: Iterable<File>): Promise<void> {
  for (const file of [...files]) {
    const bytes = file.size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => undefined);
    viewer.attempt(() => {
      if (!bytes)
        throw new InputError("this cannot be read: it is a folder, or larger than 400 MB.", {
          file: file.name,
        });
      openContent(viewer, file.name, new Uint8Array(bytes));
    });
  }
}

function download({ name }: Recording, extension: string, text: string): void {
  const link = document.createElement("a");
  link.download = `${name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}_-]+/gu, "-")}${extension}`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const downloadLog = (recording: Recording): void =>
  download(recording, ".jsonl", recording.exhibit.text);

/** A copy of this page with one game inside, which opens at the current move. */
export function downloadPage(recording: Recording): void {
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  const exhibit = { ...recording.exhibit, at: recording.timeline.seqAt(recording.step) };
  page.removeAttribute("style");
  page.querySelector("#app")!.replaceChildren();
  page.querySelector("#exhibits")!.textContent = exhibitsAsScript([exhibit]);
  download(recording, ".html", `<!doctype html>\n${page.outerHTML}`);
}
