import type { Command, Game, Move, Setup, SetupInput, State } from "@dicetrace/engine";
import type { Exhibit } from "@dicetrace/replay";
import type { ComponentChildren } from "preact";
import type { Recording } from "../model/recording.ts";

/** The game at one step. */
export interface Scene<S = State, U = Setup> {
  recording: Recording;
  setup: U;
  step: number;
  state: S;
  /** The move that holds the step. The start has none. */
  move: Move | undefined;
  /** Present when the game can be played on from here. */
  play: ((command: Command) => void) | undefined;
}

/** What a form gives, beside the fields that a game adds to it. */
export interface FormInput {
  common: SetupInput;
  fields: FormData;
  seed: number;
}

/** A game with its part of the viewer. The shell knows games only through this. */
export interface GameView<S = State, U = Setup> {
  game: Game;
  Stage(scene: Scene<S, U>): ComponentChildren;
  /** The game's own fields in a form. */
  SetupFields?(): ComponentChildren;
  readSetup?(form: FormInput): SetupInput;
  /** A command as a person would say it. */
  label(command: Command, state: S): string;
  odds: {
    title: string;
    format(value: number): string;
    /** Present where the odds take a while: what to tell before the user asks for them. */
    slow?: string;
  };
  transcripts?: {
    Fields(): ComponentChildren;
    /** Gives `undefined` if there is no form, and the transcript cannot be judged without one. */
    read(name: string, content: string | Uint8Array, form?: FormInput): Exhibit | undefined;
  };
}
