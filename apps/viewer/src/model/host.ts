import type { Host } from "@dicetrace/parts";

/** The name of a file whose text was typed into a form. Messages about it give only the line. */
export const TYPED_FILE = "(typed)";

export const labelOf = (field: string): string => field[0]!.toUpperCase() + field.slice(1);

interface Options {
  /** The text of the files that a setup may name. */
  files?: Readonly<Record<string, string>>;
  /** Gets what a game's parts remark on. */
  notes?: string[];
  onProgress?(share: number): void;
}

/** The page, as a game's parts see it. */
export function pageHost({ files = {}, notes = [], onProgress = () => {} }: Options): Host {
  return {
    note: (lines) => notes.push(...lines),
    open: (name) =>
      Object.hasOwn(files, name)
        ? { name: name === TYPED_FILE ? undefined : name, content: files[name]! }
        : undefined,
    nameOf: (field) => `the field "${labelOf(field)}"`,
    withProgress: (_title, work) => work(onProgress),
  };
}
