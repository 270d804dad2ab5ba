import type { SetupInput } from "@dicetrace/engine";
import type { Host } from "./host.ts";

/** One thing that a game's setup has beside players and house rules. */
export interface SetupField {
  name: string;
  /** What its value looks like, for the help: `name|file`. */
  value: string;
  about: string;
  repeatable?: boolean;
  /** Whether the wizard asks for it. */
  asked?: boolean;
  /** Named values, the default first. */
  choices?: readonly string[];
  /** Whether any other value names a file, for `Host.open`. */
  file?: boolean;
  /** In a form: the label of a box for the file's text, and an example to show in it. */
  typedFile?: { label: string; example: string };
}

/** A setup as a person typed it, in flags or in a form. */
export interface TypedSetup {
  common: SetupInput;
  /** The text of each field that was given. Only a repeatable one has several. */
  fields: Readonly<Record<string, readonly string[]>>;
  seed: number;
}

export interface Questions {
  /** Gives `undefined` once the input has ended. */
  ask(question: string): Promise<string | undefined>;
  /** Says why an answer will not do. */
  object(lines: string | readonly string[]): void;
}

export interface SetupReader {
  /** What is not named is left out, so that it can vary or take its default. */
  read(typed: TypedSetup, host: Host): SetupInput;
  /** What may surprise someone who changes a recorded setup by these fields. */
  changeNotes?(fields: TypedSetup["fields"]): string[];
  /** Asks for a setup. With `offer`, it first asks whether the default will do. */
  wizard?(questions: Questions, given: SetupInput, offer: boolean): Promise<SetupInput>;
}
